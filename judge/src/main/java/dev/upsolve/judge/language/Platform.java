package dev.upsolve.judge.language;

import dev.upsolve.judge.RefusalException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a source finds on its judge's machine.
 *
 * @param judge what a report calls the judge
 * @param defines the macros that it sets for C and C++, beside ONLINE_JUDGE
 */
public record Platform(String judge, List<String> defines, Set<Library> libraries) {
  /** That of a judge which is not known, and so may have any library. */
  public static final Platform ANY = new Platform("the judge", List.of(), Set.of(Library.values()));

  /** If errors show that this machine lacks one of its libraries, says which and how to get it. */
  public Optional<String> missingIn(String errors) {
    return libraries.stream().flatMap(library -> library.missingIn(errors).stream()).findFirst();
  }

  /** Refuses to go on if they do, since that is no fault of the program. */
  public void requireLibraries(String program, String errors) throws RefusalException {
    Optional<String> missing = missingIn(errors);
    if (missing.isPresent()) {
      throw new RefusalException(
          RefusalException.Reason.MISSING_LIBRARY, program + " needs " + missing.get());
    }
  }

  /** Returns a sentence for each library that a source uses and the judge lacks. */
  List<String> remarksOn(String source) {
    return Stream.of(Library.values())
        .filter(library -> !libraries.contains(library))
        .flatMap(library -> library.usedBy(source).stream())
        .map(name -> "It uses " + name + ", which " + judge + " does not provide.")
        .toList();
  }
}
