package dev.upsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FormatFile;
import dev.upsolve.cli.command.Input;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.driver.Validation;
import dev.upsolve.input.InputException;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.problem.Problem;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve validate}. */
final class ValidateCommand implements Command {
  private static final int LONGEST_FOR_A_FORMAT = 1 << 28;

  private interface Check {
    /** Returns the first violation, placed in the named input. */
    Optional<String> violation(Input input) throws IOException;
  }

  @Override
  public Usage usage() {
    return new Usage(
        "(PROBLEM | --format FILE) [FILE...]",
        "Check inputs against the judge's limits and exact layout",
        "upsolve generate 12766 | upsolve validate 12766");
  }

  @Override
  public void declare(Options options) {
    options.addOption(
        Command.valued("format", "FILE", "describes the input, in place of a PROBLEM"));
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    boolean hasFormat = request.has("format");
    List<Input> inputs = request.inputs(hasFormat ? 0 : 1, console);
    if (request.text("format").equals(Optional.of("-")) && inputs.get(0).isStandard()) {
      throw request.misuse("standard input can be read only once");
    }
    Check check =
        hasFormat
            ? by(FormatFile.read(request, console).format())
            : by(request.problem(Integer.MAX_VALUE));
    int exitCode = SUCCESS;
    for (Input input : inputs) {
      Optional<String> violation = check.violation(input);
      if (violation.isPresent()) {
        console.tell(violation.get());
        exitCode = FAILED;
      } else {
        console.out().append(UserText.oneLine(input.name()) + ": valid\n");
      }
    }
    return exitCode;
  }

  private static Check by(Problem<?, ?> problem) {
    return input -> {
      try (InputStream stream = input.open()) {
        Validation.check(problem.judgeFormat(), stream);
        return Optional.empty();
      } catch (InputException violation) {
        return Optional.of(violation.in(input.name()));
      }
    };
  }

  private static Check by(Format format) {
    return input -> {
      byte[] bytes = input.read(LONGEST_FOR_A_FORMAT + 1);
      if (bytes.length > LONGEST_FOR_A_FORMAT) {
        throw UsageException.because(
            input.name() + " is over 256 MB, the most that a format can check");
      }
      try {
        format.validate(new String(bytes, UTF_8));
        return Optional.empty();
      } catch (FormatException violation) {
        return Optional.of(violation.in(input.name()));
      }
    };
  }
}
