package dev.upsolve.judge;

/** The compiler refused a source file. The message is what it said. */
final class CompileFailure extends Exception {
  private static final long serialVersionUID = 1;

  CompileFailure(String compilerOutput) {
    super(compilerOutput);
  }
}
