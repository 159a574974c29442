package dev.upsolve.judge.language;

import java.util.Optional;
import java.util.regex.Pattern;

/** What some judges have installed beyond a language's standard library. */
public enum Library {
  TESTLIB("testlib\\.h", "put that file, from github.com/MikeMirzayanov/testlib, beside it"),
  ATCODER(
      "atcoder/[\\w.]+", "put the folder atcoder, from github.com/atcoder/ac-library, beside it"),
  BOOST("boost/[\\w./]+", "install Boost, as with apt install libboost-dev or brew install boost"),
  ATCODER_PYTHON("atcoder", "install it with pip install ac-library-python"),
  PYTHON_PACKAGES(
      "numpy|scipy|numba|networkx|sympy|sortedcontainers|more_itertools|bitarray",
      "install it with pip install %s"),
  RUST_CRATES(
      "proconio|itertools|ac_library|superslice",
      "build the solution with cargo, and give its program to --run");

  // What gcc, clang, Python and rustc say just before the name of what they cannot find.
  private static final String NOT_FOUND =
      "fatal error: '?|No module named '|(?:unresolved import|crate or module|crate|crate for) `";
  private static final String INCLUDED = "(?m)^\\h*(?:#\\h*include\\h*<|(?:import|from|use)\\h+)";

  private final String names;
  private final String remedy;

  Library(String names, String remedy) {
    this.names = names;
    this.remedy = remedy;
  }

  /** If a compiler or a crash says that this is missing, returns its name and how to get it. */
  Optional<String> missingIn(String errors) {
    return nameAfter(NOT_FOUND, errors).map(name -> name + "; " + remedy.replace("%s", name));
  }

  /** Returns the name under which a source includes or imports it. */
  Optional<String> usedBy(String source) {
    return nameAfter(INCLUDED, source);
  }

  private Optional<String> nameAfter(String lead, String text) {
    return Pattern.compile("(?:" + lead + ")(" + names + ")(?![\\w/])")
        .matcher(text)
        .results()
        .map(found -> found.group(1))
        .findFirst();
  }
}
