package dev.upsolve.judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.shrink.Neighbour;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NeighboursTest {
  @Test
  void tiesComeFirstAndEveryNeighbourIsLegal() throws FormatException {
    Format format =
        Format.parse("n k\na[n]\nwhere\n1 <= n <= 9\n1 <= k <= 1\n2 <= a <= 5\nsorted(a)");
    assertThat(format.neighboursOf("3 1\n2 5 5\n"))
        .containsExactly(
            new Neighbour("if the two 5s differ", "3 1\n2 4 5\n", Optional.of("3 1\n2 4 4\n")),
            new Neighbour("with n = 2", "2 1\n2 5\n"),
            new Neighbour("if the 1st a is 3", "3 1\n3 5 5\n"),
            new Neighbour("if the 2nd a is 4", "3 1\n2 4 5\n"));
  }

  @Test
  void aStringLosesOrChangesItsLastLetter() throws FormatException {
    assertThat(Format.parse("s\nwhere\nletters(s, \"ab\")\nlen(s) <= 5").neighboursOf("ba\n"))
        .containsExactly(new Neighbour("with s = b", "b\n"), new Neighbour("with s = bb", "bb\n"));
  }
}
