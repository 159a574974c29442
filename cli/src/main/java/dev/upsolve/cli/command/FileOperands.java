package dev.upsolve.cli.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives each operand a file that can be read again: a pipe, or "-", is copied to one. */
public record FileOperands(Request request, Console console, ScratchFolder scratch) {
  private static final int MOST_BYTES = 1 << 28;

  /** Whether an operand can be read only once. */
  public static boolean isPipe(String operand) {
    Path path = Path.of(operand);
    // Even if it is an ordinary file, a descriptor of this process means nothing to another.
    return operand.matches("-|/dev/(stdin|fd/\\d+)")
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  /** Whether an operand names a file, a folder or standard input. */
  public static boolean exists(String operand) {
    return isPipe(operand) || Files.exists(Path.of(operand));
  }

  /** Returns the file or folder that an option names. */
  public Optional<Path> option(String name) throws IOException {
    return request.has(name)
        ? Optional.of(file(request.text(name).orElseThrow(), ""))
        : Optional.empty();
  }

  /** Returns the program that an option names. */
  public Optional<Path> programOption(String name) throws IOException {
    return request.has(name)
        ? Optional.of(program(request.text(name).orElseThrow()))
        : Optional.empty();
  }

  /** One from a pipe is in the language of --language, or else of another operand. */
  public Path program(String operand) throws IOException {
    Optional<Language> language =
        chosenLanguage()
            .or(
                () ->
                    request.operands(Integer.MAX_VALUE).stream()
                        .flatMap(other -> Language.ofFile(Path.of(other)).stream())
                        .findFirst());
    return file(operand, language.map(Language::usualSuffix).orElse(""));
  }

  /** The copy of a pipe whose name has no suffix gets this one, unless its start tells its kind. */
  public Path file(String operand, String suffix) throws IOException {
    if (!isPipe(operand)) {
      return Path.of(operand);
    }
    byte[] bytes = new Input(operand, console).read(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw UsageException.because(
          operand + " gives over 256 MB, too much for a pipe; save it as a file");
    }
    String start = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    boolean isScript = start.startsWith("#!") && !request.has("language");
    String name =
        operand.equals(Input.STANDARD) ? "stdin" : String.valueOf(Path.of(operand).getFileName());
    String added = start.equals("PK\3\4") ? ".zip" : suffix;
    Path copy =
        scratch.newFolder("piped").resolve(isScript || name.contains(".") ? name : name + added);
    Files.write(copy, bytes).toFile().setExecutable(isScript);
    return copy;
  }

  /** Returns the language that --language names. */
  public Optional<Language> chosenLanguage() {
    List<String> ids = Stream.of(Language.values()).map(Language::id).toList();
    return request
        .text("language")
        .map(
            wanted ->
                Stream.of(Language.values())
                    .filter(known -> known.id().equalsIgnoreCase(wanted.replace("cpp", "c++")))
                    .findFirst()
                    .orElseThrow(() -> UsageException.unknown("language", wanted, ids)));
  }
}
