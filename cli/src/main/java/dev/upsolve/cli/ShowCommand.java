package dev.upsolve.cli;

import dev.upsolve.render.ProblemText;

/** {@code upsolve show}. */
final class ShowCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "PROBLEM",
        "Show a problem's statement, limits, samples, methods and generators",
        "upsolve show 12886");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    console.out().append(ProblemText.show(arguments.problem(1), console.style()));
    return SUCCESS;
  }
}
