package dev.upsolve.judge.search.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Digest;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells one problem from another, by all that says which of its inputs are legal. */
public final class Fingerprint {
  private static final int LARGEST_READ = 1 << 18;

  private Fingerprint() {}

  /** Takes in its files, its format, its first test, and whatever its generators include. */
  public static long of(Problem problem) throws IOException {
    StringBuilder contents = new StringBuilder(problem.format().map(Format::source).orElse(""));
    for (Path path : problem.describing()) {
      for (Path file :
          Files.isDirectory(path) ? Folders.files(path.toRealPath()) : withImports(path)) {
        if (Files.isRegularFile(file)) {
          contents.append(file.getFileName()).append('\0').append(contentOf(file));
        }
      }
    }
    for (TestCase test : problem.tests().first()) {
      contents.append(new String(test.input().bytes(0, LARGEST_READ), UTF_8));
    }
    return Digest.of(contents.toString());
  }

  /** A large file is mostly a test, and takes long to read. An edit changes its time. */
  private static String contentOf(Path file) throws IOException {
    return Files.size(file) <= LARGEST_READ
        ? Content.of(file).text()
        : Files.size(file) + " " + Files.getLastModifiedTime(file);
  }

  /** Returns a program's file, and those beside it that it names, or that those do in turn. */
  private static List<Path> withImports(Path program) throws IOException {
    List<Path> files = new ArrayList<>(List.of(program.toRealPath()));
    List<Path> beside =
        Language.ofFile(program).isPresent() || Files.isExecutable(program)
            ? Folders.list(files.get(0).resolveSibling(""))
            : List.of();
    for (int i = 0; i < files.size(); i++) {
      String text = contentOf(files.get(i));
      for (Path other : beside) {
        if (!files.contains(other) && Files.isRegularFile(other) && isNamedIn(text, other)) {
          files.add(other);
        }
      }
    }
    return files;
  }

  private static boolean isNamedIn(String text, Path file) {
    String name = String.valueOf(file.getFileName());
    String imports = "\\b(import|from)\\b.*\\b" + Pattern.quote(Folders.stemOf(file)) + "\\b";
    return (name.contains(".") && text.contains(name))
        || (name.endsWith(".py") && Pattern.compile(imports).matcher(text).find());
  }
}
