package dev.upsolve.judge.statement;

import java.text.Normalizer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites formulas as plain text. Numbers lose their separators, a_i becomes {@code a[i]}, x_1
 * becomes {@code x1}, and a sequence a_1, …, a_n becomes {@code a[1..n]}.
 */
public final class MathText {
  private static final String INDEX = "_(?:\\{[^{}]{0,14}}|[A-Za-z0-9])";
  private static final Pattern SCRIPT = Pattern.compile("([⁻⁰¹²³⁴-⁹ⁿ]+)|[₀-₉ᵢⱼₖₘₙ₊₋]+");
  private static final Rewrites SYMBOLS =
      Rewrites.of(
          "[\\u200B\\u2061-\\u2064]",
          "",
          "\\h+",
          " ",
          "\\\\(?:leqslant|leqq|leq|le)(?![a-z])|<=|[≦⩽]",
          "≤",
          "\\\\(?:geqslant|geqq|geq|ge)(?![a-z])|>=|[≧⩾]",
          "≥",
          "\\\\(?:neq|ne|not ?=)(?![a-z])|!=",
          "≠",
          "\\\\lt(?![a-z])",
          "<",
          "\\\\gt(?![a-z])",
          ">",
          "\\\\in(?![a-z])",
          "∈",
          "\\\\(?:Rightarrow|implies)",
          "⇒",
          "\\\\sim(?![a-z])|∼",
          "~",
          "\\\\[lcv]?dots[bc]?|\\.{3,}|(?<= )\\.\\.(?= )|[⋯⋮]|\\. \\. \\.|[·⋅]{3}",
          "…",
          "\\\\(?:cdot|times)|[×·⋅∗]",
          "*",
          "\\\\[lr]?vert|\\\\mid|∣",
          "|",
          "\\\\texttt ?\\{([^{}]*)}|[‘“«`]([^‘“«`’”»]{1,20})[’”»`]",
          "'$1$2'",
          "''+(?=[^' ,.)])|(?<=[^' ,(])''+|\"'|'\"",
          "'",
          "\\\\(?:text\\w*|math\\w+|rm|bf|it|tt|operatorname|left|right|displaystyle|limits|item|(?:hspace|color)\\{[^{}]*})(?![a-z])",
          "",
          "\\{([^{}]*)\\\\over\\b([^{}]*)}",
          "($1)/($2)",
          "\\\\[dt]?frac ?\\{([^{}]*)} ?\\{([^{}]*)}",
          "($1)/($2)",
          "(?:\\\\sum|∑) ?(?:_(?:\\{[^{}]*}|\\w))? ?(?:\\^(?:\\{[^{}]*}|\\w))? ?(\\|? ?[A-Za-z](?:"
              + INDEX
              + ")?\\|?)",
          "sum($1)",
          "(?<=(?<![\\d_{])\\d{1,3})(?: ?\\\\[,; ] ?|\\{,}|,| )(?=\\d{3}(?!\\d))",
          "\u2063",
          "\u2063",
          "",
          "(?:⌈|\\\\lceil) ?\\(?([^⌉/\\\\]{1,20}?) ?/ ?\\(?(\\d+)\\)? ?(?:⌉|\\\\rceil)",
          "(($1)+$2-1)/$2",
          "(?:⌊|\\\\lfloor)([^⌋\\\\]{1,30})(?:⌋|\\\\rfloor)",
          "($1)",
          "\\\\(min|max)",
          "$1",
          "\\\\[ ,;:!]|\\\\q?quad",
          " ",
          "[−–](?= ?[\\d(A-Za-z])",
          "-",
          "(?<=between |from )- (?=\\d)",
          "-",
          "\\^ ?\\{ ?(-? ?\\w+) ?}",
          "^$1",
          "\\^ ?\\{([^{}]*)}",
          "^($1)",
          "\\^- ",
          "^-",
          "(?<=\\d)[eE]\\+?(\\d+)\\b",
          "*10^$1",
          "(?<![\\w~])~([^~ ](?:[^~]{0,80}[^~ ])?)~(?![\\w~])",
          "\\$$1\\$");
  private static final Rewrites INDICES =
      Rewrites.of(
          // Outside a formula these are English words.
          "(?<![$\\w\\\\(_{'])[aAI] (?=[a-z]{2}|\\$)(?!and |or |is |are )",
          "",
          "\\\\[()\\[\\]]|(?<!')\\$|\\$(?!')",
          "",
          "(?<=[A-Za-z\\]])\\[([^\\]]{1,8})](?:\\[([^\\]]{1,8})])?",
          "_{$1,$2}",
          ",}",
          "}",
          "\\{ ?([A-Za-z]+) ?}(?= ?_)",
          "$1",
          "(?<=[A-Za-z]) ?_ ?(?=[\\w{])",
          "_",
          "(?<=[A-Za-z])_(ij|[a-z]{3,})(?![_\\w])",
          "_{$1}",
          // Indices that were typed or pasted on the line.
          "\\b([A-Za-z])i, 1, \\1i, 2, …, \\1i, ([a-z])i?\\b",
          "$1_{i,1}, …, $1_{i,$2}",
          "(?<![\\w'{])([A-Za-z])(i, ?j|r,c|ij|[ij](?:[-+]1(?= ?[≤<≠>≥=]))?)(?![\\w'])",
          "$1_{$2}",
          "(?<![\\w'])([A-Za-z])(\\d|1,1|i,1)((?: ?[,<≤>≥+]? ?\\1\\d)* ?[,<≤>≥+]? ?… ?[,<≤>≥+]?"
              + " ?(?:\\1\\w ?- ?1, ?)?)\\1((?:[1i],)?\\d?[A-Za-z](?: ?[-+] ?1)?|\\d+)(?![\\w])",
          "$1_{$2}$3$1_{$4}");
  private static final Pattern SEQUENCE =
      Pattern.compile(
          "([A-Za-z]+)("
              + INDEX
              + ")(?:[, <≤>≥+]*\\1(?:"
              + INDEX
              + "|\\d))*[, ]*([<≤>≥+]?)[, ]*…[, <≤>≥+]*(?:\\1(?:"
              + INDEX
              + "|\\w ?- ?1)[, <≤>≥+]*)*\\1("
              + INDEX
              + ")");
  private static final Pattern SUBSCRIPTED = Pattern.compile("([A-Za-z]+)((?:" + INDEX + ")+)");

  private MathText() {}

  /** Returns a text with its symbols made plain, and its indices and dollar signs as they were. */
  static String symbols(String text) {
    String scripted =
        SCRIPT
            .matcher(text)
            .replaceAll(small -> (small.group(1) == null ? "_{" : "^{") + small.group() + "}");
    return SYMBOLS.applyTo(Normalizer.normalize(scripted, Normalizer.Form.NFKC));
  }

  /** Returns a text of plain symbols with every index written as in TeX. */
  static String indexed(String symbols) {
    return INDICES.applyTo(symbols);
  }

  /** Returns a text of plain symbols with all its formulas made plain. */
  public static String plain(String symbols) {
    String plain =
        SEQUENCE
            .matcher(indexed(symbols))
            .replaceAll(run -> Matcher.quoteReplacement(sequence(run)));
    plain =
        SUBSCRIPTED
            .matcher(plain)
            .replaceAll(
                name -> {
                  String index = name.group(2).replaceAll("[_{} \\\\$]", "");
                  // In x_{i,1}, the number tells x1 from x2.
                  String number = index.replaceFirst("^[ij],?(\\d)$|^(\\d),?[ij]$|.*", "$1$2");
                  return index.matches("\\d+|[a-z]{3,}|[xyzABC]")
                      ? name.group(1) + index
                      : name.group(1) + number + "[" + (number.isEmpty() ? index : "i") + "]";
                });
    return bare(plain);
  }

  static String bare(String text) {
    return text.replaceAll("\\\\[()\\[\\]]|(?<!')[${}\\\\]|[${}\\\\](?!')", "")
        .replaceAll(" +", " ")
        .strip();
  }

  private static String sequence(MatchResult run) {
    String name = run.group(1);
    return switch (run.group(3)) {
      case "" -> name + "[" + lastIndex(run.group(2)) + ".." + lastIndex(run.group(4)) + "]";
      case "+" -> "sum(" + name + "[i])";
      default -> name + "[i] " + run.group(3) + " " + name + "[i+1]";
    };
  }

  private static String lastIndex(String subscript) {
    return subscript
        .replaceAll("[_{} ]", "")
        .replaceFirst(".*,", "")
        .replaceFirst("^(?:[ij1]|[A-Z])(?=[A-Za-z]$)|^[ij1A-Z](?=1$)", "");
  }
}
