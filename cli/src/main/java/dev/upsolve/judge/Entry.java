package dev.upsolve.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a user hands to the judge: a source file or a command. */
public abstract class Entry {
  Entry() {}

  /** Returns the entry for a source file, whose suffix names its language. */
  public static Entry of(Path source) throws IOException {
    if (!Files.isRegularFile(source)) {
      throw new IOException(source + ": no such source file");
    }
    String name = String.valueOf(source.getFileName());
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "java" -> new JavaEntry(source);
      case "c" -> NativeEntry.inC(source);
      case "cpp", "cc", "cxx", "c++", "C" -> NativeEntry.inCpp(source);
      case "py" -> new PythonEntry(source);
      default ->
          throw new IOException(
              source + " is not .java, .c, .cpp or .py; judge any other language with --run");
    };
  }

  /** Returns the limits that this language gets, where a problem states {@code stated}. */
  public Limits allowance(Limits stated) {
    return stated;
  }

  /** Compiles the entry, if it needs that. */
  abstract Program build(Workspace workspace, Limits limits)
      throws IOException, InterruptedException, CompileFailure;
}
