package dev.upsolve.render;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.files.Content;
import java.io.IOException;

/** The judge's refusals, in the command's words. */
public final class RefusalText {
  private RefusalText() {}

  /** Returns its line, with the option that may help. */
  public static String line(RefusalException refusal) {
    String remedy =
        switch (refusal.reason()) {
          case UNKNOWN_LANGUAGE -> "; give --language, or use --run";
          case REFERENCE_DISAGREES ->
              "; either it is wrong, or the problem has several right answers and needs a"
                  + " --checker";
          case SEVERAL_ANSWERS -> " Comparing outputs needs a --checker.";
          case NO_SAMPLES ->
              "; give --tests, or a --statement that has some. Files named as saved cases are, such"
                  + " as case-1.in, do not count";
          case INTERACTIVE -> "; give an --interactor, and its inputs with --tests or --format";

          case TOO_LITTLE_TIME -> "; allow more --seconds";
          case BAD_FILE,
              MISSING_TOOL,
              MISSING_LIBRARY,
              UNSUPPORTED,
              HELPER_FAILED,
              FORMAT_REFUSES_TEST,
              NOTHING_CHECKED ->
              "";
        };
    String prefix =
        refusal.reason() == RefusalException.Reason.FORMAT_REFUSES_TEST ? "" : "upsolve: ";
    return prefix + refusal.getMessage() + remedy;
  }

  /** Returns the inputs and outputs that show it. */
  public static String exhibits(RefusalException refusal) throws IOException {
    StringBuilder text = new StringBuilder();
    for (RefusalException.Exhibit exhibit : refusal.exhibits()) {
      text.append(
          Style.PLAIN.section(exhibit.heading(), Preview.start(Content.of(exhibit.text()))));
    }
    return text.toString();
  }
}
