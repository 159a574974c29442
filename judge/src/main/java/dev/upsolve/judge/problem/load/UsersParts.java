package dev.upsolve.judge.problem.load;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.editor.CompanionTask;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.statement.Header;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the parts of a problem from its page, and from what an editor keeps. */
final class UsersParts {
  private static final int MOST_NAMED = 8;

  private UsersParts() {}

  static Parts ofPage(Path file) throws IOException {
    ProblemPage page = ProblemPage.read(file);
    Header header = page.header();
    Parts parts = new Parts();
    parts.page = Part.of(page);
    parts.describing.add(file);
    parts.judge = Judge.shownBy(header.text());
    parts.time = header.time();
    parts.memoryMb = header.memoryMb();
    parts.files = ifAny(header.files());
    parts.comparison = page.hasOwnComparison() ? Optional.of(page.checker()) : Optional.empty();
    parts.saysInteractive = header.isInteractive() ? Optional.of(file) : Optional.empty();
    parts.tests =
        sources -> {
          Setup setup = sources.setup();
          // The samples of an interactive problem show the exchange, and not the hidden input.
          return Tests.of(setup.isInteractive() ? List.of() : page.samples(), "sample ", setup);
        };
    return parts;
  }

  /** The nearby tests serve only if neither the page nor the editor has any. */
  static Parts ofEditor(
      EditorFiles editor, TestFiles nearby, boolean pageHasSamples, Workspace workspace)
      throws IOException {
    Parts parts = new Parts();
    parts.judge = Judge.shownBy(editor.url());
    if (editor.task().isPresent()) {
      CompanionTask task = editor.task().get();
      parts.time = task.time().map(parts.judge.orElse(Judge.UNKNOWN)::statedWhereSent);
      parts.memoryMb = task.memoryMb();
      parts.files = ifAny(task.named());
      Path file = editor.stored().orElse(Path.of(CompanionTask.FILE));
      parts.saysInteractive = task.interactive() ? Optional.of(file) : Optional.empty();
    }
    Optional<Path> source = editor.source();
    TestFiles kept =
        source.isEmpty() ? TestFiles.NONE : TestFiles.keptFor(source.get()).of(source.get());
    TestFiles all = source.isEmpty() ? nearby : kept.and(nearby).of(source.get());
    boolean hasOwn = !editor.storedTests().isEmpty() || kept.areNamedAfterASource();
    TestFiles used = pageHasSamples || hasOwn ? kept : all;
    parts.tests =
        sources ->
            Tests.of(editor.storedTests(), "cph's test ", sources.setup())
                .then(used.asTests(sources.setup(), workspace.scratch()));
    List<Object> places =
        new ArrayList<>(editor.storedTests().isEmpty() ? List.of() : List.of("cph's"));
    places.addAll(used.inputs());
    List<String> notes = new ArrayList<>();
    note("The tests are ", places, notes);
    note(
        "Not used, since there are other tests: ",
        all.without(used.inputs()::contains).inputs(),
        notes);
    note("cph's checker decides: ", editor.checker().stream().toList(), notes);
    parts.notes = () -> notes;
    return parts;
  }

  private static Optional<NamedFiles> ifAny(NamedFiles files) {
    return files.equals(NamedFiles.NONE) ? Optional.empty() : Optional.of(files);
  }

  private static void note(String start, List<?> items, List<String> notes) {
    if (!items.isEmpty()) {
      notes.add(start + Phrases.list(items, MOST_NAMED) + ".");
    }
  }
}
