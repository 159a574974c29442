package dev.upsolve.judge.language;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.files.MachineException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.language.jvm.CompactSource;
import dev.upsolve.judge.language.jvm.JvmClasses;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Java, compiled in this process and run on the same JDK, whatever its class is called. */
final class JavaToolchain implements Toolchain {
  // Joining strings in the old way saves each new JVM from linking code to do it.
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

  @Override
  public Build build(BuildJob job) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new RefusalException(
          Reason.MISSING_TOOL, "this Java has no javac, which this source needs; install a JDK");
    }
    List<JavaFileObject> sources = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Path file : job.source().files()) {
      // Bytes of another encoding are nearly always in comments, and javac would refuse them.
      String text = Content.of(file).text().replaceFirst("^\uFEFF", "");
      Optional<String> wrapped = CompactSource.asClass(text);
      if (wrapped.isPresent()) {
        remarks.add("The file has no class of its own; only a judge with Java 25 takes that.");
      }
      sources.add(new Text(file, wrapped.orElse(text)));
    }
    Path folder = job.workspace().scratch().newFolder("classes");
    Path supplied = job.source().folder().resolve(Source.CLASSES);
    if (Files.isDirectory(supplied)) {
      Folders.copy(supplied, folder);
      remarks.add(
          "No judge has the classes that it imports; upsolve export adds them to the file.");
    }
    compile(compiler, job, sources, folder);
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path file : Folders.files(folder)) {
      classes.put(folder.relativize(file).toString(), Files.readAllBytes(file));
    }
    JvmProgram built = JvmProgram.of(job, folder, new JvmClasses(classes), "Main");
    String name = built.mainClass().substring(built.mainClass().lastIndexOf('.') + 1);
    if (!name.equals("Main")) {
      remarks.add(
          "The class is named " + name + "; Baekjoon and others run only a class named Main.");
    }
    if (!name.equals(built.mainClass())) {
      remarks.add("The file has a package line; most judges refuse one.");
    }
    return new Build(
        built.program(), Optional.empty(), built.probes(), remarks, List.of(), List.of());
  }

  private static void compile(
      JavaCompiler compiler, BuildJob job, List<JavaFileObject> sources, Path folder)
      throws IOException {
    List<String> options = Tool.of(OPTIONS, "-cp", folder, "-d", folder, job.flags()).words();
    StringWriter said = new StringWriter();
    try {
      if (compiler.getTask(said, null, null, options, null, sources).call()) {
        return;
      }
    } catch (IllegalArgumentException badFlag) {
      throw new RefusalException(Reason.MISSING_TOOL, "javac: " + badFlag.getMessage(), badFlag);
    }
    if (MachineException.tellsOfFullDisk(said.toString())) {
      throw job.workspace().scratch().fullDisk();
    }
    throw new CompileException(said.toString());
  }

  /** A source that may hold a public class of any name. */
  private static final class Text extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Text(Path file, String text) {
      super(file.toUri(), Kind.SOURCE);
      this.name = Source.nameOf(file);
      this.text = text;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }
}
