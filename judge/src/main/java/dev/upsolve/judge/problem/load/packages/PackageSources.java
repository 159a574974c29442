package dev.upsolve.judge.problem.load.packages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.problem.load.files.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes the copy of a program what a problem package's judge would compile. */
record PackageSources(Path root, Metadata metadata, ScratchFolder scratch)
    implements Source.Preparation {
  /** Adds the included files to the copy of a submission, and fills in the constants. */
  @Override
  public void prepare(Path copy, Path original) throws IOException {
    boolean isOwn = original.toRealPath().startsWith(root.toRealPath());
    if (isOwn) {
      fillIn(copy);
      chooseEntry(copy, original);
    }
    if (!isOwn || original.toRealPath().startsWith(root.toRealPath().resolve("submissions"))) {
      String code = Source.languageIn(copy).map(PackageSources::codeOf).orElse("default");
      Path own = root.resolve("include").resolve(code);
      Path included = Files.isDirectory(own) ? own : root.resolve("include/default");
      if (Files.isDirectory(included)) {
        Path staged = scratch.newFolder("included");
        Folders.copy(included, staged);
        fillIn(staged);
        Folders.copy(staged, copy);
      }
    }
  }

  /** Of several scripts, the one that submissions.yaml names starts the program. */
  private void chooseEntry(Path copy, Path original) throws IOException {
    Path submissions = root.toRealPath().resolve("submissions");
    Optional<Path> entry =
        Yaml.read(submissions.resolve("submissions.yaml"), text -> text)
            .map(submissions.relativize(original.toRealPath()).toString())
            .text("entrypoint")
            .map(name -> copy.resolve(name).normalize())
            .filter(file -> file.startsWith(copy) && file.toString().matches(".*\\.(py|js)"));
    if (entry.isPresent() && Files.isDirectory(original)) {
      Path usual = copy.resolve(entry.get().toString().endsWith("py") ? "__main__.py" : "main.js");
      if (!usual.equals(entry.get())) {
        Folders.copyFile(entry.get(), usual);
      }
    }
  }

  private static String codeOf(Language language) {
    return switch (language) {
      case CPP -> "cpp";
      case PYTHON -> "python3";
      case NODE -> "javascript";
      default -> language.id();
    };
  }

  private void fillIn(Path folder) throws IOException {
    for (Path file : metadata.constants().isEmpty() ? List.<Path>of() : Folders.files(folder)) {
      Files.writeString(
          file, metadata.withConstants(Files.readString(file, ISO_8859_1)), ISO_8859_1);
    }
  }
}
