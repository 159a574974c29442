package dev.upsolve.judge.problem;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Library;
import dev.upsolve.judge.language.Platform;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * All that one judge does differently from another.
 *
 * @param sign finds it in a page's text, or in an address
 * @param allowances what a language gets beyond the stated limits; one that is missing gets nothing
 * @param comparison how outputs are compared, where a problem has no way of its own
 */
public record Judge(
    Platform platform, Pattern sign, Map<Language, Allowance> allowances, TokenChecker comparison) {
  private static final Map<Language, Allowance> BAEKJOONS_ALLOWANCES =
      Map.of(
          Language.JAVA, new Allowance(2, 1, 2, 16),
          Language.KOTLIN, new Allowance(2, 1, 2, 16),
          Language.PYTHON, new Allowance(3, 2, 2, 32),
          Language.PYPY, new Allowance(3, 2, 2, 128),
          Language.RUST, new Allowance(1, 0, 1, 16),
          Language.GO, new Allowance(1, 2, 1, 512),
          Language.NODE, new Allowance(3, 2, 2, 0));
  private static final Allowance TWICE_THE_TIME = new Allowance(2, 0, 1, 0);
  private static final TokenChecker BY_LINES =
      new TokenChecker(false, TokenChecker.Spacing.INSIDE_LINES, Optional.empty());
  private static final Set<Library> HEADERS =
      Set.of(Library.ATCODER, Library.BOOST, Library.TESTLIB);
  private static final Set<Library> ALL = Platform.ANY.libraries();
  private static final Pattern NO_SIGN = Pattern.compile("(?!)");

  public static final Judge BAEKJOON =
      new Judge(
          new Platform("Baekjoon", List.of("BOJ"), HEADERS),
          Pattern.compile("acmicpc\\.net|Baekjoon Online Judge|맞[힌은] 사람"),
          BAEKJOONS_ALLOWANCES,
          BY_LINES);
  public static final Judge CODEFORCES =
      plain("Codeforces", "codeforces\\.com|time limit per test", Set.of());
  public static final Judge ATCODER =
      plain("AtCoder", "atcoder\\.jp|AtCoder Inc|Time Limit: ?[\\d.]+ sec / Memory Limit", ALL);
  public static final Judge CSES = plain("CSES", "cses\\.fi|CSES Problem Set", Set.of());
  public static final Judge LIBRARY_CHECKER = plain("Library Checker", "judge\\.yosupo\\.jp", ALL);
  public static final Judge KATTIS =
      new Judge(
          new Platform("Kattis", List.of(), ALL),
          Pattern.compile("kattis\\.com|CPU Time limit"),
          Map.of(),
          new TokenChecker(true, TokenChecker.Spacing.IGNORED, Optional.empty()));
  public static final Judge USACO =
      new Judge(
          new Platform("USACO", List.of(), Set.of()),
          Pattern.compile("usaco\\.org|INPUT FORMAT \\(|Problem credits"),
          Map.of(
              Language.JAVA, TWICE_THE_TIME,
              Language.KOTLIN, TWICE_THE_TIME,
              Language.PYTHON, TWICE_THE_TIME,
              Language.PYPY, TWICE_THE_TIME),
          TokenChecker.EXACT);

  /** For the problems of that bank which are not Baekjoon's. */
  public static final Judge TESTCASE_AC =
      new Judge(new Platform("testcase.ac", List.of("BOJ"), HEADERS), NO_SIGN, Map.of(), BY_LINES);

  /** Whichever judge a problem package or a Polygon package is installed on. */
  public static final Judge OF_A_PACKAGE =
      new Judge(Platform.ANY, NO_SIGN, Map.of(), TokenChecker.EXACT);

  /** It is as lenient as any of the others, and alone has no rule on files. */
  public static final Judge UNKNOWN =
      new Judge(Platform.ANY, NO_SIGN, BAEKJOONS_ALLOWANCES, TokenChecker.EXACT);

  private static Judge plain(String name, String sign, Set<Library> libraries) {
    return new Judge(
        new Platform(name, List.of(), libraries),
        Pattern.compile(sign),
        Map.of(),
        TokenChecker.EXACT);
  }

  /** Returns the one that a page's text, or an address, shows. */
  public static Optional<Judge> shownBy(String text) {
    return Stream.of(BAEKJOON, CODEFORCES, ATCODER, KATTIS, CSES, USACO, LIBRARY_CHECKER)
        .filter(judge -> judge.sign.matcher(text).find())
        .findFirst();
  }

  /** Returns what a language gets here beyond the stated limits. */
  public Allowance allowanceOf(Language language) {
    return allowances.getOrDefault(language, Allowance.NONE);
  }

  /**
   * Returns the stated time, given the one that Competitive Companion sent. For every problem of
   * USACO that is the 4 s of the slower languages.
   */
  public Duration statedWhereSent(Duration sent) {
    return equals(USACO) && sent.equals(Duration.ofSeconds(4)) ? sent.dividedBy(2) : sent;
  }

  /** Whether a solution has only the files that its problem names, and must use those. */
  public boolean rulesOnFiles() {
    return !equals(UNKNOWN);
  }
}
