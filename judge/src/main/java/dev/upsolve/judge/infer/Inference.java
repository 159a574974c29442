package dev.upsolve.judge.infer;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Description;
import dev.upsolve.judge.infer.layout.Hints;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Samples;
import dev.upsolve.judge.infer.rules.Drafter;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Infers formats: a layout from the samples, then names and rules from the statement, if any. */
public final class Inference {
  /** The most that a caller should give it to read. */
  public static final int MOST_BYTES = 1 << 26;

  private static final int LONGEST_REREAD = 1 << 14;

  private record Reading(Layout layout, Alignment alignment, double cost) {}

  private final Samples samples;
  private final Optional<Description> description;

  private Inference(List<String> inputs, Optional<Description> description) {
    samples = new Samples(inputs);
    this.description = description;
  }

  /** Returns formats to generate by, each of which accepts every one of these inputs. */
  public static Inferred infer(
      List<String> inputs, Optional<ProblemPage> page, Optional<Validator> validator)
      throws IOException {
    return infer(inputs, page, validator, Part.none());
  }

  /**
   * Returns the same, of the likeliest layout whose inputs a reader takes. The validator is the
   * best of readers.
   */
  public static Inferred infer(
      List<String> inputs,
      Optional<ProblemPage> page,
      Optional<Validator> validator,
      Part<Validator> reader)
      throws IOException {
    if (inputs.stream().allMatch(String::isBlank)) {
      throw new RefusalException(Reason.NO_SAMPLES, "there are no samples to infer a format from");
    }
    Inference inference = new Inference(inputs, page.map(Description::new));
    Audition<Inferred> audition = new Audition<>(validator, reader);
    for (Reading reading : inference.readings()) {
      Drafter drafter = inference.drafter(reading);
      try {
        if (audition.hears(
            drafter.usual(), () -> inference.inferred(reading, drafter, validator))) {
          break;
        }
      } catch (FormatException inexpressible) {
        // The next layout may have fewer names, or plainer letters.
      }
    }
    return audition.winner().orElseThrow(inference.samples::misfit);
  }

  /**
   * Returns a format for shrinking one of these inputs. Unless a validator checks each step, it
   * keeps every property that they share.
   */
  public static Optional<Format> forShrinking(List<String> inputs, boolean validated) {
    Inference inference = new Inference(inputs, Optional.empty());
    return inference.readings().stream()
        .flatMap(reading -> inference.toShrinkBy(reading, validated).stream())
        .findFirst();
  }

  private Optional<Format> toShrinkBy(Reading reading, boolean validated) {
    try {
      return Optional.of(validated ? drafter(reading).loosest() : drafter(reading).closest());
    } catch (FormatException inexpressible) {
      return Optional.empty();
    }
  }

  private List<Reading> readings() {
    return samples.layouts(description.map(Description::hints).orElse(Hints.NONE)).stream()
        .map(this::read)
        .sorted(Comparator.comparingDouble(Reading::cost))
        .toList();
  }

  private Reading read(Layout layout) {
    Alignment alignment =
        description.map(page -> Alignment.of(page, layout)).orElse(Alignment.NONE);

    return new Reading(layout, alignment, layout.cost() + alignment.cost());
  }

  private Drafter drafter(Reading reading) {
    return new Drafter(reading.layout(), samples.texts, description, reading.alignment());
  }

  private Inferred inferred(Reading reading, Drafter drafter, Optional<Validator> validator)
      throws IOException {
    Drafter.Tiers tiers = drafter.tiers(validator);
    return new Inferred(
        samples.texts,
        tiers.formats(),
        drafter.unkept(),
        tiers.assumed(),
        input -> around(reading.layout(), input));
  }

  /** A failure is shrunk within this, so it gains no oddity that it did not have already. */
  private Optional<Format> around(Layout layout, String input) {
    if (input.length() > LONGEST_REREAD) {
      return Optional.empty();
    }
    Inference wider =
        new Inference(
            Stream.concat(samples.texts.stream(), Stream.of(input)).toList(), description);
    return wider.samples.like(layout).flatMap(same -> wider.toShrinkBy(wider.read(same), false));
  }
}
