package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.Request;
import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.editor.CompanionTask;
import dev.upsolve.judge.problem.editor.Inbox;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.render.Layout;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code upsolve receive}. */
public final class ReceiveCommand implements Command {
  // Competitive Companion posts to each of these. Editors listen on the later ones.
  private static final List<Integer> USUAL_PORTS =
      List.of(10043, 10042, 6174, 4244, 1327, 10045, 27121);

  @Override
  public Usage usage() {
    return new Usage(
        "[DIR] [OPTIONS]",
        "Take problems from Competitive Companion, into a folder for each",
        "upsolve receive round-900");
  }

  @Override
  public void declare(Options options) {
    options.addOption(
        Command.valued(
            "port", "N", "where to listen (default: a free one of the extension's own)"));
    options.addOption(Command.flag("once", "stop after one problem, or one whole contest"));
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    Path folder = Path.of(request.operands(1).stream().findFirst().orElse(""));
    List<Integer> ports =
        request.whole("port", 0, 65_535).map(port -> List.of(port.intValue())).orElse(USUAL_PORTS);
    Files.createDirectories(folder.toAbsolutePath());
    try (Receiver receiver = Receiver.on(ports, new Inbox(folder), console::tell)) {
      console.tell(
          "Listening on port "
              + receiver.port()
              + ". Press Competitive Companion's button; Ctrl-C stops.");
      for (int count = 1; ; count++) {
        Inbox.Kept kept = receiver.next();
        console
            .out()
            .append(
                UserText.oneLine(kept.folder().toString())
                    + ": "
                    + (kept.isNew() ? describe(kept.task()) : "there already, and left as it is")
                    + "\n");
        console.out().flush();
        if (request.has("once") && count >= kept.task().batch()) {
          return SUCCESS;
        }
      }
    }
  }

  private static String describe(CompanionTask task) {
    return Phrases.count(task.tests().size(), "test")
        + ", "
        + Layout.limits(
            task.time().orElse(Terms.USUAL_LIMITS.time()),
            task.memoryMb().orElse(Terms.USUAL_LIMITS.memoryMb()))
        + (task.interactive() ? "; interactive" : "");
  }
}
