package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.judge.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --tests} and {@code --save}. */
class OwnTestsTest {
  // Right for Turn Game only while the first player has no points.
  private static final String ALWAYS_ZERO = "echo 0";

  @TempDir Path folder;

  @Test
  void ownInputsRunFirstAreShrunkAndCanBeReplayed() throws IOException {
    Path input = Files.writeString(folder.resolve("suspect.txt"), "100000 400500\n");
    Path saved = folder.resolve("saved");
    Files.writeString(Files.createDirectory(saved).resolve("turn-game-1.ans"), "mine");
    Result result =
        Result.of("judge", "12934", "--run", ALWAYS_ZERO, "--tests", input, "--save", saved);
    assertThat(result.out())
        .startsWith("WA: wrong answer on test 1 (" + input + ")")
        .contains("upsolve explain turn-game " + saved.resolve("turn-game-2.in") + "\n");
    assertThat(Files.readString(saved.resolve("turn-game-2.in"))).matches("\\d \\d\n");
    assertThat(saved.resolve("turn-game-1.ans")).hasContent("mine");
    assertThat(Result.of("judge", "--run", ALWAYS_ZERO, "--tests", saved).out()).startsWith("WA");
    Result.of("judge", "12934", "--run", ALWAYS_ZERO, "--tests", input, "--save", saved);
    assertThat(Folders.list(saved)).as("a repeated run adds no copy").hasSize(3);
  }

  @Test
  void theReportEndsWithCommandsForTheCaseAndTheMistakes() {
    assertThat(Result.of("judge", "12934", "--run", ALWAYS_ZERO).out())
        .containsPattern("printf '\\d \\d\\\\n' \\| upsolve explain turn-game\n")
        .endsWith("upsolve show turn-game --mistakes\n");
  }

  @Test
  void anInvalidInputOrAWrongAnswerFileStopsTheRun() throws IOException {
    Files.writeString(folder.resolve("a.in"), "1 1000000000001\n");
    assertThat(Result.of("judge", "12934", "--run", ALWAYS_ZERO, "--tests", folder).err())
        .contains("a.in:1: expected y from 0 to 1000000000000");
    Files.writeString(folder.resolve("a.in"), "1 0\n");
    Files.writeString(folder.resolve("a.ans"), "0\n");
    assertThat(Result.of("judge", "12934", "--run", ALWAYS_ZERO, "--tests", folder).err())
        .contains("a.in is wrong");
  }
}
