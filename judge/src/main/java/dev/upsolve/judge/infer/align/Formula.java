package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.format.syntax.ExprParser;
import dev.upsolve.judge.format.syntax.Lexer;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Decimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A statement's formula, over the statement's own names. */
public record Formula(Expr value, Map<Name, Mention> mentions) {
  private static final Set<String> FUNCTIONS = Set.of("min", "max", "abs", "sum");
  private static final Pattern BARS = Pattern.compile("\\|([^|]+)\\|");
  private static final Pattern SIDE_BY_SIDE =
      Pattern.compile("(?<=[\\d)\\]])(?=[A-Za-z(])|(?<=\\b[A-Za-z])(?=\\()");
  private static final Pattern SPELLING = Pattern.compile("[\\w\\[\\]().,|+*/^ -]{1,80}");

  /** Reads one, unless the text is anything else. */
  public static Optional<Formula> of(String text) {
    if (!SPELLING.matcher(text).matches()) {
      return Optional.empty();
    }
    List<Mention> mentions = new ArrayList<>();
    String unbarred = BARS.matcher(text).replaceAll("abs($1)").replace(" (", "(");
    String plain =
        Mention.PATTERN
            .matcher(unbarred)
            .replaceAll(
                found -> {
                  if (FUNCTIONS.contains(found.group()) && unbarred.startsWith("(", found.end())) {
                    return "$0";
                  }
                  mentions.add(Mention.of(found));
                  return "(_" + mentions.size() + ")";
                });
    // In "where -5 ≤ x", the word is no name.
    if (!text.strip().matches("\\w+")
        && mentions.stream()
            .anyMatch(
                word ->
                    !word.isIndexed()
                        && word.name().matches("(?!min$|max$)[A-Za-z][a-z]{2,}|or|i[nsf]|to|of"))) {
      return Optional.empty();
    }
    try {
      Symbols symbols = new Symbols();
      Block list = symbols.newBlock(Block.Form.COUNTED, null, 0);
      Map<Name, Mention> names = new LinkedHashMap<>();
      for (Mention mention : mentions) {
        names.put(symbols.newField("_" + (names.size() + 1), list, 0).name(), mention);
      }
      Lexer tokens = new Lexer(SIDE_BY_SIDE.matcher(plain).replaceAll("*"), 0);
      Expr value = new ExprParser(tokens, symbols).expression().map(leaf -> leaf);
      tokens.expectEnd();
      return Optional.of(new Formula(value, names));
    } catch (FormatException | ArithmeticException other) {
      return Optional.empty();
    }
  }

  /** Returns how many whole numbers there are from one to another. */
  static Optional<Formula> span(String first, String last) {
    return of("(" + last + ")-(" + first + ")+1");
  }

  /** Returns its value, if it has no names. */
  public Optional<Decimal> constant() {
    return value instanceof Expr.Constant constant
        ? Optional.of(constant.value())
        : Optional.empty();
  }

  /** Returns its name, if it is just one, perhaps between bars. */
  public Optional<Mention> bareName() {
    return (value instanceof Expr.Absolute bars ? bars.inner() : value) instanceof Expr.Use use
        ? Optional.ofNullable(mentions.get(use.name()))
        : Optional.empty();
  }

  /**
   * Returns it with each name replaced, unless one has no replacement. Two letters may be a
   * product.
   */
  public Optional<Expr> with(Function<Mention, Optional<Expr>> meaning) {
    Map<Name, Expr> meanings = new HashMap<>();
    mentions.forEach(
        (name, mention) ->
            meaning
                .apply(mention)
                .or(() -> product(mention, meaning))
                .ifPresent(known -> meanings.put(name, known)));
    try {
      return meanings.size() < mentions.size()
          ? Optional.empty()
          : Optional.of(replaced(value, meanings));
    } catch (ArithmeticException undefined) {
      return Optional.empty();
    }
  }

  private static Optional<Expr> product(Mention both, Function<Mention, Optional<Expr>> meaning) {
    List<Mention> factors = both.factors();
    return factors.isEmpty()
        ? Optional.empty()
        : meaning
            .apply(factors.get(0))
            .flatMap(first -> meaning.apply(factors.get(1)).map(first::times));
  }

  private static Expr replaced(Expr formula, Map<Name, Expr> meanings) {
    return formula.map(
        leaf ->
            leaf instanceof Expr.Aggregate all
                ? new Expr.Aggregate(
                    all.fold(),
                    replaced(all.term(), meanings),
                    all.counted(),
                    all.block(),
                    all.running())
                : leaf instanceof Expr.Use use ? meanings.getOrDefault(use.name(), leaf) : leaf);
  }
}
