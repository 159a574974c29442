package dev.upsolve.judge.search;

import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A program that is to be judged, and has yet to be built. */
public interface Solution {
  /** Builds it as the problem's judge would. */
  Submission build(Terms terms, Workspace workspace) throws IOException;

  /** Returns the file or folder by which it is known from one run to the next. */
  default Optional<Path> place() {
    return Optional.empty();
  }

  /** Returns the same solution, which makes any second build only once that is asked for. */
  default Solution sparingly() {
    return this;
  }

  /** Returns a source file, or a folder of them, in the language that its suffix names. */
  static Solution of(Path source) {
    return new FromSource(
        source, Optional.empty(), List.of(), Sanitizing.AT_ONCE, Source.Preparation.NONE);
  }

  /**
   * A source, and how to build it.
   *
   * @param flags for its compiler
   * @param sanitizing when it is built to look for undefined behaviour
   * @param supply adds to its copy, after the problem has
   */
  record FromSource(
      Path path,
      Optional<Language> language,
      List<String> flags,
      Sanitizing sanitizing,
      Source.Preparation supply)
      implements Solution {
    @Override
    public Optional<Path> place() {
      return Optional.of(path);
    }

    @Override
    public Solution sparingly() {
      return sanitizing == Sanitizing.AT_ONCE
          ? new FromSource(path, language, flags, Sanitizing.WHEN_NEEDED, supply)
          : this;
    }

    @Override
    public Submission build(Terms terms, Workspace workspace) throws IOException {
      return Source.copy(path, language, workspace.scratch(), terms.preparation().then(supply))
          .including(terms.headers())
          .on(terms.judge().platform())
          .build(workspace, flags, sanitizing);
    }
  }
}
