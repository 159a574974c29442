package dev.upsolve.cli;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.export.Destination;
import dev.upsolve.export.OwnSolution;
import dev.upsolve.export.PackageWriter;
import dev.upsolve.export.Programs;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.problem.Names;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve export}. */
final class ExportCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "(PROBLEM | SOURCE.java) (--java FILE | --package DIR) [OPTIONS]",
        "Write a submission for an online judge, or a problem package",
        "upsolve export white-lines --java Main.java");
  }

  @Override
  public void declare(Options options) {
    options.addOption(
        Command.valued(
            "java",
            "FILE",
            "write one file that solves PROBLEM, or holds SOURCE and the techniques it uses"));
    options.addOption(Command.valued("method", "M", "the method for --java; see upsolve list"));
    options.addOption(
        Command.valued("package", "DIR", "write an ICPC problem package, format 2025-09"));
    options.addOption(Command.flag("legacy", "write the package in the legacy format, for Kattis"));
    options.addOption(
        Command.flag("force", "replace FILE, or a package that Upsolve made for this problem"));
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    Optional<Path> file = request.path("java");
    Optional<Path> folder = request.path("package");
    Optional<String> source =
        request.operands(1).stream()
            .filter(word -> word.endsWith(".java") || FileOperands.isPipe(word))
            .findFirst();
    if (file.isPresent() == folder.isPresent()) {
      throw request.misuse("export needs either --java or --package");
    } else if (source.isPresent() && (folder.isPresent() || request.has("method"))) {
      throw request.misuse("a SOURCE goes with --java, and has no --method");
    } else if (request.has(file.isPresent() ? "legacy" : "method")) {
      throw request.misuse("--legacy goes with --package, and --method with --java");
    }
    if (file.isPresent()) {
      Destination destination =
          Destination.file(
              file.get(), request.has("force"), source.stream().map(Path::of).toList());
      String text =
          source.isPresent()
              ? inOneFile(source.get(), request, console)
              : submission(request.problem(1), request);
      destination.write(staged -> Files.writeString(staged, text));
      console.tell("Wrote " + file.get());
    } else {
      exportPackage(request, folder.get(), console);
    }
    return SUCCESS;
  }

  private static String inOneFile(String source, Request request, Console console)
      throws IOException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      return OwnSolution.inOneFile(
          new FileOperands(request, console, scratch).file(source, ".java"));
    }
  }

  private static String submission(Problem<?, ?> problem, Request request) throws IOException {
    return Programs.submission(problem, request.method(problem));
  }

  private static void exportPackage(Request request, Path folder, Console console)
      throws IOException {
    Problem<?, ?> problem = request.problem(1);
    PackageWriter writer = new PackageWriter(problem, request.has("legacy"));
    if (Destination.hasFiles(folder) && !writer.hasWritten(folder)) {
      throw UsageException.because(
          "%s is not empty, and is not Upsolve's package of %s in this format; name a new folder"
              .formatted(folder, problem.name()));
    }
    Destination.folder(folder, request.has("force")).write(writer::write);
    console.tell("Wrote " + folder);
    if (!PackageWriter.isWellNamed(folder)) {
      console.tell(
          "The format wants a folder name of lower-case letters and digits only, such as "
              + Names.key(problem.name())
              + ".");
    }
  }
}
