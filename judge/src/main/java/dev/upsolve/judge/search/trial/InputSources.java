package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.search.inputs.EnumeratedInputs;
import dev.upsolve.judge.search.inputs.ExtremeInputs;
import dev.upsolve.judge.search.inputs.GeneratorInputs;
import dev.upsolve.judge.search.inputs.InputSource;
import dev.upsolve.judge.search.inputs.Lane;
import dev.upsolve.judge.search.inputs.NearSamples;
import dev.upsolve.judge.search.inputs.Pacer;
import dev.upsolve.judge.search.inputs.RandomInputs;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.inputs.SeenInputs;
import dev.upsolve.judge.search.inputs.SourceContext;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses where a search's inputs come from: a problem's generators, its format, or inferred ones.
 */
public record InputSources(Evaluator evaluator, Submission solution) {
  // Enumerated inputs get this many turns for each random one.
  private static final int ENUMERATED = 2;

  /** Returns inputs of every size, until a deadline. */
  public Schedule all(Deadline deadline) throws IOException {
    InputModel model = evaluator.model();
    SourceContext context = contextUntil(deadline);
    boolean usesFormat = model.makesInputsByAFormat();
    List<Lane> lanes = usesFormat ? small(context) : new ArrayList<>();
    GeneratorInputs generators = model.generated(Budget.helpersAfter(deadline), context.seen());
    lanes.add(0, new Lane(generators, 1 + ENUMERATED, Lane.ALWAYS, Lane.ALWAYS));
    // Some of full size are made however late it is.
    return new Schedule(
        lanes,
        usesFormat
            ? Optional.of(
                new ExtremeInputs(model.format().orElseThrow().until(evaluator.cutoff()), context))
            : Optional.empty(),
        context);
  }

  /** Returns only small ones, if a format for them is known by now. */
  public Optional<Schedule> onlySmall(Deadline deadline) throws IOException {
    SourceContext context = contextUntil(deadline);
    return evaluator.model().format().isEmpty()
        ? Optional.empty()
        : Optional.of(new Schedule(small(context), Optional.empty(), context));
  }

  private SourceContext contextUntil(Deadline deadline) {
    Effort effort = evaluator.model().effort();
    return new SourceContext(
        effort.seed(),
        evaluator.model().legality().ofTheFormat(),
        solution.constants().stream().map(Decimal::of).toList(),
        new SeenInputs(),
        new Pacer(effort.time(), evaluator.grader().limits().time()),
        deadline);
  }

  /** Changed samples come first, and then each format, from the one that assumes least. */
  private List<Lane> small(SourceContext context) throws IOException {
    Optional<Inferred> inferred = evaluator.model().makers();
    List<Format> formats =
        inferred.map(Inferred::formats).orElse(List.of(evaluator.model().format().orElseThrow()));
    List<Lane> lanes = new ArrayList<>();
    inferred.ifPresent(
        known ->
            lanes.add(
                new Lane(
                    new NearSamples(known.samples(), formats.get(0), context), 1, 0, Lane.ALWAYS)));
    Deadline cutoff = Budget.helpersAfter(context.deadline());
    Program witness =
        evaluator.reference().map(known -> known.helper().program()).orElse(solution.program());
    boolean packs =
        evaluator
            .model()
            .hasIndependentCases(
                formats.get(formats.size() - 1).until(cutoff), witness, context.deadline());
    for (int stage = 1; stage <= formats.size(); stage++) {
      Format format = formats.get(stage - 1).until(cutoff);
      InputSource enumerated =
          new EnumeratedInputs(format, packs ? format.packing() : Optional.empty(), context);
      // The widest format has all the cases of the others.
      lanes.add(
          new Lane(enumerated, ENUMERATED, stage, stage == formats.size() ? Lane.ALWAYS : stage));
      lanes.add(new Lane(new RandomInputs(format, context), 1, stage, Lane.ALWAYS));
    }
    return lanes;
  }
}
