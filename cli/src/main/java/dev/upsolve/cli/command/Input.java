package dev.upsolve.cli.command;

import dev.upsolve.input.Tokenizer;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A file named on the command line, or standard input. */
public record Input(String file, Console console) {
  static final String STANDARD = "-";

  public boolean isStandard() {
    return file.equals(STANDARD);
  }

  /** Returns what messages call this input. */
  public String name() {
    return isStandard() ? "<stdin>" : file;
  }

  /** Returns where it is in the file system. Standard input may be a file too. */
  public Path path() {
    return Path.of(isStandard() ? "/dev/stdin" : file);
  }

  public InputStream open() throws IOException {
    // Whatever fills a pipe needs the second core more.
    return isStandard() ? console.in() : new ReadAhead(new FileInputStream(file));
  }

  public Tokenizer tokenize(InputStream opened) {
    return new Tokenizer(opened, isStandard() && console.typing());
  }

  /**
   * Reads at most so many bytes. A plain file stream would try to seek for that, even in a pipe.
   */
  public byte[] read(int most) throws IOException {
    try (InputStream in = new BufferedInputStream(open())) {
      return in.readNBytes(most);
    }
  }
}
