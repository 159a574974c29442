package dev.upsolve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was given cannot be used, or cannot support a verdict. The message is one line. */
public final class RefusalException extends IOException {
  /** What stands in the way. A caller can add the remedy that it offers for each. */
  public enum Reason {
    /** A page, a test, a package or a source is not what it should be. */
    BAD_FILE,
    /** Nothing says which language a source is in. */
    UNKNOWN_LANGUAGE,
    /** A compiler or an interpreter is not installed, or refuses its flags. */
    MISSING_TOOL,
    /** A library that the judge has is not on this machine. */
    MISSING_LIBRARY,
    /** The problem has a rule or a language that cannot be honoured. */
    UNSUPPORTED,

    /** A reference, generator, validator or checker does not build, crashes or is erratic. */
    HELPER_FAILED,
    /** The reference's output is not a given test's answer. */
    REFERENCE_DISAGREES,
    /** The outputs differ, but the page allows several answers and there is no checker. */
    SEVERAL_ANSWERS,
    /** The problem is interactive, and there is no interactor. */
    INTERACTIVE,
    /** The format refuses a given test. The message starts with the file and the line. */
    FORMAT_REFUSES_TEST,
    /** There is nothing to infer a format from. */
    NO_SAMPLES,
    /** The time ran out before enough inputs were tried. */
    TOO_LITTLE_TIME,
    /** No failure was found, but the outputs that were checked show nothing. */
    NOTHING_CHECKED
  }

  /** An input or an output that shows the trouble. */
  public record Exhibit(String heading, String text) {}

  private static final long serialVersionUID = 1;
  private static final int LONGEST_EXHIBIT = 1 << 24;

  private final Reason reason;
  private final transient List<Exhibit> exhibits = new ArrayList<>();

  /** Creates a refusal with nothing to show. */
  public RefusalException(Reason reason, String message) {
    this(reason, message, null);
  }

  /** Creates one that another failure has caused. */
  public RefusalException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Adds a copy of some content, which outlasts the run, and returns this refusal. */
  public RefusalException showing(String heading, Content content) throws IOException {
    exhibits.add(new Exhibit(heading, new String(content.bytes(0, LONGEST_EXHIBIT), UTF_8)));
    return this;
  }

  /** Returns what stands in the way. */
  public Reason reason() {
    return reason;
  }

  /** Returns the inputs and outputs that show it. */
  public List<Exhibit> exhibits() {
    return List.copyOf(exhibits);
  }
}
