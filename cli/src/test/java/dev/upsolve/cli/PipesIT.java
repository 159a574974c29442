package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Whatever is one file may come from a pipe. */
class PipesIT extends WithRelease {
  private static final String FILES =
      """
      printf 'n\\nwhere\\n1 <= n <= 3\\n' >f
      printf 'Input\\nOne integer n (1 <= n <= 3).\\nSample Input\\n1\\nSample Output\\n1\\n' >page
      echo 'print(input())' >echo.py; echo 'print(1)' >one.py; echo 1 >1.in; echo 1 >1.ans
      """;

  @Test
  void formatsInputsAndPagesMay() throws IOException, InterruptedException {
    Result result =
        run(
            FILES
                + """
                upsolve generate --format f | upsolve validate --format f
                cat f | upsolve validate --format - 1.in
                cat f | upsolve generate --format /dev/stdin | wc -l
                cat page | upsolve infer --statement - | head -1
                upsolve validate --format - <f
                echo | upsolve infer --statement -
                """);
    assertThat(result)
        .isEqualTo(
            new Result(
                2,
                "<stdin>: valid\n1.in: valid\n1\nn\n",
                "Not used, since there are other tests: 1.in.\n"
                    + "upsolve: standard input can be read only once; see upsolve validate --help\n"
                    + "upsolve: stdin is empty\n"));
  }

  @Test
  void programsAndTestsMay() throws IOException, InterruptedException {
    Tools.require("python3");
    Result result =
        run(
            FILES
                + """
                verdict() { upsolve "$@" --json 2>/dev/null | cut -d '"' -f 4; }
                cat page | verdict stress one.py echo.py --statement -
                cat echo.py | verdict stress one.py - --format f
                cat one.py | verdict judge - --language python --tests 1.in
                mkfifo late.py; cat one.py >late.py & verdict judge late.py --tests 1.in
                printf '#!/bin/sh\\nexit 1' | verdict judge one.py --tests 1.in --checker -
                echo x | verdict judge --run 'exit 1' --tests -
                """);
    assertThat(result).isEqualTo(new Result(0, "WA\nWA\nAC\nAC\nWA\nRTE\n", ""));
  }
}
