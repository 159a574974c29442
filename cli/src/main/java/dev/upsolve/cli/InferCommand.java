package dev.upsolve.cli;

import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve infer}. */
final class InferCommand implements Command {
  @Override
  public Usage usage() {
    return new Usage(
        "[OPTIONS]",
        "Print a problem's input format, inferred from its page or its samples",
        "upsolve infer --statement page.html > input.fmt");
  }

  @Override
  public void declare(Options options) {
    ProblemMaterial.declare(options);
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    request.operands(0);
    try (Workspace workspace = new Workspace()) {
      ProblemMaterial material =
          ProblemMaterial.gather(request, Optional.empty(), workspace, console);
      material.notes().forEach(console::tell);
      Inferred inferred = material.infer();
      console.out().append(inferred.boldest().source());
      for (String promise : inferred.unkept()) {
        console.out().append("# Not kept: " + UserText.oneLine(promise) + "\n");
      }
      return SUCCESS;
    } catch (Inferred.Misfit misfit) {
      console.out().append(misfit.start());
      console.tell("upsolve: " + misfit.getMessage());
      return FAILED;
    }
  }
}
