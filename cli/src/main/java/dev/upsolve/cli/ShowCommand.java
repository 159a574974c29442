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
  public int run(Request request, Console console) {
    console.out().append(ProblemText.show(request.problem(1), console.style()));
    return SUCCESS;
  }
}
