package dev.upsolve.judge.format;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.plan.Planner;
import dev.upsolve.judge.format.rules.Rules;
import dev.upsolve.judge.format.syntax.ConditionParser;
import dev.upsolve.judge.format.syntax.Declaration;
import dev.upsolve.judge.format.syntax.ExprParser;
import dev.upsolve.judge.format.syntax.LayoutParser;
import dev.upsolve.judge.format.syntax.Lexer;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.StatedBounds;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.work.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Reads a whole format: first the kinds of its names, then its layout, its comparisons and its
 * other rules.
 */
final class FormatParser {
  /** Each rule as it prints, by its line. */
  final NavigableMap<Integer, String> texts = new TreeMap<>();

  private final List<LayoutParser.Row> layout = new ArrayList<>();
  private final List<Lexer> ruleLines = new ArrayList<>();

  FormatParser(String source) throws FormatException {
    boolean inRules = false;
    int number = 0;
    for (String line : source.replaceFirst("^\uFEFF", "").lines().toList()) {
      Lexer tokens = new Lexer(line, ++number);
      if (!inRules && tokens.skips("where")) {
        inRules = true;
        tokens.skips(":");
        tokens.expectEnd();
      } else if (inRules && !tokens.isAt(Lexer.Type.END)) {
        ruleLines.add(tokens);
      } else if (!tokens.isAt(Lexer.Type.END)) {
        layout.add(
            new LayoutParser.Row(
                line.replaceFirst("(?s)\\H.*", "").replaceAll("[^\t]", " "), tokens));
      }
    }
  }

  Plan parse(Deadline cutoff) throws FormatException {
    Map<String, Declaration> kinds = kinds();
    Symbols symbols =
        new Symbols(
            Stream.concat(Declaration.FUNCTIONS.stream(), Rules.words().stream()).toList(), cutoff);
    Block whole = new LayoutParser(symbols, layout, kinds).parse();
    for (Declaration declaration : kinds.values()) {
      if (!symbols.find(declaration.name(), declaration.line()).kind.equals(declaration.kind())) {
        throw new FormatException(declaration.line(), "a counter is always an integer");
      }
    }
    try {
      List<Condition> conditions = new ArrayList<>();
      List<Lexer> calls = new ArrayList<>();
      for (Lexer line : ruleLines) {
        if (Rules.isAt(line)) {
          calls.add(line);
        } else if (!texts.containsKey(line.line)) {
          texts.put(
              line.line, new ConditionParser(new ExprParser(line, symbols)).parseInto(conditions));
        }
      }
      StatedBounds stated = new StatedBounds(conditions);
      return Planner.plan(symbols, whole, stated, Rules.parse(calls, symbols, stated, texts));
    } catch (ArithmeticException undefined) {
      throw new FormatException(
          texts.isEmpty() ? 1 : texts.firstKey(),
          "the rules divide by 0, or need a number of over " + Decimal.MOST_DIGITS + " digits");
    }
  }

  private Map<String, Declaration> kinds() throws FormatException {
    Map<String, Declaration> kinds = new LinkedHashMap<>();
    for (Lexer line : ruleLines) {
      if (Declaration.isAt(line)) {
        Declaration declaration = Declaration.parse(line);
        if (kinds.put(declaration.name(), declaration) != null) {
          throw line.error(declaration.name() + " has been given a kind already");
        }
        texts.put(line.line, declaration.text());
      }
    }
    for (Lexer line : ruleLines) {
      Rules.kindFrom(line).ifPresent(implied -> kinds.putIfAbsent(implied.name(), implied));
    }
    return kinds;
  }
}
