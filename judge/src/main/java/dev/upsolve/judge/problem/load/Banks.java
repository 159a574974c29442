package dev.upsolve.judge.problem.load;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.load.banks.Bank;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The banks that a user has: checkouts of testcase.ac and of Library Checker. */
public final class Banks {
  private static final int MOST_NAMED = 6;
  private final List<Bank> banks = new ArrayList<>();

  /** Takes the banks at these paths, and then those in the usual folder. */
  public Banks(List<Path> given, Path usual) throws IOException {
    for (Path root : given) {
      banks.add(
          Bank.at(root)
              .orElseThrow(
                  () ->
                      new RefusalException(
                          Reason.BAD_FILE,
                          root
                              + " is not the top folder of a checkout of testcase.ac or of Library"
                              + " Checker")));
    }
    if (Files.isDirectory(usual)) {
      Folders.list(usual).forEach(root -> Bank.at(root).ifPresent(banks::add));
    }
  }

  /** Returns the folder in which banks are found without being named. */
  public static Path usualFolder() {
    return Folders.ofUser("XDG_DATA_HOME", ".local/share").resolve("upsolve/banks");
  }

  /** Returns the id of every problem. */
  public List<String> ids() throws IOException {
    Set<String> ids = new LinkedHashSet<>();
    for (Bank bank : banks) {
      ids.addAll(bank.problems().keySet());
    }
    return List.copyOf(ids);
  }

  /**
   * Returns the folder of the problem that has this id, address or title, in the first bank that
   * has one.
   */
  public Optional<Path> find(String asked) throws IOException {
    for (Bank bank : banks) {
      Optional<Path> found = bank.find(asked);
      if (found.isPresent()) {
        return found;
      }
    }
    // A number is an id, though some problems have one for a title. No bank has another judge's
    // problems.
    boolean isAnId =
        asked.matches("\\d+") || (asked.startsWith("http") && Judge.shownBy(asked).isPresent());
    return isAnId ? Optional.empty() : titled(asked);
  }

  /** Parsing eight thousand files to find one title would take seconds. */
  private Optional<Path> titled(String title) throws IOException {
    Pattern line =
        Pattern.compile(
            "(?miu)^(?:title|externalLink) *[:=] *([\"']?)" + Pattern.quote(title) + "\\1 *$");
    for (Bank bank : banks) {
      Map<String, Path> found = new LinkedHashMap<>();
      for (Map.Entry<String, Path> problem : bank.problems().entrySet()) {
        Path file = bank.descriptionOf(problem.getValue());
        if (Files.isRegularFile(file) && line.matcher(Content.of(file).text()).find()) {
          found.put(problem.getKey(), problem.getValue());
        }
      }
      if (found.size() > 1) {
        throw new RefusalException(
            Reason.BAD_FILE,
            "\"%s\" is the title of %s; give one of those ids"
                .formatted(title, Phrases.list(List.copyOf(found.keySet()), MOST_NAMED)));
      } else if (!found.isEmpty()) {
        return found.values().stream().findFirst();
      }
    }
    return Optional.empty();
  }
}
