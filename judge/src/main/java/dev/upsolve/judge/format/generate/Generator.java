package dev.upsolve.judge.format.generate;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes one attempt at an input. */
final class Generator extends InputWriter {
  private static final int ITEM_TRIES = 12;
  private static final int MOST_RETRIES = 30_000;
  private static final int DRAWS = 24;

  private final List<Role> roles;
  private final Drawing drawing;
  private final Choices choices;
  private final @Nullable Drawer[] drawers;
  private int retried;

  Generator(Plan plan, List<Role> roles, Recipe recipe, Choices choices) {
    super(plan);
    this.roles = roles;
    this.choices = choices;
    drawing = Drawing.of(plan, values, recipe, choices);
    drawers = new Drawer[roles.size()];
  }

  long steps() {
    return values.steps();
  }

  @Override
  protected void block(Block block, int stated) throws DeadEnd, FormatException {
    Sizes sizes = new Sizes(drawing);
    int count = block.isOpenEnded() ? sizes.choose(block) : stated;
    if (block.parent != null && count * sizes.repetitions(block.parent) > Values.MOST_VALUES) {
      throw tooLarge(block.line);
    }
    Function<ListRule, Steering> steering =
        rule ->
            rule.construct(
                new Construction(
                    count,
                    plan.at(block).rules,
                    plan,
                    values,
                    choices,
                    drawing.recipe().shape(),
                    this::drawFor));
    // A lone array of numbers has nothing to take back that another draw would not mend.
    if ((block.isArray() && block.form != Block.Form.UNTIL) || block.form == Block.Form.WHOLE) {
      items(block, count, steering, index -> item(block, index, 0));
    } else {
      int[] mark = new int[plan.symbols.names.size()];
      items(block, count, steering, index -> tryItem(block, index, mark));
    }
  }

  /** Late in a long block a dead end costs much, so it is worth more tries. */
  private void tryItem(Block block, int index, int[] mark) throws DeadEnd, FormatException {
    values.mark(mark);
    int length = out.length();
    for (int tries = 1; ; tries++) {
      try {
        item(block, index, block.form == Block.Form.ONE_OF ? alternative(block, tries) : 0);
        return;
      } catch (DeadEnd stuck) {
        // Another alternative is no setback, however often it is needed.
        retried += block.form == Block.Form.ONE_OF && tries < ITEM_TRIES ? 0 : 1;
        if (tries >= ITEM_TRIES + Math.min(index, 1000)
            || retried > MOST_RETRIES
            || (tries > 2 && values.steps() > Values.MOST_VALUES / 4)) {
          throw stuck;
        }
        values.goBack(mark);
        out.setLength(length);
        // The styles of this input may be what is in the way.
        block.fields().forEach(field -> drawers[field.id()] = null);
      }
    }
  }

  /**
   * Under a shape the alternatives run as the values do: all the first, all the last, or each in
   * its turn.
   */
  private int alternative(Block block, int tries) {
    Block list = requireNonNull(block.parent);
    Optional<Shape> shape =
        drawing.recipe().shape().filter(known -> tries == 1 && known.values().isOrderly());
    return shape.isEmpty()
        ? choices.below(block.body.size())
        : shape
            .get()
            .values()
            .placeAt(values.index(list), values.count(list), block.body.size(), choices);
  }

  @Override
  protected Value value(Node.Field field, Range range) throws DeadEnd, FormatException {
    Value first = proposed(field.name(), range);
    first =
        shaped(
            field,
            first != null ? first : drawer(field).draw(range, values.index(field.name().holder())),
            range);
    boolean isFree = roles.get(field.id()).isFree;
    return (isFree ? rulesAllow(field.name(), first) : isAllowed(field, first, range))
        ? first
        : another(field, first, range);
  }

  private Value drawFor(Name name, Range range, int item) throws FormatException {
    return drawer(plan.fieldOf(name)).draw(range, item);
  }

  private Drawer drawer(Node.Field field) {
    Drawer drawer = drawers[field.id()];
    if (drawer == null) {
      drawer = new Drawer(roles.get(field.id()), drawing);
      drawers[field.id()] = drawer;
    }
    return drawer;
  }

  private Value shaped(Node.Field field, Value drawn, Range range) throws FormatException {
    List<ValueRule> rules = plan.at(field).rules;
    Value value = drawn;
    for (int i = 0; i < rules.size(); i++) {
      value = rules.get(i).construct(value, range, values, choices);
    }
    return value;
  }

  /** Looks near a value that a filter refuses, then elsewhere, and in the end everywhere. */
  private Value another(Node.Field field, Value refused, Range range)
      throws DeadEnd, FormatException {
    int line = broken(field, refused).map(Condition::line).orElse(field.name().line);
    Candidates candidates = new Candidates(field, plan.at(field).filters, range, values);
    for (int tries = 0; tries <= DRAWS; tries++) {
      Value drawn = tries == 0 || tries == DRAWS ? refused : drawer(field).drawPlainly(range);
      Iterator<? extends Value> some =
          tries < DRAWS ? candidates.near(drawn) : candidates.everywhere(drawn);
      while (some.hasNext()) {
        Value candidate = shaped(field, some.next(), range);
        values.spend(1, line);
        if (isAllowed(field, candidate, range)) {
          return candidate;
        }
      }
    }
    throw new DeadEnd(line);
  }

  private boolean isAllowed(Node.Field field, Value value, Range range) throws FormatException {
    Name name = field.name();
    return (name.kind instanceof Kind.Words || range.holds(value.size()))
        && broken(field, value).isEmpty()
        && (name.kind instanceof Kind.Letters || Quotas.of(plan, name, values).allows(value))
        && rulesAllow(name, value);
  }

  /** Returns the first filter that a value would break. */
  private Optional<Condition> broken(Node.Field field, Value value) throws FormatException {
    List<Condition> filters = plan.at(field).filters;
    if (filters.isEmpty()) {
      return Optional.empty();
    }
    values.assume(field.name(), value);
    try {
      for (Condition filter : filters) {
        if (!filter.holds(values)) {
          return Optional.of(filter);
        }
      }
      return Optional.empty();
    } finally {
      values.stopAssuming(field.name());
    }
  }
}
