package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Node;
import java.util.Collections;
import java.util.List;

/**
 * How a layout's repeats of several lines nest. The plainer layouts are cheaper to find, and their
 * cost then limits the search for the rest.
 */
enum Nesting {
  FLAT(0, 12_000),
  COUNTED(1, 20_000),
  DEEP(2, 8_000),
  OPEN_ENDED(2, 12_000);

  final int depth;

  /** The steps that the search for such layouts may take. */
  final int mostWork;

  Nesting(int depth, int mostWork) {
    this.depth = depth;
    this.mostWork = mostWork;
  }

  static Nesting of(List<Node> nodes) {
    Nesting most = FLAT;
    for (Node node : nodes) {
      if (node instanceof Block repeat && repeat.form != Block.Form.ONE_OF && isLong(repeat.body)) {
        Nesting own = repeat.isOpenEnded() ? OPEN_ENDED : of(repeat.body) == FLAT ? COUNTED : DEEP;
        most = Collections.max(List.of(most, own));
      }
    }
    return most;
  }

  /** Whether the item of a repeat is more than one line. */
  static boolean isLong(List<Node> body) {
    return body.size() > 1
        || (body.get(0) instanceof Block rows
            && rows.form == Block.Form.COUNTED
            && rows.count.isConstant());
  }
}
