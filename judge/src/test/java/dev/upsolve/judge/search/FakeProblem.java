package dev.upsolve.judge.search;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/**
 * A problem whose programs run in memory, on a clock that only they move. Its input is one number,
 * and its answer is twice that. Runs take turns, so every search is the same.
 */
final class FakeProblem {
  /** What a program does with a number: what it prints, how it ends and how long that takes. */
  record Act(String printed, int exitCode, long millis) {
    static final Act CRASH = new Act("", 1, 1);
    static final Act HANG = new Act("", 0, Integer.MAX_VALUE);

    static Act prints(Object printed) {
      return new Act(printed + "\n", 0, 1);
    }

    static Act right(long n) {
      return prints(2 * n);
    }
  }

  static final Limits LIMITS = new Limits(Duration.ofSeconds(1), 64);

  final AtomicLong clock = new AtomicLong();
  final List<TestCase> tests = new ArrayList<>();
  final List<Part<Helper>> references = new ArrayList<>();
  final List<Part<Helper>> generators = new ArrayList<>();
  Setup setup = Setup.of(TokenChecker.EXACT, Part.none());
  Optional<Format> format = Optional.empty();
  Optional<ProblemPage> page = Optional.empty();
  Part<Simplifier> simplifier = Part.none();

  Duration time = Duration.ofSeconds(10);

  /** Returns the number on an input's first line. */
  static long number(Content input) throws IOException {
    return Long.parseLong(input.text().lines().findFirst().orElseThrow());
  }

  FakeProblem format(String source) throws IOException {
    format = Optional.of(Format.parse(source));
    return this;
  }

  FakeProblem upTo(long most) throws IOException {
    return format("n\nwhere\n1 <= n <= " + most);
  }

  FakeProblem test(Trust trust, long n, Object answer) {
    tests.add(
        new TestCase(
            "t" + n,
            trust,
            Content.of(n + "\n"),
            Optional.ofNullable(answer).map(known -> Content.of(known + "\n")),
            setup));
    return this;
  }

  FakeProblem reference(LongFunction<Act> acts) {
    references.add(Part.of(new Helper("ref", Submission.of(program(acts, n -> null)))));
    return this;
  }

  /** It acts on its seed. */
  FakeProblem generator(LongFunction<Act> acts) {
    Program program = call -> execute(acts.apply(Long.parseLong(call.arguments().get(0))), call);
    generators.add(Part.of(new Helper("gen", Submission.of(program))));
    return this;
  }

  /** Where {@code warm} gives null, it cannot run warm. */
  Program program(LongFunction<Act> fresh, LongFunction<Act> warm) {
    return new Program() {
      @Override
      public Execution run(Call call) throws IOException {
        return execute(fresh.apply(number(call.input())), call);
      }

      @Override
      public Optional<Execution> runWarm(Call call) throws IOException {
        return Optional.ofNullable(warm.apply(number(call.input()))).map(act -> execute(act, call));
      }

      @Override
      public boolean runsSideBySide() {
        return false;
      }
    };
  }

  /** Returns a program that is never run side by side. */
  Program inTurns(Program program) {
    return new Program() {
      @Override
      public Execution run(Call call) throws IOException {
        return program.run(call);
      }

      @Override
      public boolean runsSideBySide() {
        return false;
      }
    };
  }

  Execution execute(Act act, Call call) {
    Duration wanted = Duration.ofMillis(act.millis());
    Duration left = Collections.max(List.of(Duration.ZERO, call.cutoff().left()));
    Duration taken = Collections.min(List.of(wanted, call.limits().time(), left));
    clock.addAndGet(taken.toNanos());
    Execution.Overrun overrun =
        taken.equals(wanted)
            ? Execution.Overrun.NONE
            : taken.equals(left) ? Execution.Overrun.CUT_OFF : Execution.Overrun.TIME;
    return new Execution(
        Content.of(act.printed()), "", act.exitCode(), taken, OptionalLong.of(1000), overrun);
  }

  Report search(LongFunction<Act> solution) throws IOException {
    return run(program(solution, n -> null));
  }

  Report run(Program solution) throws IOException {
    Problem problem =
        new Problem(
            Terms.of(Judge.UNKNOWN, LIMITS, Judge.UNKNOWN::allowanceOf),
            Tests.of(tests),
            setup,
            references,
            generators,
            format,
            simplifier,
            page,
            page.flatMap(ProblemPage::severalAnswers),
            false,
            List.of(),
            List::of,
            List.of());
    SearchOptions options =
        new SearchOptions(
            time,
            1,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Progress.NONE,
            clock::get);
    try (Workspace workspace = new Workspace()) {
      return new Search(problem, options, workspace)
          .run((preparation, place) -> Submission.of(solution));
    }
  }

  Duration elapsed() {
    return Duration.ofNanos(clock.get());
  }

  /** Returns the verdict, and the input if there is one, with a slash for the end of a line. */
  static String finding(Report report) throws IOException {
    return report.counterexample().isEmpty()
        ? report.verdict().name()
        : report.verdict() + " " + report.counterexample().get().input().strip().replace("\n", "/");
  }
}
