package dev.upsolve.export;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Gathers into one file the parts of the library that a main class can reach.
 *
 * <p>Reach is judged by name alone. That may keep a namesake that is not needed, but never drops
 * what is.
 */
final class Bundle {
  private final Map<String, LibraryType> types = new LinkedHashMap<>();
  private final Set<String> mentioned = new HashSet<>();
  private final Set<Tree> kept = new HashSet<>();
  private final Set<String> imports = new TreeSet<>();

  private Bundle() {}

  /** Returns {@code main} followed by what it needs. It may name the {@code roots} unqualified. */
  static String assemble(String title, String main, List<String> roots) throws IOException {
    Bundle bundle = new Bundle();
    JavaFile own = JavaFile.parse(main);
    bundle.mentioned.addAll(Mentions.in(List.of(own.tree())));
    for (String root : roots) {
      bundle.include(root);
    }
    int keptBefore;
    do {
      keptBefore = bundle.kept.size();
      bundle.keepWhatIsMentioned();
    } while (bundle.kept.size() > keptBefore);
    return bundle.text(title, own);
  }

  private void include(String qualifiedName) throws IOException {
    if (!types.containsKey(qualifiedName)) {
      LibraryType type = LibraryType.load(qualifiedName);
      types.put(qualifiedName, type);
      follow(type, type.header());
    }
  }

  private void keepWhatIsMentioned() throws IOException {
    for (LibraryType type : List.copyOf(types.values())) {
      for (Tree member : type.members()) {
        if (isNeeded(member) && kept.add(member)) {
          follow(type, List.of(member));
        }
      }
    }
  }

  private boolean isNeeded(Tree member) {
    Optional<String> name = Mentions.nameOf(member);
    return name.isEmpty() || mentioned.contains(name.get()) || overridesTheJdk(member, name.get());
  }

  /** The JDK may call such a method without the bundle ever naming it. */
  private boolean overridesTheJdk(Tree member, String name) {
    return Mentions.isOverride(member)
        && types.values().stream()
            .flatMap(type -> type.members().stream())
            .noneMatch(
                other ->
                    !Mentions.isOverride(other)
                        && Mentions.nameOf(other).equals(Optional.of(name)));
  }

  private void follow(LibraryType type, List<? extends Tree> parts) throws IOException {
    for (String name : Mentions.in(parts)) {
      mentioned.add(name);
      Optional<String> qualified = type.resolve(name);
      if (qualified.isPresent() && qualified.get().startsWith("java.")) {
        imports.add(qualified.get());
      } else if (qualified.isPresent() && LibraryType.exists(qualified.get())) {
        include(qualified.get());
      }
    }
  }

  /** Codeforces looks for the first class after the first brace-free stretch, so Main leads. */
  private String text(String title, JavaFile main) {
    StringBuilder text =
        new StringBuilder(
            "// " + title + "\n// Assembled with source from Upsolve (MIT licence).\n\n");
    imports.forEach(name -> text.append("import ").append(name).append(";\n"));
    String library =
        types.values().stream().map(type -> "\n" + type.text(kept::contains)).collect(joining());
    // A class of the library gives way to a namesake of the user's.
    for (ClassTree own : main.types()) {
      library =
          library.replaceAll(
              "\\b" + Pattern.quote(own.getSimpleName().toString()) + "\\b", "Upsolve$0");
    }
    return text + "\n" + main.text() + library;
  }
}
