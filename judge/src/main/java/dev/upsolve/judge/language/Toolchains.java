package dev.upsolve.judge.language;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.language.jvm.JvmClasses;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Command;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.ProcessProgram;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The languages that one command builds. */
final class Toolchains {
  // It also prints the real interpreter, since python3 is often a slow wrapper script.
  private static final String CHECK_PYTHON =
      """
      import sys
      sys.tracebacklimit = 0
      compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
      print("\\n" + sys.executable)
      """;

  private static final long NODE_STACK_KB = 65_536;

  private Toolchains() {}

  static Build python(BuildJob job) throws IOException {
    return python(job, Tool.find("python3", "Python 3"));
  }

  static Build pypy(BuildJob job) throws IOException {
    return python(job, Tool.find("pypy3", "PyPy 3"));
  }

  private static Build python(BuildJob job, Tool tool) throws IOException {
    Path script = job.source().main();
    String said = job.compile(tool.with("-W", "ignore", "-c", CHECK_PYTHON, script)).strip();
    Tool python =
        Tool.of(said.substring(said.lastIndexOf('\n') + 1), "-B", "-W", "ignore", job.flags());
    Path server = job.workspace().scratch().newFolder("server").resolve("fork_server.py");
    Content.resource(Toolchains.class, "fork_server.py").saveAs(server);
    // On PYTHONPATH, a file such as abc.py beside the original would hide a module that Python
    // starts with.
    Content.resource(Toolchains.class, "sitecustomize.py")
        .saveAs(server.resolveSibling("sitecustomize.py"));
    String inherited = System.getenv("PYTHONPATH");
    String path = "PYTHONPATH=" + server.getParent() + (inherited == null ? "" : ":" + inherited);
    Function<Tool, Function<Limits, Command>> starter =
        words ->
            limits ->
                Command.of(limits, words.words())
                    .setting(path, "UPSOLVE_SOURCE_HOME=" + job.source().home());
    return Build.of(
        job.program(
            starter.apply(python.with(script)),
            Optional.of(ProcessProgram.Warm.forking(starter.apply(python.with(server, script))))),
        new Probes(
            Part.whenNeeded(
                () ->
                    pythonSampler(job, words -> starter.apply(python.with(words.words(), script)))),
            Part.none(),
            Part.none()));
  }

  private static Optional<Probes.Sampler> pythonSampler(
      BuildJob job, Function<Tool, Function<Limits, Command>> starter) throws IOException {
    Path sampler = job.workspace().scratch().newFolder("sampler").resolve("upsolve_sampler.py");
    Content.resource(Toolchains.class, "sampler.py").saveAs(sampler);
    Path file = job.newPath("samples");
    Program program = job.program(starter.apply(Tool.of(sampler, file)), Optional.empty());
    return Optional.of(
        call ->
            List.of(Probes.written(program, call, file).split("\\(most recent call first", -1)));
  }

  /** A problem package's way: a script "build", if there is one, leaves a program "run". */
  static Build scripted(BuildJob job) throws IOException {
    Path folder = job.source().folder();
    // Archives and copies often lose the permission to run.
    if (folder.resolve("build").toFile().setExecutable(true)) {
      job.compile(Tool.of("/bin/sh", "-c", "cd \"$0\" && ./build", folder));
    }
    if (!folder.resolve("run").toFile().setExecutable(true)) {
      throw new CompileException("its build script left no file named run");
    }
    return Build.of(job.program(Tool.of(folder.resolve("run"))));
  }

  static Build kotlin(BuildJob job) throws IOException {
    Path jar = Path.of(job.newPath("solution") + ".jar");
    Tool kotlinc = Tool.find("kotlinc", "the Kotlin compiler");
    job.compile(
        kotlinc.with("-nowarn", job.flags(), named(job, ".kt"), "-include-runtime", "-d", jar));
    Map<String, byte[]> classes = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (JvmClasses.isReloaded(entry.getName())) {
          classes.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    JvmProgram built = JvmProgram.of(job, jar, new JvmClasses(classes), "MainKt");
    return Build.of(built.program(), built.probes());
  }

  static Build rust(BuildJob job) throws IOException {
    Path binary = job.newPath("solution");
    Tool rustc =
        Tool.find("rustc", "Rust").with("-O", "-A", "warnings", "--crate-name", "solution");
    boolean hasEdition = job.flags().stream().anyMatch(flag -> flag.startsWith("--edition"));
    job.compile(
        rustc.with(
            hasEdition ? List.of() : "--edition=2021",
            job.flags(),
            job.source().main(),
            "-o",
            binary));
    return Build.of(job.program(Tool.of(binary)));
  }

  static Build go(BuildJob job) throws IOException {
    Path binary = job.newPath("solution");
    // With no modules and no other toolchain, Go has nothing to download.
    Tool offline =
        Tool.of("env", "GO111MODULE=off", "GOTOOLCHAIN=local", Tool.find("go", "Go").words());
    job.compile(offline.with("build", job.flags(), "-o", binary, goFiles(job)));
    return Build.of(job.program(Tool.of(binary)));
  }

  /** Go passes over a file such as a_test.go or _a.go, so each is built under a plain name. */
  private static List<Path> goFiles(BuildJob job) throws IOException {
    Path folder = job.workspace().scratch().newFolder("source");
    List<Path> files = new ArrayList<>();
    for (Path file : job.source().files()) {
      String text = Content.of(file).text().replaceFirst("^\uFEFF", "");
      files.add(
          Files.writeString(
              folder.resolve(files.size() + ".go"), "//line " + file + ":1:1\n" + text));
    }
    return files;
  }

  static Build node(BuildJob job) throws IOException {
    Tool node = Tool.find("node", "Node.js").with(job.flags());
    Path script = named(job, ".js").get(0);
    job.compile(node.with("--check", script));
    return Build.of(
        job.program(
            limits -> {
              // Node must reach its own limit before the real stack ends.
              long stackKb =
                  Math.min(NODE_STACK_KB, Command.of(limits, List.of()).stackKb()) * 7 / 8;
              return Command.of(limits, node.with("--stack-size=" + stackKb, script).words());
            },
            Optional.empty()));
  }

  /** These tools insist on a suffix, which a file whose language was chosen may lack. */
  private static List<Path> named(BuildJob job, String suffix) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path file : job.source().files()) {
      files.add(file.toString().endsWith(suffix) ? file : Files.copy(file, Path.of(file + suffix)));
    }
    return files;
  }
}
