package dev.upsolve.judge.problem;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Partner;
import dev.upsolve.judge.process.PerThread;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Spool;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program that checks an output, or that a solution talks with. It may be used from any thread.
 *
 * @param flags further arguments, for a package's program
 * @param fullPoints present if it may give points, which then pass if they reach this
 */
public record CheckerProgram(
    Part<Helper> program,
    Protocol protocol,
    PerThread<Handed> files,
    List<String> flags,
    OptionalDouble fullPoints)
    implements Checker {
  /** How it is called, and how it answers. */
  public enum Protocol {
    /** It gets the input, the output and the answer, and exits as testlib does. */
    TESTLIB,
    /** The same, with no white space at the end of a line or of the whole, as on testcase.ac. */
    TRIMMED,
    /** It gets the input, the answer and a folder, reads the output, and exits with 42 or 43. */
    PACKAGE,
    /** It gets the input and the output, and any failure is a rejection. */
    CPH
  }

  /** What one thread hands to it, and the folder in which it may leave a message. */
  record Handed(Spool input, Spool output, Spool answer, Path feedback) {}

  // Wrong, malformed, too long, partly right, cut short.
  private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 7, 8);

  // The exit code of _pc(n) is n, which may be 0, so only the message tells a partial score.
  private static final Pattern PARTIAL = Pattern.compile("(?m)^partially correct \\(\\d+\\)");
  private static final Pattern POINTS = Pattern.compile("(?m)^points (\\d+(?:\\.\\d+)?)");

  public static CheckerProgram of(Part<Helper> program, Protocol protocol, Workspace workspace) {
    PerThread<Handed> files =
        new PerThread<>(
            () ->
                new Handed(
                    workspace.newSpool(),
                    workspace.newSpool(),
                    workspace.newSpool(),
                    workspace.scratch().newFolder("feedback")));
    return new CheckerProgram(program, protocol, files, List.of(), OptionalDouble.empty());
  }

  /** Returns the same program, for a test with these settings. */
  public CheckerProgram with(List<String> otherFlags, OptionalDouble points) {
    return new CheckerProgram(program, protocol, files, otherFlags, points);
  }

  @Override
  public void await() throws IOException {
    program.get();
  }

  @Override
  public Check check(Content input, Content output, Content answer, Deadline cutoff)
      throws IOException {
    Call call = call(input, output, Optional.of(answer), cutoff);
    return checkOf(helper().program().runQuickly(call, this::accepts));
  }

  /** Returns it as an interactor, ready for one test on the calling thread. */
  Partner on(Content input, Optional<Content> answer, Deadline cutoff) throws IOException {
    return new Partner(
        helper().program(), call(input, Content.EMPTY, answer, cutoff), this::accepts);
  }

  /** Returns what it left for a checker in this thread's last dialogue. */
  Content output() throws IOException {
    return files.get().output();
  }

  private Call call(Content input, Content output, Optional<Content> answer, Deadline cutoff)
      throws IOException {
    Handed own = files.get();
    own.input().fill(input);
    own.output().fill(shown(output));
    own.answer().fill(shown(answer.orElse(Content.EMPTY)));
    Call call = Call.of(Content.EMPTY, Limits.GENEROUS).until(cutoff);
    if (protocol == Protocol.PACKAGE) {
      for (Path stale : Folders.list(own.feedback())) {
        Folders.delete(stale);
      }
      return call.on(output)
          .with(
              Tool.of(own.input().path(), own.answer().path(), own.feedback() + "/", flags)
                  .words());
    }
    Tool paths = Tool.of(own.input().path(), own.output().path());
    return call.with(
        (protocol == Protocol.CPH || answer.isEmpty() ? paths : paths.with(own.answer().path()))
            .words());
  }

  private Content shown(Content output) throws IOException {
    return protocol == Protocol.TRIMMED
        ? Content.of(
            output.text().stripTrailing().lines().map(String::stripTrailing).collect(joining("\n")))
        : output;
  }

  private boolean accepts(Execution run) {
    return protocol == Protocol.PACKAGE ? run.exitCode() == 42 : run.succeeded();
  }

  /** Several languages end with exit code 1 when they crash. */
  private boolean rejects(Execution run) throws IOException {
    Submission built = helper().submission();
    return switch (protocol) {
      case PACKAGE -> run.exitCode() == 43;
      case CPH -> run.exitCode() != 0 && built.platform().missingIn(run.errors()).isEmpty();
      default ->
          PARTIAL.matcher(run.errors()).find()
              || (TESTLIB_REJECTS.contains(run.exitCode())
                  && built.causeIn(run.errors()).isEmpty());
    };
  }

  /** Returns what it made of the solution in this thread's last run of it. */
  Check checkOf(Execution run) throws IOException {
    Matcher score = POINTS.matcher(run.errors());
    double points = fullPoints.isPresent() && score.find() ? Double.parseDouble(score.group(1)) : 0;
    if (points > 0) {
      return points >= fullPoints.getAsDouble()
          ? Check.SAME
          : Check.scored(helper().name(), score.group(1));
    } else if (run.overrun() == Execution.Overrun.NONE && rejects(run)) {
      return Check.of(
          Difference.told(left("judgemessage.txt").orElse(run.errors() + run.output().text())));
    } else if (!accepts(run)) {
      return Check.failed(helper().troubleOf(run));
    }
    Optional<String> share =
        left("score_multiplier.txt").filter(text -> !text.strip().matches("1(\\.0*)?"));
    Optional<String> given = left("score.txt").or(() -> share);
    return given.isEmpty() ? Check.SAME : Check.scored(helper().name(), given.get().strip());
  }

  private Optional<String> left(String name) throws IOException {
    Path file = files.get().feedback().resolve(name);
    return protocol == Protocol.PACKAGE && Files.exists(file)
        ? Optional.of(Content.of(file).text())
        : Optional.empty();
  }

  private Helper helper() throws IOException {
    return program.get().orElseThrow();
  }
}
