package dev.upsolve.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.process.system.Portions;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A program whose source may name files for its input and output. Where the problem has no rule on
 * files, it gets those that it proves to need: many open them only off the judge, or for a log.
 */
public final class FileUser implements Program {
  private static final Duration TRIAL = Duration.ofSeconds(1);
  private static final int LONGEST_TRIAL_INPUT = 1 << 15;
  private static final int MOST_TRIALS = 20;

  private final Program program;
  private final NamedFiles mentioned;
  private final boolean isHelper;
  private final Workspace workspace;
  private volatile Optional<NamedFiles> needed;
  private int trials;

  /** A helper is not judged, so it may use its streams whatever the judge's rule. */
  public FileUser(Program program, NamedFiles mentioned, boolean isHelper, Workspace workspace) {
    this.program = program;
    this.mentioned = mentioned;
    this.isHelper = isHelper;
    this.workspace = workspace;
    needed = mentioned.equals(NamedFiles.NONE) ? Optional.of(mentioned) : Optional.empty();
  }

  /** Returns the files that it has been found to need, which may be none. */
  public NamedFiles needed() {
    return needed.orElse(NamedFiles.NONE);
  }

  /** Returns the same, after a trial on this call if earlier ones have shown nothing. */
  public synchronized NamedFiles neededFor(Call call) throws IOException {
    if (needed.isEmpty() && trials++ < MOST_TRIALS) {
      needed = trial(call.with(NamedFiles.NONE).with(call.limits().withTime(TRIAL)));
    }
    return needed();
  }

  /** Returns nothing if files make no difference on this input. */
  private Optional<NamedFiles> trial(Call call) throws IOException {
    Execution plain = program.run(call);
    Content printed = workspace.scratch().keep(plain.output());
    if (!(plain.succeeded() && printed.isBlank()) && readsItsStream(call)) {
      return Optional.of(NamedFiles.NONE);
    }
    for (NamedFiles files : List.of(mentioned.paired(), mentioned)) {
      Content output = program.run(call.with(files)).output();
      if (!output.isBlank() && !output.isSameAs(printed)) {
        return Optional.of(files);
      }
    }
    return Optional.empty();
  }

  /** Where that cannot be seen, it is taken not to. */
  private boolean readsItsStream(Call call) throws IOException {
    Optional<Portions> watched =
        workspace.portionsOf(new String(call.input().bytes(0, LONGEST_TRIAL_INPUT), UTF_8));
    if (watched.isEmpty()) {
      return false;
    }
    try (Portions input = watched.get()) {
      program.run(call.on(input));
      return !input.isUntouched();
    }
  }

  private Call completed(Call call) throws IOException {
    NamedFiles stated = isHelper ? call.named().strictly(false) : call.named();
    if (!stated.equals(NamedFiles.NONE) || call.partner().isPresent()) {
      return call.with(stated);
    } else if (needed.isEmpty()) {
      neededFor(call);
    }
    return call.with(needed.orElse(mentioned));
  }

  @Override
  public Execution run(Call call) throws IOException {
    return program.run(completed(call));
  }

  @Override
  public Optional<Execution> runWarm(Call call) throws IOException {
    return program.runWarm(completed(call));
  }

  @Override
  public Running start(Call call, Line line) throws IOException {
    return program.start(call, line);
  }

  @Override
  public boolean runsSideBySide() {
    return program.runsSideBySide();
  }
}
