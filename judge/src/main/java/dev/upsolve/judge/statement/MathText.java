package dev.upsolve.judge.statement;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Rewrites formulas as plain text. Numbers lose their separators, a name with an index becomes
 * {@code a[]}, and a sequence a_1, …, a_n becomes {@code a[n]}.
 */
public final class MathText {
  private record Rewrite(Pattern pattern, String replacement) {}

  private static final String INDEX = "_(?:\\{[^{}]{0,14}}|[A-Za-z0-9])";

  private static final List<Rewrite> SYMBOLS =
      rewrites(
          "[\\h\\u200B\\u200A]+", " ",
          // Outside a formula these are English words.
          "(?<![$\\w\\\\(_{'])[aAI] (?=[a-z]{2})(?!and |or |is |are )", "",
          "\\\\(?:leqslant|leqq|leq|le)(?![a-z])|<=|[≦⩽]", "≤",
          "\\\\(?:geqslant|geqq|geq|ge)(?![a-z])|>=|[≧⩾]", "≥",
          "\\\\(?:neq|ne|not ?=)(?![a-z])|!=", "≠",
          "\\\\lt(?![a-z])|＜", "<",
          "\\\\gt(?![a-z])|＞", ">",
          "\\\\[lcv]?dots[bc]?|\\.{3,}|(?<= )\\.\\.(?= )|[⋯⋮‥]|\\. \\. \\.", "…",
          "\\\\(?:cdot|times)|[×·⋅]", "*",
          "\\\\[lr]?vert", "|",
          "\\\\(?:text\\w*|math\\w+|rm|bf|it|tt|operatorname|left|right|displaystyle)(?![a-z])", "",
          "\\\\[dt]?frac ?\\{([^{}]*)} ?\\{([^{}]*)}", "($1)/($2)",
          "(?<=\\d)(?:\\\\,|\\{,}|,|\\\\ | |~)(?=\\d{3}(?!\\d))(?<!\\d{4}.)", "",
          "\\\\(min|max)", "$1",
          "\\\\[()\\[\\]]|\\$|\\*\\*", "",
          "\\\\[ ,;:!]|\\\\quad", " ",
          "[−–](?= ?[\\dA-Za-z])", "-",
          "\\^ ?\\{ ?(-? ?\\w+) ?}", "^$1",
          "\\^- ", "^-",
          "(?<=\\d)[eE]\\+?(\\d+)\\b", "*10^$1",
          "(?<=[A-Za-z\\]])\\[([^\\]]{1,8})](?:\\[([^\\]]{1,8})])?", "_{$1,$2}",
          ",}", "}",
          "\\{([A-Za-z]+)}(?=_)", "$1",
          " ?_ ?", "_");

  private static final Pattern SEQUENCE =
      Pattern.compile(
          "([A-Za-z]+)("
              + INDEX
              + ")(?:[, ]*\\1"
              + INDEX
              + ")*[, ]*…[, ]*(?:\\1"
              + INDEX
              + "[, ]*)*\\1("
              + INDEX
              + ")");
  private static final Pattern SUBSCRIPTED = Pattern.compile("([A-Za-z]+)((?:" + INDEX + ")+)");
  private static final Pattern SUPERSCRIPT = Pattern.compile("[⁻⁰¹²³⁴-⁹]+");
  private static final Pattern KOREAN_NUMBER =
      Pattern.compile(
          "(?<![가-힣\\w])(\\d+|[일십백천])[ ]?([천만억])(?=[을를이보개 ,.)]|$)|(?<![가-힣\\w])()([만억])(?=[을를] 넘|"
              + " 이하|보다)");
  private static final Map<String, Long> KOREAN_UNITS =
      Map.of("", 1L, "일", 1L, "십", 10L, "백", 100L, "천", 1000L, "만", 10_000L, "억", 100_000_000L);

  private MathText() {}

  private static List<Rewrite> rewrites(String... pairs) {
    return IntStream.range(0, pairs.length / 2)
        .mapToObj(i -> new Rewrite(Pattern.compile(pairs[2 * i]), pairs[2 * i + 1]))
        .toList();
  }

  /** Returns a text with its symbols made plain, and its indices as they were. */
  public static String symbols(String text) {
    String plain =
        SUPERSCRIPT
            .matcher(text)
            .replaceAll(raised -> "^" + Normalizer.normalize(raised.group(), Normalizer.Form.NFKC));
    for (Rewrite rewrite : SYMBOLS) {
      plain = rewrite.pattern().matcher(plain).replaceAll(rewrite.replacement());
    }
    return KOREAN_NUMBER.matcher(plain).replaceAll(MathText::koreanNumber);
  }

  private static String koreanNumber(MatchResult number) {
    int first = number.group(1) == null ? 3 : 1;
    BigInteger times =
        Optional.ofNullable(KOREAN_UNITS.get(number.group(first)))
            .map(BigInteger::valueOf)
            .orElseGet(() -> new BigInteger(number.group(first)));
    return times
        .multiply(BigInteger.valueOf(requireNonNull(KOREAN_UNITS.get(number.group(first + 1)))))
        .toString();
  }

  /** Returns a text with all its formulas made plain. */
  public static String plain(String text) {
    String plain =
        SEQUENCE
            .matcher(symbols(text))
            .replaceAll(
                run ->
                    Matcher.quoteReplacement(
                        run.group(1)
                            + "["
                            + count(lastIndex(run.group(2)), lastIndex(run.group(3)))
                            + "]"));
    plain =
        SUBSCRIPTED
            .matcher(plain)
            .replaceAll(
                name -> {
                  boolean varies = name.group(2).matches(".*(?<![a-z])[ijk](?![a-z]).*|.*ij.*");
                  return name.group(1)
                      + name.group(2).replaceAll(varies ? "[-+] ?\\d+|\\D" : "[^A-Za-z0-9]", "")
                      + (varies ? "[]" : "");
                });
    return plain.replaceAll("[{}\\\\]", "").replaceAll(" +", " ").strip();
  }

  private static String lastIndex(String subscript) {
    return subscript
        .replaceAll("[_{} ]", "")
        .replaceFirst(".*,", "")
        .replaceFirst("^(?:[ij1]|[A-Z])(?=[A-Za-z]$|1$)", "");
  }

  /** Returns how many indices there are from one to another. */
  public static String count(String first, String last) {
    if (first.equals("0")) {
      return last.endsWith("-1") ? last.substring(0, last.length() - 2) : last + "+1";
    }
    return first.equals("2") ? last + "-1" : last;
  }
}
