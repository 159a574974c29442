package dev.upsolve.judge.format;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one attempt at an input. Structures are laid out when their block begins. */
final class Generator extends InputWriter {
  private static final int ITEM_TRIES = 12;
  private static final int MOST_RETRIES = 30_000;
  private static final int DRAWS = 24;
  private static final int NEIGHBOURS = 6;

  private final Choices choices;
  private final Sizes sizes;
  private final Style common;
  private final @Nullable Drawer[] drawers;

  // For each name: what its block has in store for it, and what it must differ from.
  private final Map<Name, List<?>> laidOut = new HashMap<>();
  private final IdentityHashMap<Structure, Set<Object>> seen = new IdentityHashMap<>();

  private int retried;

  Generator(Plan plan, Scale scale, Choices choices) {
    super(plan);
    this.choices = choices;
    sizes = new Sizes(plan, values, scale, choices);
    common =
        scale.magnitude() == Scale.Magnitude.EVERY
            ? Style.UNIFORM
            : choices.among(
                List.of(
                    Style.UNIFORM,
                    Style.UNIFORM,
                    Style.SCALED,
                    Style.NARROW,
                    Style.NEAR_THE_TOP,
                    Style.BOTH_ENDS,
                    Style.REPEATING));
    drawers = new Drawer[plan.symbols.fields.size()];
  }

  @Override
  void items(Block block, int stated) throws DeadEnd, FormatException {
    int count = block.isOpenEnded() ? sizes.choose(block) : stated;
    values.begin(block, count);
    if (sizes.repetitions(block) > Values.MOST_VALUES) {
      throw tooLarge(block.line);
    }
    List<Structure> structures = plan.at(block).structures;
    for (Structure structure : structures) {
      structure.names().forEach(laidOut::remove);
      if (structure.form() == Structure.Form.DISTINCT) {
        seen.put(structure, new HashSet<>());
      }
    }
    // A lone array of numbers has nothing to take back that another draw would not mend.
    boolean retries = block.form != Block.Form.ARRAY && block.form != Block.Form.WHOLE;
    for (int index = 0; index < count; index++) {
      if (retries) {
        tryItem(block, index);
      } else {
        item(block, index, 0);
      }
      for (int i = 0; i < structures.size(); i++) {
        Structure structure = structures.get(i);
        if (structure.form() == Structure.Form.DISTINCT
            && values.hasAny(structure.first(), block)) {
          requireNonNull(seen.get(structure)).add(structure.presentKey(values));
        }
      }
    }
  }

  /** Late in a long block a dead end costs much, so it is worth more tries. */
  private void tryItem(Block block, int index) throws DeadEnd, FormatException {
    int[] mark = values.mark();
    int length = out.length();
    for (int tries = 1; ; tries++) {
      try {
        item(block, index, block.form == Block.Form.ONE_OF ? choices.below(block.body.size()) : 0);
        return;
      } catch (DeadEnd stuck) {
        if (tries >= ITEM_TRIES + Math.min(index, 1000)
            || ++retried > MOST_RETRIES
            || values.steps() > Values.MOST_VALUES / 4) {
          throw stuck;
        }
        values.goBack(mark);
        out.setLength(length);
        // The styles of this input may be what is in the way.
        block.fields().forEach(field -> drawers[field.id()] = null);
      }
    }
  }

  @Override
  Object value(Node.Field field) throws DeadEnd, FormatException {
    Name name = field.name();
    Range range =
        name.kind instanceof Kind.Words
            ? new Range(BigDecimal.ZERO, BigDecimal.ZERO)
            : plan.range(field, values);
    Object first;
    if (plan.at(name.holder()).structures.isEmpty()) {
      first = draw(field, nonEmpty(range, field), false);
    } else {
      Structured structured = new Structured(plan, values, choices);
      range = nonEmpty(structured.narrowed(name, range), field);
      if (!laidOut.containsKey(name)) {
        Range whole = range;
        laidOut.putAll(structured.layOut(field, range, () -> draw(field, whole, false)));
      }
      List<?> store = laidOut.getOrDefault(name, List.of());
      first = store.isEmpty() ? draw(field, range, false) : store.get(values.index(name.holder()));
      first = first instanceof BigDecimal number ? range.clamp(number) : first;
    }
    return isAllowed(field, first, range) ? first : another(field, first, range);
  }

  private Range nonEmpty(Range range, Node.Field field) throws DeadEnd {
    if (range.isEmpty()) {
      throw new DeadEnd(
          plan.at(field).bounds.stream().mapToInt(Bound::line).max().orElse(field.name().line));
    }
    return range;
  }

  private Object draw(Node.Field field, Range range, boolean plainly) throws FormatException {
    Drawer drawer = drawers[field.id()];
    if (drawer == null) {
      drawer = new Drawer(field, sizes, common);
      drawers[field.id()] = drawer;
    }
    return drawer.draw(range, plainly, new Quotas(plan, field.name(), values));
  }

  /** Looks near a value that a filter refuses, then elsewhere, and in the end everywhere. */
  private Object another(Node.Field field, Object refused, Range range)
      throws DeadEnd, FormatException {
    int line = broken(field, refused).map(Condition::line).orElse(field.name().line);
    for (int tries = 0; tries < DRAWS; tries++) {
      Object drawn =
          tries == 0 && !plan.at(field).filters.isEmpty() ? refused : draw(field, range, true);
      for (Object candidate :
          drawn instanceof BigDecimal number ? near(field, number) : List.of(drawn)) {
        values.spend(1, line);
        if (isAllowed(field, candidate, range)) {
          return candidate;
        }
      }
    }
    if (refused instanceof BigDecimal number) {
      Iterator<BigDecimal> rest = everywhere(field.name(), number, range).iterator();
      while (rest.hasNext()) {
        BigDecimal candidate = rest.next();
        values.spend(1, line);
        if (isAllowed(field, candidate, range)) {
          return candidate;
        }
      }
    }
    throw new DeadEnd(line);
  }

  /** Returns a value, the nearest with each remainder that a rule demands, and its neighbours. */
  private List<BigDecimal> near(Node.Field field, BigDecimal value) {
    List<BigDecimal> near = new ArrayList<>(List.of(value));
    for (Condition filter : plan.at(field).filters) {
      for (Comparison link :
          filter.plain().stream().flatMap(l -> Stream.of(l, l.mirrored())).toList()) {
        if (filter.each().isEmpty()
            && link.left() instanceof Expr.Binary rest
            && rest.operator() == Operator.MODULO
            && rest.left().equals(new Expr.Use(field.name()))
            && !rest.right().uses(field.name())
            && !link.right().uses(field.name())) {
          BigDecimal modulus = rest.right().in(values);
          BigDecimal below =
              value.subtract(Numbers.modulo(value.subtract(link.right().in(values)), modulus));
          near.addAll(List.of(below, below.add(modulus)));
        }
      }
    }
    for (int step = 1; step <= NEIGHBOURS && !plan.at(field).filters.isEmpty(); step++) {
      near.add(
          value.add(
              field
                  .name()
                  .step()
                  .multiply(BigDecimal.valueOf(step % 2 == 0 ? step / 2 : -step / 2 - 1))));
    }
    near.replaceAll(number -> number.setScale(field.name().places(), RoundingMode.DOWN));
    return near;
  }

  /** Halves the way to each end, and then counts on from the value for as long as its block is. */
  private Stream<BigDecimal> everywhere(Name name, BigDecimal value, Range range) {
    BigDecimal two = BigDecimal.valueOf(2);
    Stream<BigDecimal> halving =
        Stream.of(range.low(), range.high())
            .flatMap(
                end ->
                    Stream.concat(
                        Stream.iterate(value, v -> range.clamp(Numbers.ratio(v.add(end), two)))
                            .limit(Long.SIZE),
                        Stream.of(end)));
    Stream<BigDecimal> counting =
        Stream.iterate(
                range.clamp(value),
                v -> v.compareTo(range.high()) < 0 ? v.add(name.step()) : range.low())
            .limit(
                Math.min(
                    Numbers.toInt(range.high().subtract(range.low()).movePointRight(name.places()))
                        + 1L,
                    values.index(name.holder()) + 200L));
    return Stream.concat(halving.toList().stream(), counting);
  }

  private boolean isAllowed(Node.Field field, Object value, Range range) throws FormatException {
    Name name = field.name();
    Plan.AtBlock block = plan.at(name.holder());
    if ((value instanceof BigDecimal number && !range.holds(number))
        || broken(field, value).isPresent()) {
      return false;
    } else if (!block.quotas.isEmpty()
        && !(name.kind instanceof Kind.Letters)
        && !new Quotas(plan, name, values).allows(value)) {
      return false;
    }
    boolean isNew = true;
    for (int i = 0; isNew && i < block.structures.size(); i++) {
      Structure structure = block.structures.get(i);
      if (structure.form() == Structure.Form.DISTINCT && structure.last().equals(name)) {
        values.assume(name, value);
        isNew = !requireNonNull(seen.get(structure)).contains(structure.presentKey(values));
        values.stopAssuming(name);
      }
    }
    return isNew;
  }
}
