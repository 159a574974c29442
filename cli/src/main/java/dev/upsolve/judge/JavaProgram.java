package dev.upsolve.judge;

import dev.upsolve.problem.Verdict;
import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiled Java, started afresh for every test. */
record JavaProgram(
    Workspace workspace,
    Path classes,
    String packageName,
    String mainClass,
    Limits limits,
    List<String> extraOptions)
    implements Program {
  private static final int LARGEST_STACK_MB = 256;

  @Override
  public String script() {
    List<String> command = java();
    command.addAll(extraOptions);
    command.add(packageName.isEmpty() ? mainClass : packageName + "." + mainClass);
    return "exec " + Shell.join(command);
  }

  /**
   * Resident memory decides the verdict, so the heap has room beyond the limit. It starts small,
   * with a small nursery, so that garbage is collected long before it could count.
   */
  private List<String> java() {
    int memoryMb = Math.max(limits.memoryMb(), 32);
    return new ArrayList<>(
        List.of(
            "java",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Xms" + memoryMb / 4 + "m",
            "-Xmn" + memoryMb / 8 + "m",
            "-Xmx" + memoryMb * 2 + "m",
            "-Xss" + Math.min(memoryMb / 2, LARGEST_STACK_MB) + "m",
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=true",
            "-cp",
            classes.toString()));
  }

  @Override
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!mainClass.equals("Main")) {
      remarks.add(
          "The class is named " + mainClass + "; Baekjoon and others run only a class named Main.");
    }
    if (!packageName.isEmpty()) {
      remarks.add("The file has a package line; most judges refuse one.");
    }
    return remarks;
  }

  /** Archives the JDK classes that the solution loads, which saves much of each start. */
  @Override
  public Program tuned(Trial trial) throws IOException, InterruptedException {
    Path list = workspace.file("solution.classlist");
    Path archive = workspace.file("solution.jsa");
    if (trial.of(with("-XX:DumpLoadedClassList=" + list)).verdict() != Verdict.AC) {
      return this;
    }
    try {
      workspace.compile(
          "java",
          "-Xshare:dump",
          "-XX:-UsePerfData",
          "-XX:SharedClassListFile=" + list,
          "-XX:SharedArchiveFile=" + archive);
      return with("-XX:SharedArchiveFile=" + archive);
    } catch (CompileFailure noArchive) {
      return this;
    }
  }

  private Program with(String option) {
    return new JavaProgram(workspace, classes, packageName, mainClass, limits, List.of(option));
  }
}
