package dev.upsolve.judge;

import dev.upsolve.problem.Verdict;
import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
  private static final int LARGEST_FIRST_HEAP_MB = 256;

  private static final String QUIET =
      "-XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -Xlog:disable";

  // Java 17 can use the objects in an archive only under G1. The rest puts off all compiling.
  private static final String SPRINT =
      "-XX:+UseG1GC -XX:ParallelGCThreads=1 -XX:+UnlockDiagnosticVMOptions"
          + " -XX:ArchiveRelocationMode=0 -XX:-BytecodeVerificationRemote"
          + " -XX:ReservedCodeCacheSize=16m -XX:TieredStopAtLevel=1"
          + " -XX:Tier3InvocationThreshold=5000 -XX:Tier3MinInvocationThreshold=2000"
          + " -XX:Tier3CompileThreshold=20000";

  @Override
  public String script() {
    return scriptWith("-XX:+UseSerialGC");
  }

  @Override
  public Optional<String> sprintScript() {
    return Optional.of(scriptWith(SPRINT));
  }

  private String scriptWith(String options) {
    List<String> command = java(options);
    command.addAll(extraOptions);
    command.addAll(List.of("-cp", classes.toString()));
    command.add(packageName.isEmpty() ? mainClass : packageName + "." + mainClass);
    return "exec " + Shell.join(command);
  }

  /**
   * Resident memory decides the verdict, so the heap has room beyond the limit. It starts small,
   * with a small nursery, so that garbage is collected long before it could count.
   */
  private List<String> java(String options) {
    int limit = Math.max(limits.memoryMb(), 32);
    int start = Math.min(limit / 4, LARGEST_FIRST_HEAP_MB);
    String memory =
        "-Xms%sm -Xmn%sm -Xmx%sm -Xss%sm"
            .formatted(start, start / 2, limit * 2, Math.min(limit / 2, LARGEST_STACK_MB));
    String properties = "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=true";
    return new ArrayList<>(Tokens.of(String.join(" ", "java", QUIET, options, memory, properties)));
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
      List<String> dump = java("-XX:+UseG1GC -Xshare:dump");
      dump.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + archive));
      workspace.compile(dump.toArray(String[]::new));
      return with("-XX:SharedArchiveFile=" + archive);
    } catch (CompileFailure noArchive) {
      return this;
    }
  }

  private Program with(String option) {
    return new JavaProgram(workspace, classes, packageName, mainClass, limits, List.of(option));
  }
}
