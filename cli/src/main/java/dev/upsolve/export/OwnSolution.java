package dev.upsolve.export;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.upsolve.judge.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes one submittable file of a user's Java solution and the techniques that it imports. */
public final class OwnSolution extends TreeScanner<@Nullable Void, @Nullable Void> {
  private static final String MAIN = "Main";

  private record Replacement(int end, String text) {}

  private final JavaFile file;
  private final Set<String> roots = new TreeSet<>();

  /** What a simple name must become. Members of a class with no package cannot be imported. */
  private final Map<String, String> renamed = new HashMap<>();

  private final NavigableMap<Integer, Replacement> replacements = new TreeMap<>();

  private OwnSolution(JavaFile file) {
    this.file = file;
  }

  /** Returns the file, which has no package line, and starts at a class named Main. */
  public static String inOneFile(Path source) throws IOException {
    if (!Files.isRegularFile(source)) {
      throw new IOException(source + ": no such source file");
    }
    String text = Content.of(source).text().replaceFirst("^\uFEFF", "");
    if (text.contains("\uFFFD")) {
      throw new IOException(source + " is not in UTF-8; save it so, or its text would be damaged");
    }
    JavaFile file = JavaFile.parse(text);
    file.requireCompiling(source.toString(), List.of(Techniques.location()));
    OwnSolution solution = new OwnSolution(file);
    solution.renameMainClass(source);
    String bundled =
        Bundle.assemble(
            "A solution, with the techniques that it uses.",
            solution.withoutPackages(),
            solution.roots.stream().map(name -> Techniques.PACKAGE + "." + name).toList());
    JavaFile.parse(bundled)
        .requireCompiling(source + " cannot stand alone; in the exported text", List.of());
    return bundled;
  }

  private void renameMainClass(Path source) throws IOException {
    List<ClassTree> starters =
        file.types().stream()
            .filter(
                type ->
                    type.getMembers().stream()
                        .anyMatch(member -> Mentions.nameOf(member).equals(Optional.of("main()"))))
            .toList();
    if (starters.isEmpty()) {
      throw new IOException(source + " has no class with a main method");
    } else if (file.types().stream().noneMatch(type -> type.getSimpleName().contentEquals(MAIN))) {
      renamed.put(starters.get(0).getSimpleName().toString(), MAIN);
    } else if (starters.stream().noneMatch(type -> type.getSimpleName().contentEquals(MAIN))) {
      throw new IOException(source + " has a class Main with no main method; judges start at Main");
    }
  }

  private String withoutPackages() throws IOException {
    Optional.ofNullable(file.tree().getPackage()).ifPresent(line -> replace(line, ""));
    Set<String> mentioned = Mentions.in(file.types());
    for (ImportTree line : file.tree().getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      if (imported.startsWith(Techniques.PACKAGE + ".")) {
        replace(line, "");
        noteImport(
            List.of(imported.substring(Techniques.PACKAGE.length() + 1).split("\\.", -1)),
            mentioned);
      }
    }
    scan(file.types(), null);
    StringBuilder text = new StringBuilder(file.text());
    replacements.descendingMap().forEach((start, by) -> text.replace(start, by.end(), by.text()));
    return text.toString().strip() + "\n";
  }

  private void noteImport(List<String> path, Set<String> mentioned) throws IOException {
    String type = path.get(0);
    if (type.equals("*")) {
      mentioned.stream()
          .filter(
              name -> LibraryType.exists(Techniques.PACKAGE + "." + name) && !file.declares(name))
          .forEach(roots::add);
      return;
    }
    roots.add(type);
    for (Tree member :
        path.size() > 1
            ? LibraryType.load(Techniques.PACKAGE + "." + type).members()
            : List.<Tree>of()) {
      Mentions.nameOf(member)
          .filter(name -> !file.declares(name))
          .map(name -> name.replace("()", ""))
          .filter(name -> path.get(1).equals("*") || path.get(1).equals(name))
          .ifPresent(name -> renamed.put(name, type + "." + name));
    }
  }

  private void replace(Tree part, String text) {
    replacements.put(file.start(part), new Replacement(file.end(part), text));
  }

  /** A declaration's tree has no place for its name, so that is looked for in its text. */
  private void renameDeclared(String name, Tree declaration, Tree modifiers) {
    Matcher found = Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(file.text());
    if (MAIN.equals(renamed.get(name))
        && found.find(Math.max(file.start(declaration), file.end(modifiers)))) {
      replacements.put(found.start(), new Replacement(found.end(), MAIN));
    }
  }

  @Override
  public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
    String name = type.getSimpleName().toString();
    renameDeclared(name, type, type.getModifiers());
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree constructor && constructor.getReturnType() == null) {
        renameDeclared(name, constructor, constructor.getModifiers());
      }
    }
    return super.visitClass(type, null);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree identifier, @Nullable Void unused) {
    Optional.ofNullable(renamed.get(identifier.getName().toString()))
        .ifPresent(name -> replace(identifier, name));
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
    if (!select.getExpression().toString().equals(Techniques.PACKAGE)) {
      return super.visitMemberSelect(select, null);
    }
    roots.add(select.getIdentifier().toString());
    replace(select, select.getIdentifier().toString());
    return null;
  }
}
