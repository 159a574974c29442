package dev.upsolve.judge;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import dev.upsolve.system.JavaFile;
import dev.upsolve.system.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** A solution in Java, whatever its class and its file are called. */
final class JavaEntry extends Entry {
  private final Path source;

  JavaEntry(Path source) {
    this.source = source;
  }

  @Override
  public Limits allowance(Limits stated) {
    return new Limits(stated.time().multipliedBy(2).plusSeconds(1), 2 * stated.memoryMb() + 16);
  }

  @Override
  Program build(Workspace workspace, Limits limits)
      throws IOException, InterruptedException, CompileFailure {
    String text = TextFiles.read(source);
    JavaFile file = JavaFile.parse(text);
    Optional<String> publicType =
        file.types().stream()
            .filter(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC))
            .map(type -> type.getSimpleName().toString())
            .findFirst();
    // javac wants a public class in a file of the same name.
    Path copy = Files.writeString(workspace.file(publicType.orElse("Main") + ".java"), text);
    Path classes = workspace.file("classes");
    workspace.compile(
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:-UsePerfData",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-nowarn",
        "-cp",
        classes.toString(),
        "-d",
        classes.toString(),
        copy.toString());
    List<String> runnable = new ArrayList<>();
    findMains(file.types(), "", runnable);
    String main =
        Stream.concat(publicType.stream(), Stream.of("Main"))
            .filter(runnable::contains)
            .findFirst()
            .or(() -> runnable.stream().findFirst())
            .orElseThrow(() -> new CompileFailure(source + " has no class with a main method\n"));
    return new JavaProgram(workspace, classes, file.packageName(), main, limits, List.of());
  }

  private static void findMains(List<ClassTree> types, String outer, List<String> found) {
    for (ClassTree type : types) {
      String name = outer + type.getSimpleName();
      if (type.getMembers().stream()
          .anyMatch(
              m -> m instanceof MethodTree method && method.getName().contentEquals("main"))) {
        found.add(name);
      }
      findMains(JavaFile.classesAmong(type.getMembers()), name + "$", found);
    }
  }
}
