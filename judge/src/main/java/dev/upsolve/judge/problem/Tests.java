package dev.upsolve.judge.problem;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A problem's fixed tests. Each is made when it is asked for, from any thread.
 *
 * @param size how many are at hand
 * @param printed further ones, which a program must be built and run for, and which may prove
 *     missing
 * @param leftOut what was given along with them but is no test, each with the reason
 */
public record Tests(int size, Maker maker, List<Part<TestCase>> printed, List<String> leftOut) {
  /** No tests at all. */
  public static final Tests NONE = of(List.of());

  /** Makes a test. */
  public interface Maker {
    /** Returns the numbered one. */
    TestCase make(int index) throws IOException;
  }

  /** Creates tests of which none has to be printed. */
  public Tests(int size, Maker maker, List<String> leftOut) {
    this(size, maker, List.of(), leftOut);
  }

  /** Returns tests that are at hand. */
  public static Tests of(List<TestCase> tests) {
    return new Tests(tests.size(), tests::get, List.of());
  }

  /** Returns these, followed by some more. */
  public Tests then(Tests more) {
    return new Tests(
        size + more.size,
        index -> index < size ? maker.make(index) : more.maker.make(index - size),
        Stream.concat(printed.stream(), more.printed.stream()).toList(),
        Stream.concat(leftOut.stream(), more.leftOut.stream()).toList());
  }

  /** Returns how many there are, with the printed ones. */
  public int count() {
    return size + printed.size();
  }

  /** Makes the numbered one. The printed ones come last. */
  public Optional<TestCase> get(int index) throws IOException {
    return index < size ? Optional.of(maker.make(index)) : printed.get(index - size).get();
  }

  /** Makes the first, if there is one at hand. */
  public List<TestCase> first() throws IOException {
    return size == 0 ? List.of() : List.of(maker.make(0));
  }

  /** Makes all that are at hand. */
  public List<TestCase> all() throws IOException {
    List<TestCase> tests = new ArrayList<>();
    for (int index = 0; index < size; index++) {
      tests.add(maker.make(index));
    }
    return tests;
  }

  /** Makes those that are the problem's own. */
  public List<TestCase> given() throws IOException {
    return all().stream().filter(test -> test.trust() == Trust.GIVEN).toList();
  }

  /** Returns the same tests, of which those with some names are saved cases. */
  public Tests markingSaved(Predicate<String> isSaved) {
    Maker marking =
        index -> {
          TestCase test = maker.make(index);
          return isSaved.test(test.origin()) ? test.trustedAs(Trust.SAVED) : test;
        };
    return new Tests(size, marking, printed, leftOut);
  }

  /** Returns samples as tests, whose origins are these words and their numbers. */
  public static Tests of(List<ProblemPage.Sample> samples, String origin, Setup setup) {
    Maker maker =
        i ->
            new TestCase(
                origin + (i + 1),
                Trust.GIVEN,
                Content.of(samples.get(i).input()),
                samples.get(i).answer().map(Content::of),
                setup);
    return new Tests(samples.size(), maker, List.of());
  }
}
