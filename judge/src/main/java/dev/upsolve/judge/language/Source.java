package dev.upsolve.judge.language;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A copy of a program's source, so that an edit during a run changes nothing.
 *
 * @param folder holds the copy
 * @param includes where its includes are: first the folder of the original, which has its imports
 *     too
 * @param files the files to compile, the one that starts the program first
 */
public record Source(
    Language language, Path folder, List<Path> includes, List<Path> files, Platform platform) {
  /** Changes a copy before it is built. */
  public interface Preparation {
    /** Leaves it as it is. */
    Preparation NONE = (copy, original) -> {};

    /** Takes the folder of the copy, and the file or folder that it was made from. */
    void prepare(Path copy, Path original) throws IOException;

    /** Returns this one, followed by another. */
    default Preparation then(Preparation next) {
      return (copy, original) -> {
        prepare(copy, original);
        next.prepare(copy, original);
      };
    }
  }

  /** The folder of a copy in which a preparation may put classes for a Java source to use. */
  public static final String CLASSES = ".classes";

  private static final int LARGEST_BYTES = 1 << 26;
  private static final Pattern STARTS = Pattern.compile("(?i)(__)?main(__)?\\..*");

  /** Copies a file, or a folder of them. Without a choice, their suffix names the language. */
  public static Source copy(
      Path original, Optional<Language> chosen, ScratchFolder scratch, Preparation preparation)
      throws IOException {
    boolean isFile = Files.isRegularFile(original);
    if (isFile && chosen.or(() -> Language.ofFile(original)).isEmpty()) {
      String suffixes =
          Stream.of(Language.values())
              .flatMap(known -> known.suffixes().stream().limit(1))
              .collect(joining(" ."));
      throw new RefusalException(
          Reason.UNKNOWN_LANGUAGE, original + " has none of the suffixes ." + suffixes);
    }
    Path folder = copyOf(original, scratch, preparation);
    List<Path> code =
        Folders.files(folder).stream()
            .filter(
                file ->
                    Language.ofFile(file).isPresent()
                        || (isFile && nameOf(file).equals(nameOf(original))))
            .filter(file -> isFile || !nameOf(file).startsWith("."))
            .sorted(Comparator.comparing(file -> !STARTS.matcher(nameOf(file)).matches()))
            .toList();
    // C files beside C++ ones are compiled with them.
    Set<Language> languages =
        code.stream().flatMap(file -> Language.ofFile(file).stream()).collect(toSet());
    if (languages.contains(Language.CPP)) {
      languages.remove(Language.C);
    }
    if (code.isEmpty() || (chosen.isEmpty() && languages.size() != 1)) {
      throw new RefusalException(
          Reason.BAD_FILE, original + " does not hold the source of one program in one language");
    }
    Path place = original.toAbsolutePath();
    Path home = isFile ? requireNonNull(place.getParent()) : place;
    return new Source(
        chosen.orElseGet(() -> languages.iterator().next()),
        folder,
        List.of(home),
        code,
        Platform.ANY);
  }

  /** Returns the language of the first file below a folder whose suffix names one. */
  public static Optional<Language> languageIn(Path folder) throws IOException {
    return Folders.files(folder).stream()
        .flatMap(file -> Language.ofFile(file).stream())
        .findFirst();
  }

  /** Returns the same source, with further folders of headers. */
  public Source including(List<Path> headers) {
    return new Source(
        language,
        folder,
        Stream.concat(includes.stream(), headers.stream().map(Path::toAbsolutePath)).toList(),
        files,
        platform);
  }

  /** Returns the same source, for one judge's machine. */
  public Source on(Platform other) {
    return new Source(language, folder, includes, files, other);
  }

  Path home() {
    return includes.get(0);
  }

  private static Path copyOf(Path original, ScratchFolder scratch, Preparation preparation)
      throws IOException {
    boolean isFolder = Files.isDirectory(original);
    if (!isFolder && !Files.isRegularFile(original)) {
      throw new RefusalException(Reason.BAD_FILE, original + ": no such source file");
    }
    List<Path> all = isFolder ? Folders.files(original.toRealPath()) : List.of(original);
    if (all.stream().mapToLong(file -> file.toFile().length()).sum() > LARGEST_BYTES) {
      throw new RefusalException(
          Reason.BAD_FILE, original + " is over 64 MB, too large for a program's source");
    }
    Path folder = scratch.newFolder("source");
    if (isFolder) {
      Folders.copy(original, folder);
    } else {
      Folders.copyFile(original, folder.resolve(nameOf(original)));
    }
    preparation.prepare(folder, original);
    return folder;
  }

  /** Builds a source, or a folder with a build or run script, or takes an executable as it is. */
  public static Submission buildAny(
      Path path,
      Dialect dialect,
      Sanitizing sanitizing,
      Workspace workspace,
      Preparation preparation,
      List<Path> headers)
      throws IOException {
    boolean isScripted =
        Stream.of("build", "run").map(path::resolve).anyMatch(Files::isRegularFile);
    if (!isScripted
        && (dialect.language().or(() -> Language.ofFile(path)).isPresent()
            || !Files.isRegularFile(path))) {
      Source source =
          copy(path, dialect.language(), workspace.scratch(), preparation).including(headers);
      return source.build(new BuildJob(workspace, source, dialect.flags(), sanitizing, true));
    } else if (!isScripted && !Files.isExecutable(path)) {
      throw new RefusalException(
          Reason.BAD_FILE, path + " is neither an executable nor a source in a supported language");
    }
    Path folder = copyOf(path, workspace.scratch(), preparation);
    BuildJob job =
        new BuildJob(
            workspace,
            new Source(Language.C, folder, List.of(folder), List.of(), Platform.ANY),
            List.of(),
            Sanitizing.NEVER,
            true);
    return Submission.of(
        isScripted
            ? Toolchains.scripted(job).program()
            : job.program(Tool.of(path.toAbsolutePath())));
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  List<String> names() {
    return files.stream().map(Source::nameOf).toList();
  }

  /** Returns the file that starts the program. */
  Path main() throws IOException {
    if (files.size() > 1 && !STARTS.matcher(nameOf(files.get(0))).matches()) {
      throw new RefusalException(
          Reason.BAD_FILE, home() + " has several source files, and none is called main");
    }
    return files.get(0);
  }

  /**
   * Builds it, with further flags for its compiler, and also with sanitizers if they are wanted.
   */
  public Submission build(Workspace workspace, List<String> flags, Sanitizing sanitizing)
      throws IOException {
    return build(new BuildJob(workspace, this, flags, sanitizing, false));
  }

  private Submission build(BuildJob job) throws IOException {
    Build build;
    try {
      build = language.toolchain().build(job);
    } catch (CompileException refused) {
      platform.requireLibraries(nameOf(files.get(0)), refused.toString());
      throw refused;
    }
    String text = Content.of(files.get(0)).text();
    return new Submission(
        build.remarking(platform.remarksOn(text)),
        language.signs(),
        Folders.files(folder).stream().map(Source::nameOf).toList(),
        Optional.of(language),
        platform,
        Constants.in(text));
  }
}
