package dev.upsolve.problems.whitelines;

import dev.upsolve.input.Limit;
import dev.upsolve.input.RowReader;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Format;
import java.io.IOException;

/** Reads {@code n k} and n rows of B and W. */
public final class GridFormat implements Format<Grid> {
  static final Limit SIDE = new Limit("n", 1, 2000, 1, 20_000);
  static final Limit SQUARE = new Limit("k", 1, 2000, 1, 20_000);

  @Override
  public Grid read(Tokenizer in) throws IOException {
    int n = in.nextInt(SIDE);
    GridBuilder builder = new GridBuilder(n, in.nextInt(SQUARE.atMost(n)));
    in.endLine();
    RowReader rows = new RowReader(in, 'W', 'B');
    for (int row = 1; row <= n; row++) {
      rows.read(row, n, builder.nextRow());
      in.endLine();
    }
    return builder.build();
  }
}
