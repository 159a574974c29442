package dev.upsolve.judge;

import java.io.IOException;
import java.nio.file.Path;

/** A solution in C or C++, compiled as online judges compile it. */
final class NativeEntry extends Entry {
  private final Path source;
  private final String compiler;
  private final String standard;

  private NativeEntry(Path source, String compiler, String standard) {
    this.source = source;
    this.compiler = compiler;
    this.standard = standard;
  }

  static Entry inC(Path source) {
    return new NativeEntry(source, "gcc", "-std=gnu11");
  }

  static Entry inCpp(Path source) {
    // The older spelling of C++20, which compilers from before that standard know too.
    return new NativeEntry(source, "g++", "-std=gnu++2a");
  }

  @Override
  Program build(Workspace workspace, Limits limits)
      throws IOException, InterruptedException, CompileFailure {
    String binary = workspace.file("solution").toString();
    // Judges run on x86, where char is signed. On Arm it is not, unless asked.
    workspace.compile(
        compiler,
        standard,
        "-O2",
        "-DONLINE_JUDGE",
        "-fsigned-char",
        "-pthread",
        "-w",
        source.toAbsolutePath().toString(),
        "-o",
        binary,
        "-lm");
    return Program.of(binary);
  }
}
