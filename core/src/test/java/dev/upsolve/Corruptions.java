package dev.upsolve;

import dev.upsolve.problem.Witness;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Every witness that is one slip away from a given one. */
final class Corruptions {
  private Corruptions() {}

  static List<Witness> of(Witness witness) {
    List<Witness> corrupted = new ArrayList<>();
    for (int index = 0; index < witness.fields().size(); index++) {
      for (Witness.Field slip : slips(witness.fields().get(index)).toList()) {
        corrupted.add(new Witness(replaced(witness.fields(), index, List.of(slip))));
      }
    }
    return corrupted;
  }

  private static Stream<Witness.Field> slips(Witness.Field field) {
    if (field instanceof Witness.Scalar scalar) {
      return LongStream.of(-1, 1)
          .mapToObj(step -> new Witness.Scalar(field.name(), scalar.value() + step));
    } else if (field instanceof Witness.Row row) {
      return nudged(row.values()).map(values -> new Witness.Row(field.name(), values));
    }
    List<int[]> rows = List.of(((Witness.Rows) field).values());
    List<List<int[]>> changed = new ArrayList<>();
    for (int index : IntStream.range(0, rows.size()).toArray()) {
      int[] row = rows.get(index);
      changed.add(replaced(rows, index, List.of()));
      changed.add(replaced(rows, index, List.of(row, row)));
      nudged(row).forEach(other -> changed.add(replaced(rows, index, List.of(other))));
    }
    return changed.stream()
        .map(values -> new Witness.Rows(field.name(), values.toArray(int[][]::new)));
  }

  private static Stream<int[]> nudged(int[] values) {
    return IntStream.range(0, 2 * values.length)
        .mapToObj(
            slip -> {
              int[] copy = values.clone();
              copy[slip / 2] += slip % 2 == 0 ? 1 : -1;
              return copy;
            });
  }

  private static <T> List<T> replaced(List<T> items, int index, List<T> replacement) {
    List<T> copy = new ArrayList<>(items);
    copy.remove(index);
    copy.addAll(index, replacement);
    return copy;
  }
}
