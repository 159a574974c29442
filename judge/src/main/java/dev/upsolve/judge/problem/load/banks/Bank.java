package dev.upsolve.judge.problem.load.banks;

import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A checkout of many problems, which is only ever read. */
public sealed interface Bank permits TestcaseAcBank, LibraryCheckerBank {
  /** Returns the bank whose top folder this is. */
  static Optional<Bank> at(Path root) {
    return Stream.<Bank>of(new TestcaseAcBank(root), new LibraryCheckerBank(root))
        .filter(Bank::exists)
        .findFirst();
  }

  /** Returns the bank in which a folder is one problem. */
  static Optional<Bank> holding(Path folder) throws IOException {
    for (Path above = folder.toRealPath().getParent(); above != null; above = above.getParent()) {
      Optional<Bank> bank = at(above).filter(found -> found.isProblem(folder));
      if (bank.isPresent()) {
        return bank;
      }
    }
    return Optional.empty();
  }

  boolean exists();

  boolean isProblem(Path folder);

  /** Returns each problem's folder, by its id. */
  Map<String, Path> problems() throws IOException;

  /** Returns the problem that has this id or this address. */
  Optional<Path> find(String asked) throws IOException;

  /** Returns the file that describes a problem. */
  Path descriptionOf(Path problem);

  Parts read(Path problem, Workspace workspace) throws IOException;
}
