package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.problem.Trust;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Samples with a little changed. They mostly keep the promises that no format can see. */
public final class NearSamples implements InputSource {
  private static final int MOST_MADE = 400;
  private static final int MOST_ATTEMPTS = 60;
  private static final int MOST_EDITS = 3;
  private static final int LONGEST_SAMPLE = 4096;
  private static final Pattern PIECE = Pattern.compile("(?<!\\S)-?[1-9]\\d{0,17}(?!\\S)|\\S");

  private final List<String> samples;
  private final Format format;
  private final SplittableRandom random;
  private final SeenInputs seen;
  private int made;
  private boolean exhausted;

  public NearSamples(List<String> samples, Format format, SourceContext context) {
    this.samples =
        samples.stream()
            .filter(text -> text.length() <= LONGEST_SAMPLE)
            .map(format::tidied)
            .toList();
    this.format = format;
    random = new SplittableRandom(context.seed());
    seen = context.seen();
    exhausted = this.samples.isEmpty();
  }

  @Override
  public Draw next() {
    for (int attempt = 0; attempt < MOST_ATTEMPTS && made < MOST_MADE; attempt++) {
      String text = samples.get(random.nextInt(samples.size()));
      for (int edits = 1 + made * MOST_EDITS / MOST_MADE + attempt / 20; edits > 0; edits--) {
        text =
            Optional.of(Format.withoutSpareSpace(edited(text)))
                .filter(format::accepts)
                .orElse(text);
      }
      if (!samples.contains(text) && seen.add(text)) {
        made++;
        Input input = new Input(text, Trust.NEAR_A_SAMPLE, Optional.empty(), Input.BRIEF);
        return () -> Optional.of(input);
      }
    }
    exhausted = true;
    return Draw.NOTHING;
  }

  private String edited(String text) {
    List<MatchResult> pieces = PIECE.matcher(text).results().toList();
    int kind = random.nextInt(4);
    if (kind == 0 || pieces.isEmpty()) {
      return format.passes(text).stream()
          .findFirst()
          .filter(removals -> removals.size() > 0)
          .flatMap(removals -> removals.proposal().apply(random.nextInt(removals.size())))
          .orElse(text);
    }
    MatchResult one = pieces.get(random.nextInt(pieces.size()));
    MatchResult other = pieces.get(random.nextInt(pieces.size()));
    if (kind == 1 && one.start() < other.start()) {
      return replaced(replaced(text, other, one.group()), one, other.group());
    } else if (kind == 2 && one.group().matches("-?\\d+")) {
      return replaced(
          text, one, Long.toString(Long.parseLong(one.group()) + random.nextInt(-2, 3)));
    }
    return replaced(text, one, other.group());
  }

  private static String replaced(String text, MatchResult piece, String by) {
    return text.substring(0, piece.start()) + by + text.substring(piece.end());
  }

  @Override
  public boolean isExhausted() {
    return exhausted;
  }
}
