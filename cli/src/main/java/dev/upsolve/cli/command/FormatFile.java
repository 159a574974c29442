package dev.upsolve.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import java.io.IOException;

/** A format that a user has named. */
public record FormatFile(String name, Format format) {
  /** Reads the one that --format names. */
  public static FormatFile read(Request request, Console console) throws IOException {
    Input input = new Input(request.text("format").orElseThrow(), console);
    try {
      return new FormatFile(
          input.name(),
          Format.parse(new String(input.read(4 * Format.MOST_CHARACTERS + 1), UTF_8)));
    } catch (FormatException bad) {
      throw UsageException.at(bad.in(input.name()));
    }
  }

  /** Returns the refusal for rules that turn out not to hold together. */
  public UsageException refusal(FormatException bad) {
    return UsageException.at(bad.in(name));
  }
}
