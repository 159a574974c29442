package dev.upsolve.judge.format;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.edit.Passes;
import dev.upsolve.judge.format.generate.InputMaker;
import dev.upsolve.judge.format.generate.SmallCases;
import dev.upsolve.judge.format.plan.Dimensions;
import dev.upsolve.judge.format.plan.OuterBounds;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.read.InputReader;
import dev.upsolve.judge.format.syntax.ExprParser;
import dev.upsolve.judge.format.syntax.Lexer;
import dev.upsolve.judge.format.tree.Dimension;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.shrink.Neighbour;
import dev.upsolve.judge.work.Deadline;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A description of a problem's input, in the format language. Immutable and thread-safe. */
public final class Format implements FormatSimplifier {
  /** The most characters that a format may have. */
  public static final int MOST_CHARACTERS = 1 << 16;

  private final String source;
  private final Plan plan;
  private final NavigableMap<Integer, String> rules;

  // Most formats that inference tries never generate anything.
  private volatile @Nullable InputMaker maker;

  private Format(String source, Plan plan, NavigableMap<Integer, String> rules) {
    this.source = source;
    this.plan = plan;
    this.rules = rules;
  }

  /** Reads a format. */
  public static Format parse(String source) throws FormatException {
    return parse(source, Deadline.NEVER);
  }

  static Format parse(String source, Deadline cutoff) throws FormatException {
    if (source.length() > MOST_CHARACTERS) {
      throw new FormatException(1, "a format may have at most " + MOST_CHARACTERS + " characters");
    }
    FormatParser parser = new FormatParser(source);
    return new Format(source, parser.parse(cutoff), parser.texts);
  }

  @Override
  public Format format() {
    return this;
  }

  /** Returns the same format, which at a cut-off gives up making or changing an input. */
  public Format until(Deadline cutoff) throws FormatException {
    return parse(source, cutoff);
  }

  /** Returns the way to put many cases in one input, if it is laid out as cases are. */
  public Optional<Packing> packing() {
    return Packing.of(this, plan);
  }

  /** Starts to enumerate its small inputs. */
  public SmallCases smallCases() {
    return new SmallCases(plan, readsBack());
  }

  /** Returns the same format, in which some names go no higher than these. */
  public Format capped(Map<Reach.Measure, Decimal> caps) throws FormatException {
    StringBuilder text =
        new StringBuilder(toString()).append(rules.isEmpty() && !caps.isEmpty() ? "where\n" : "");
    caps.forEach((measure, cap) -> text.append("  " + measure + " <= " + cap + "\n"));
    return parse(text.toString(), plan.symbols.cutoff);
  }

  /** Returns the measures by which an input is large in one way, in the order of the layout. */
  public List<Reach.Measure> measuresOf(Dimension dimension) {
    return Dimensions.of(plan, dimension);
  }

  /** Returns the text that it was read from. */
  public String source() {
    return source;
  }

  /** Throws at the first thing in an input that is not exactly as a judge would send it. */
  public void validate(String input) throws FormatException {
    reader(input, InputReader.Purpose.VALIDATE).read();
  }

  /** Whether {@link #validate} takes an input. */
  public boolean accepts(String input) {
    try {
      validate(input);
      return true;
    } catch (FormatException refused) {
      return false;
    }
  }

  /** Returns an input as it is if that is exact, and otherwise with its spare white space gone. */
  public String tidied(String input) {
    return accepts(input) ? input : withoutSpareSpace(input);
  }

  /**
   * Returns an input with single spaces, none at the ends of lines, and no blank lines at its end.
   */
  public static String withoutSpareSpace(String input) {
    StringBuilder tidy = new StringBuilder(input.length() + 1);
    boolean pending = false;
    for (int i = 0; i < input.length(); i++) {
      char next = input.charAt(i);
      if (next == ' ' || next == '\t' || next == '\r' || next == '\u00A0') {
        pending = !tidy.isEmpty() && tidy.charAt(tidy.length() - 1) != '\n';
      } else {
        tidy.append(pending && next != '\n' ? " " : "").append(next);
        pending = false;
      }
    }
    return tidy.toString().stripTrailing() + "\n";
  }

  /** Returns the value of a formula with no names in it, such as 2*10^5. */
  public static Optional<BigDecimal> valueOf(String formula) {
    try {
      Lexer tokens = new Lexer(formula, 1);
      Expr value = new ExprParser(tokens, new Symbols()).expression().map(leaf -> leaf);
      tokens.expectEnd();
      return value instanceof Expr.Constant constant
          ? Optional.of(constant.value().toBigDecimal())
          : Optional.empty();
    } catch (FormatException notConstant) {
      return Optional.empty();
    }
  }

  /** Returns a text as a format writes it. */
  public static String quote(String text) {
    return Text.quote(text);
  }

  private InputReader reader(String input, InputReader.Purpose purpose) {
    return new InputReader(plan, line -> rules.getOrDefault(line, ""), input, purpose);
  }

  /** Returns how far an input goes, whatever the rules say; or nothing if it has another layout. */
  public Optional<Reach> reachOf(String input) {
    return measure(input).or(() -> measure(withoutSpareSpace(input)));
  }

  private Optional<Reach> measure(String input) {
    try {
      InputReader reader = reader(input, InputReader.Purpose.MEASURE);
      reader.read();
      return Optional.of(reader.reach());
    } catch (FormatException foreign) {
      return Optional.empty();
    }
  }

  /** Returns how far the rules let each name go. */
  public Reach bounds() {
    return OuterBounds.of(plan);
  }

  /** Returns an input whose counts are as near to a size as the rules allow. */
  public String generate(long seed, int size) throws FormatException {
    return generate(seed, new Scale(size, Scale.Magnitude.ANY, true));
  }

  /** Returns an input. The same arguments always give the same one. */
  public String generate(long seed, Scale scale) throws FormatException {
    return generate(seed, Recipe.of(scale));
  }

  /** Returns an input of a recipe, as far as the rules allow one. */
  public String generate(long seed, Recipe recipe) throws FormatException {
    InputMaker known = maker;
    if (known == null) {
      known = new InputMaker(plan, readsBack());
      maker = known;
    }
    return known.make(seed, recipe);
  }

  /** Writing checks every rule, so only a layout that could be misread needs to be read back. */
  private Predicate<String> readsBack() {
    return plan.isUnambiguous() ? input -> true : this::accepts;
  }

  @Override
  public List<Pass> passes(String input) {
    return parsed(input).<List<Pass>>map(all -> all).orElse(List.of());
  }

  /** Returns the pass that drops some of an input's cases, and changes nothing in the others. */
  public Pass fewerCases(String input) {
    return parsed(input).map(Passes::fewerCases).orElse(Pass.of(List.of()));
  }

  /** Returns how many cases an input has, or 0 if it is not laid out as cases are. */
  public int casesIn(String input) {
    return parsed(input).map(Passes::cases).orElse(0);
  }

  /** Returns the inputs that are one small change from a short one. */
  public List<Neighbour> neighboursOf(String input) {
    return parsed(input).map(all -> all.neighboursOf(input)).orElse(List.of());
  }

  private Optional<Passes> parsed(String input) {
    return parsedExactly(input).or(() -> parsedExactly(withoutSpareSpace(input)));
  }

  private Optional<Passes> parsedExactly(String input) {
    try {
      return Optional.of(
          new Passes(plan, reader(input, InputReader.Purpose.EDIT).read(), readsBack()));
    } catch (FormatException foreign) {
      return Optional.empty();
    }
  }

  @Override
  public String plainLetters() {
    return plan.symbols.names.stream()
        .map(
            name ->
                name.kind instanceof Kind.Letters letters && !letters.alphabet().matches(".*\\d.*")
                    ? letters.alphabet()
                    : "")
        .collect(joining());
  }

  /** Returns it in a standard spelling, without its comments. */
  @Override
  public String toString() {
    return plan.whole
        + (rules.isEmpty() ? "" : "where\n" + String.join("\n", rules.values()).indent(2));
  }
}
