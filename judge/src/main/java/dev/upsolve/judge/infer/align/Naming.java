package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.infer.layout.Weight;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pairs a segment's names with its variables, in their order, at the least cost. */
final class Naming {
  private static final int SMALL_ALPHABET = 4;

  private final LineFit fit;
  private final List<Segment.Candidate> candidates;
  private final List<Variable> free;

  Naming(LineFit fit) {
    this.fit = fit;
    free =
        fit.variables().stream()
            .filter(variable -> !fit.names().containsKey(variable) && !variable.isAlternative())
            .toList();
    candidates = fit.segment().candidates().stream().filter(this::isNew).toList();
  }

  /** A name may be used again once the list that it belonged to is over, or with an index. */
  private boolean isNew(Segment.Candidate candidate) {
    Mention mention = candidate.mention();
    return fit.names().entrySet().stream()
        .filter(known -> known.getValue().name().equals(mention.name()))
        .allMatch(
            known ->
                candidate.sureness() > 0.6
                    && !free.isEmpty()
                    && !fit.variables().contains(known.getKey())
                    && (known.getKey().isRepeated()
                        ? !known.getKey().isKnownAt(free.get(0))
                            && (!mention.isIndexed() || !known.getKey().isArray())
                        : mention.isIndexed()));
  }

  /** Names the variables, and returns the cost. */
  double cost() {
    long alternatives = fit.variables().stream().filter(Variable::isAlternative).count();
    if (alternatives > 0 && free.isEmpty()) {
      // Their names are found later, since each has its own.
      return Weight.NAME_FITS.cost
          * candidates.stream().limit(alternatives).mapToDouble(Segment.Candidate::sureness).sum();
    }
    double[][] least = new double[candidates.size() + 1][free.size() + 1];
    for (int name = candidates.size() - 1; name >= 0; name--) {
      for (int value = free.size(); value >= 0; value--) {
        least[name][value] = leftOver(candidates.get(name)) + least[name + 1][value];
        if (value < free.size()) {
          least[name][value] =
              Math.min(
                  Math.min(least[name][value], least[name][value + 1]), paired(name, value, least));
        }
      }
    }
    assign(least);
    return least[0][0];
  }

  private void assign(double[][] least) {
    Map<Variable, Mention> chosen = new LinkedHashMap<>();
    int name = 0;
    int value = 0;
    while (name < candidates.size() && value < free.size()) {
      if (least[name][value] >= paired(name, value, least)) {
        chosen.put(free.get(value++), candidates.get(name++).mention());
      } else if (least[name][value] >= least[name][value + 1]) {
        value++;
      } else {
        name++;
      }
    }
    fit.names().putAll(chosen);
  }

  private double paired(int name, int value, double[][] least) {
    return costOf(candidates.get(name), free.get(value)) + least[name + 1][value + 1];
  }

  private double leftOver(Segment.Candidate candidate) {
    boolean isKnown =
        fit.names().values().stream()
            .anyMatch(known -> known.name().equals(candidate.mention().name()));
    return Weight.NAME_LEFT_OVER.when(
            !isKnown
                && !(candidate.isList() && fit.variables().stream().anyMatch(Variable::isRepeated)))
        * candidate.sureness()
        * candidate.sureness();
  }

  private double costOf(Segment.Candidate candidate, Variable variable) {
    Mention mention = candidate.mention();
    if (isALetter(mention, variable)
        || isItsLength(mention, variable)
        || breaksABound(mention, variable)) {
      return Weight.OUT_OF_BOUNDS.cost;
    }
    double cost =
        Weight.NAME_FITS.cost * candidate.sureness()
            + Weight.NAMED_IN_PLACE.when(isLastOfBoth(mention, variable));
    Optional<Formula> count = fit.description().countOf(mention);
    if (count.isPresent() && !(variable.isText() && !variable.isArray())) {
      return cost + costOfCount(count.get(), variable);
    } else if (mention.isIndexed() || candidate.isList()) {
      return cost
          + Weight.WRONG_SORT.when(
              !variable.isText()
                  && (!variable.isRepeated() || (variable.counts && !countsItsOwnLine(variable))));
    }
    return cost
        + Weight.WRONG_SORT.when(variable.isArray()) * 0.4
        + Weight.WRONG_SORT.when(mention.name().matches("[ij]") && candidate.sureness() < 0.5);
  }

  /** The k[i] of "k[i], followed by k[i] values" is one of a list, though it is a size. */
  private boolean countsItsOwnLine(Variable size) {
    return size.line.variables.stream()
        .anyMatch(array -> array.isArray() && array.name.block.count.uses(size.name));
  }

  private double costOfCount(Formula count, Variable variable) {
    // The count may be on this very line, and have no name yet.
    LineFit trial =
        new LineFit(
            fit.description(),
            fit.layout(),
            fit.segment(),
            fit.lines(),
            new HashMap<>(fit.names()));
    if (variable.count().filter(own -> trial.counts(count, own)).isPresent()) {
      return Weight.STATED_COUNT.cost;
    }
    boolean mayBeDigits =
        !variable.isArray() && variable.column.isDigits() && variable.column.longest > 2;
    return Weight.WRONG_SORT.when(!mayBeDigits) * 2;
  }

  /** Whether the samples would break a bound, if the variable had this name. */
  private boolean breaksABound(Mention mention, Variable variable) {
    Description.Limits stated = fit.description().limitsOf(mention);
    return stated
            .most()
            .filter(
                most ->
                    variable.greatest().compareTo(most) > 0
                        || (variable.isText() && !variable.column.isDigits()))
            .isPresent()
        || stated.least().filter(least -> variable.least().compareTo(least) < 0).isPresent();
  }

  /** In "its start, its end and its cost c", the one name is the last value's. */
  private boolean isLastOfBoth(Mention mention, Variable variable) {
    List<Variable> line = variable.line.variables;
    List<List<Mention>> things = fit.description().thingsIn(fit.segment());
    return things.size() == line.size()
        && variable.equals(line.get(line.size() - 1))
        && things.get(things.size() - 1).contains(mention);
  }

  /** In "N integers", N may stand nowhere in the input. */
  private boolean isItsLength(Mention mention, Variable variable) {
    return variable.isArray()
        && variable.name.block.isOpenEnded()
        && fit.segment().items().stream()
            .anyMatch(count -> count.bareName().equals(Optional.of(mention)));
  }

  /** A letter of a small alphabet is not a name. */
  private boolean isALetter(Mention mention, Variable variable) {
    return mention.name().length() == 1
        && !mention.isIndexed()
        && fit.description().boundsOf(mention).isEmpty()
        && variable.line.variables.stream()
            .anyMatch(
                text ->
                    text.isText()
                        && (text.column.longest == 1
                            || text.column.letters.cardinality() <= SMALL_ALPHABET)
                        && text.column.letters.get(mention.name().charAt(0)));
  }
}
