package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Description;
import dev.upsolve.judge.infer.claims.BoundClaims;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.DraftText;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.statement.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the rules of one layout, and gives formats that assume more or less beyond them. */
public final class Drafter {
  private final Draft draft;
  private final Optional<Statement> statement;

  /** It names the layout's variables and settles their kinds, so a layout serves only once. */
  public Drafter(
      Layout layout, List<String> samples, Optional<Description> description, Alignment alignment) {
    alignment.names().forEach((variable, mention) -> layout.rename(variable.name, mention.name()));
    layout.nameTheRest();
    draft = new Draft(layout, samples);
    statement = description.map(page -> new Statement(page, layout, alignment));
    new Kinds(draft).declare();
    new Calendars(draft).addClocks();
    if (statement.isPresent()) {
      addStated(statement.get());
    } else {
      Edges.addTrees(draft, Origin.SAMPLES);
      addShapes();
    }
    new Kinds(draft).narrow();
  }

  private void addShapes() {
    Sizes.addLengths(draft);
    new Indices(draft, statement).addOthers();
  }

  /** The surer a way of bounding, the earlier it comes. The later ones get only what is left. */
  private void addStated(Statement said) {
    StatedKinds kinds = new StatedKinds(draft, said);
    StatedComparisons comparisons = new StatedComparisons(draft, said);
    List<BoundClaims.Claim> claims = new BoundClaims(said).all;
    ProseBounds prose = new ProseBounds(draft, said, claims);
    kinds.findStrings(prose::isLong);
    comparisons.add(said.constraints());
    kinds.add();
    prose.add(Subjects.Aim.NAMED, false);
    comparisons.add(said.passages.stream().filter(Passage::isStory).toList());
    prose.add(Subjects.Aim.NAMED, true);
    if (said.description.says(Phrase.DATE)) {
      new Calendars(draft).addDates(said);
    }
    Edges.addTrees(
        draft, said.description.mentions(Phrase.TREE) ? Origin.STATEMENT : Origin.SAMPLES);
    Twins twins = new Twins(draft, said.subjects.alignment());
    twins.addByName();
    new StatedCodes(draft, said).add();
    prose.add(Subjects.Aim.DESCRIBED, false);
    new Indices(draft, statement).addCalledSo();
    prose.add(Subjects.Aim.NEARBY, false);
    prose.add(Subjects.Aim.ANYWHERE, false);
    prose.add(Subjects.Aim.DESCRIBED, true);
    new ProseSums(draft, said).addExact();
    new StatedProperties(draft, said).add();
    new StatedDistinctness(draft, said).add();
    addShapes();
    twins.addByPlace();
    prose.lend();
    new StatedGraphs(draft, said).add();
    new EarlierItems(draft, said).add();
    new StatedPolygons(draft, said).add();
    for (Grid grid : Grid.in(draft)) {
      new StatedGrids(draft, said, grid).add();
      new FreeCells(draft, said, grid).add();
    }
    draft.layout.variables.forEach(row -> new StatedCounts(draft, said, row).add(claims));
    new ListEnds(draft, said).add();
    new ImpliedDistinctness(draft, said).add();
    new Kinds(draft).spellOutHugeNumbers();
  }

  /**
   * Returns a format that keeps all that the samples share, with hardly more room than they take.
   */
  public Format closest() throws FormatException {
    return textOf(withHabits(), Daring.FEWER_ITEMS).format();
  }

  /**
   * Returns one that keeps only what the edits of shrinking must know, for when a validator checks
   * each step.
   */
  public Format loosest() throws FormatException {
    Draft loose = draft.copy();
    draft.layout.variables.stream()
        .filter(list -> list.column.count >= Habits.TELLING)
        .forEach(new Habits(loose)::addPermutation);
    return textOf(loose, Daring.DOWN_TO_ZERO).format();
  }

  /** Returns the one that keeps only what is stated, or too rare to be chance. */
  public Format usual() throws FormatException {
    return textOf(bold(), Daring.USUAL).format();
  }

  /**
   * The formats of a layout.
   *
   * @param formats from the one that assumes least to the one that allows most
   * @param assumed what the last of them has that nobody has stated
   */
  public record Tiers(List<Format> formats, Assumptions assumed) {}

  /** Returns formats to search by. A validator is asked how far the last one may go. */
  public Tiers tiers(Optional<Validator> validator) throws IOException {
    Draft habitual = withHabits();
    Draft bold = bold();
    List<DraftText> texts =
        new ArrayList<>(
            List.of(
                textOf(habitual, Daring.AS_SEEN),
                textOf(habitual, Daring.ROUNDED),
                textOf(bold, Daring.USUAL)));
    if (validator.isPresent()) {
      DraftText probed = textOf(bold, Daring.USUAL);
      new Prober(textOf(bold, Daring.AS_SEEN).draft(), validator.get()).widen(probed.draft());
      texts.add(probed);
    }
    Map<String, Format> formats = new LinkedHashMap<>();
    for (DraftText text : texts) {
      Format format = text.format();
      formats.remove(format.toString());
      formats.put(format.toString(), format);
    }
    return new Tiers(List.copyOf(formats.values()), texts.get(texts.size() - 1).assumptions());
  }

  /** Returns the statement's constraints that no rule sees to. */
  public List<String> unkept() {
    return statement.map(Statement::unkept).orElse(List.of());
  }

  private Draft withHabits() {
    Draft habitual = draft.copy();
    new Habits(habitual).addAll();
    new Members(habitual).addAll();
    return habitual;
  }

  private Draft bold() {
    Draft bold = draft.copy();
    new Habits(bold)
        .addRare(
            statement.filter(known -> known.description.mentions(Phrase.OUTER_SPACE)).isPresent());
    new Kinds(bold).widen();
    new Members(bold).addRare();
    return bold;
  }

  private DraftText textOf(Draft unbounded, Daring daring) {
    Draft bounded = unbounded.copy();
    daring.bound(bounded);
    return new DraftText(
        bounded, statement.map(known -> known.description.page.doubts()).orElse(Map.of()));
  }
}
