package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
  @TempDir Path folder;

  // Zsh's completion system needs a terminal, so its three functions are stood in for.
  private static final Map<String, String> DRIVERS =
      Map.of(
          "bash",
              """
              . "$0"; COMP_WORDS=(upsolve "$@"); COMP_CWORD=$#
              _upsolve upsolve "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}"
              """,
          "zsh",
              """
              compdef() {}; _files() { echo }
              compadd() { shift; set -- ${(M)@:#$PREFIX*}; (($#)) && print -r -- "$@" }
              . "$0"; words=(upsolve "$@"); CURRENT=$#words; PREFIX=$words[-1]; _upsolve
              """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s                                | show solve stress
          solve turn                       | turn-game turn-game-2
          solve 12886 --method s           | sorted-bfs
          explain white-lines --l          | --lang
          show 12886 --lang k              | ko
          judge a.cpp --language py        | python pypy
          generate turn-game --family rand | random
          completion z                     | zsh
          stress --statement s             | ''
          """)
  void bothShellsOfferTheSame(String typed, String offered)
      throws IOException, InterruptedException {
    for (String shell : DRIVERS.keySet()) {
      Path script = Files.writeString(folder.resolve(shell), Result.of("completion", shell).out());
      List<String> command =
          new ArrayList<>(
              List.of(
                  Tools.require(shell).toString(), "-c", DRIVERS.get(shell), script.toString()));
      command.addAll(List.of(typed.split(" ")));

      assertThat(Result.ofProcess(new ProcessBuilder(command), ""))
          .as(shell)
          .isEqualTo(new Result(0, offered + "\n", ""));
    }
  }
}
