package dev.upsolve.cli;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FormatFile;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.generation.Family;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve generate}. */
final class GenerateCommand implements Command {
  private static final long USUAL_SIZE = 10;
  private static final long LARGEST_SIZE = 10_000_000;

  @Override
  public Usage usage() {
    return new Usage(
        "(PROBLEM [--family F] | --format FILE [--shape S]) [--seed N] [--size N]",
        "Print one input; the same arguments always give the same bytes",
        "upsolve generate white-lines --family tight-spans --size 8 --seed 3");
  }

  @Override
  public void declare(Options options) {
    options.addOption(
        Command.valued("family", "F", "the kind of input; see upsolve show (default: random)"));
    options.addOption(
        Command.valued("format", "FILE", "describes the input, in place of a PROBLEM"));
    options.addOption(
        Command.valued(
            "shape",
            "S",
            "with --format, one of the extremes that stress tries, such as 'values rising'"));
    options.addOption(Command.valued("seed", "N", "any whole number (default: 1)"));
    options.addOption(
        Command.valued(
            "size", "N", "how large; may pass the judge's limits (default: the family chooses)"));
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    if (request.has("format")) {
      fromFormat(request, console);
      return SUCCESS;
    }
    if (request.has("shape")) {
      throw request.misuse("--shape goes with --format");
    }
    Problem<?, ?> problem = request.problem(1);
    List<Family> families = problem.families();
    String wanted = request.text("family").orElse("random");
    Family family =
        families.stream()
            .filter(candidate -> candidate.name().equalsIgnoreCase(wanted))
            .findFirst()
            .orElseThrow(
                () ->
                    UsageException.unknown(
                        "family of " + problem.name(),
                        wanted,
                        families.stream().map(Family::name).toList()));
    Optional<Long> size = request.whole("size", family.size().smallest(), family.size().largest());
    if (size.isPresent()) {
      family.write(request.seed(), size.get(), console.out());
    } else {
      family.write(request.seed(), console.out());
    }
    return SUCCESS;
  }

  private static void fromFormat(Request request, Console console) throws IOException {
    if (request.has("family") || !request.operands(1).isEmpty()) {
      throw request.misuse("--format goes with neither a PROBLEM nor --family");
    }
    FormatFile file = FormatFile.read(request, console);
    Optional<Long> size = request.whole("size", 0, LARGEST_SIZE);
    Scale scale =
        new Scale(size.orElse(USUAL_SIZE).intValue(), Scale.Magnitude.ANY, size.isPresent());
    Recipe recipe =
        request
            .text("shape")
            .map(name -> Recipe.of(shapeOf(name), scale.size()))
            .orElse(Recipe.of(scale));
    try {
      console.out().append(file.format().generate(request.seed(), recipe));
    } catch (FormatException impossible) {
      throw file.refusal(impossible);
    }
  }

  private static Shape shapeOf(String name) {
    List<String> names = Shape.classics().stream().map(Shape::toString).toList();
    if (!names.contains(name)) {
      throw UsageException.unknown("shape", name, names);
    }
    return Shape.classics().get(names.indexOf(name));
  }
}
