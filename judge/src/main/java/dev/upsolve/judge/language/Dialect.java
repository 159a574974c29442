package dev.upsolve.judge.language;

import dev.upsolve.judge.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A language and its version, where a problem's files pin them for one of its programs. */
public record Dialect(Optional<Language> language, List<String> flags) {
  /** Nothing is pinned, so the suffix decides. */
  public static final Dialect BY_SUFFIX = new Dialect(Optional.empty(), List.of());

  public static final Dialect PYTHON = new Dialect(Optional.of(Language.PYTHON), List.of());

  private static final Pattern CPP = Pattern.compile("cpp(?:.*g\\+\\+)?(11|14|17|20|23)");

  /**
   * Reads a tag of Polygon, testcase.ac or a problem package, as in cpp.g++17, pypy3 or python2.
   * One that says no more than a suffix would is passed over.
   */
  public static Dialect of(String tag, String program) throws RefusalException {
    Matcher cpp = CPP.matcher(tag);
    if (cpp.matches()) {
      return new Dialect(Optional.of(Language.CPP), List.of("-std=gnu++" + cpp.group(1)));
    } else if (tag.equals("c99")) {
      return new Dialect(Optional.of(Language.C), List.of("-std=gnu99"));
    } else if (tag.matches(".*(python|pypy)\\W?2.*")) {
      throw new RefusalException(
          RefusalException.Reason.UNSUPPORTED,
          program + " is in Python 2 (" + tag + "), which Upsolve cannot run");
    }
    return tag.contains("pypy") ? new Dialect(Optional.of(Language.PYPY), List.of()) : BY_SUFFIX;
  }
}
