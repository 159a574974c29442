package dev.upsolve.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's solution that imports the techniques. */
class OwnSolutionTest {
  // It has a package, a class that is not Main, each kind of import, and a namesake of a library
  // class.
  private static final String SOURCE =
      """
      package my.contest;

      import static dev.upsolve.technique.IntegerRoots.floorSqrt;
      import dev.upsolve.technique.*;
      import dev.upsolve.technique.DifferenceGrid.RowVisitor;
      import java.util.*;

      class Checks { static String name = "Solution 한글"; }

      public class Solution {
        private Solution() {}

        public static void main(String[] arguments) {
          int n = new Scanner(System.in).nextInt();
          RunCost cost = (from, to) -> (long) (to - from) * (to - from);
          Partitioner partitioner = new LagrangianPartitioner();
          partitioner.check(n, cost);
          RowVisitor printer = (row, totals) -> System.out.println(totals.length);
          new dev.upsolve.technique.DifferenceGrid(1, 3).forEachRow(printer);
          System.out.println(partitioner.partition(n, 2, cost).cost() + " " + floorSqrt(n));
          System.out.println(Checks.name.length() + (new Solution() == null ? "" : "!"));
        }
      }
      """;

  @TempDir Path folder;
  private Path source;
  private Path input;

  @BeforeEach
  void write() throws IOException {
    source = Files.writeString(folder.resolve("Solution.java"), SOURCE);
    input = Files.writeString(folder.resolve("1.in"), "10\n");
    Files.writeString(folder.resolve("1.ans"), "3\n50 3\n11!\n");
  }

  @Test
  void itIsJudgedAsItIsAndExportsToOneFileThatNeedsNothing() throws IOException {
    Path main = folder.resolve("Main.java");

    assertThat(Result.of("judge", source, "--tests", input).out())
        .startsWith("AC")
        .contains("upsolve export");
    assertThat(Result.of("export", source, "--java", main).err()).startsWith("Wrote");
    assertThat(Files.readString(main))
        .contains("public class Main {", "\"Solution 한글\"")
        .doesNotContain("dev.upsolve", "package ", "Dijkstra");
    Tools.compile(main, "--release", "11", "-encoding", "UTF-8", "-cp", folder.toString());
    assertThat(Result.of("judge", main, "--tests", input).out())
        .startsWith("AC")
        .doesNotContain("upsolve export", "named");
  }

  @Test
  void aCrashInsideATechniqueIsPlacedInTheUsersFile() throws IOException {
    Files.writeString(input, "1\n");

    assertThat(Result.of("judge", source, "--tests", input).out()).contains("Solution.java:20");
  }

  @Test
  void itServesAsAReferenceToo() throws IOException {
    Path format = Files.writeString(folder.resolve("f"), "n\nwhere\n  2 <= n <= 30\n");

    assertThat(Result.of("stress", source, source, "--format", format, "--seconds", 2).out())
        .startsWith("AC");
  }

  @Test
  void aSourceIsNeverOverwrittenAndOneThatDoesNotCompileIsRefused() throws IOException {
    assertThat(Result.of("export", source, "--java", source, "--force").err())
        .contains("is the input");
    assertThat(Files.readString(source)).isEqualTo(SOURCE);

    Files.writeString(source, SOURCE.replace("Lagrangian", "Lagrange"));
    assertThat(Result.of("export", source, "--java", folder.resolve("Main.java")).err())
        .contains("Solution.java:16: cannot find symbol")
        .hasLineCount(1);
  }
}
