package dev.upsolve.judge.process;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.process.system.Spool;
import java.io.IOException;
import java.io.InputStream;

/** A program's output: what it wrote to a named file, or else its standard output. */
record Printed(Spool standard, Spool named) implements Content {
  Spool writtenUnder(NamedFiles files) throws IOException {
    return files.isStrict() && !files.outputs().isEmpty() ? named : written();
  }

  private Spool written() throws IOException {
    return named.size() > 0 ? named : standard;
  }

  void clear() throws IOException {
    standard.clear();
    named.clear();
  }

  @Override
  public InputStream open() throws IOException {
    return written().open();
  }

  @Override
  public long size() throws IOException {
    return Math.max(standard.size(), named.size());
  }
}
