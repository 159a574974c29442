package dev.upsolve.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.process.system.Portions;
import dev.upsolve.judge.process.system.Spool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program on one input at a time.
 *
 * <p>A warm run is a request to a server. That is a line on descriptor 3, which replaces the last
 * argument if there is one. The reply on descriptor 4 is the status, microseconds and peak memory,
 * as wait4 would give them.
 */
final class Runner {
  private static final int ERROR_END_BYTES = 1 << 16;

  private final Workspace workspace;
  private final Path folder;
  private final Spool input;
  private final Printed output;
  private final Spool errors;

  private record Server(Command command, Session session) {}

  private @Nullable Server server;
  private NamedFiles linked = NamedFiles.NONE;

  Runner(Workspace workspace, Path folder) throws IOException {
    this.workspace = workspace;
    this.folder = folder;
    input = workspace.newSpool();
    output = new Printed(workspace.newSpool(), workspace.newSpool());
    errors = workspace.newSpool();
    workspace.add(this);
  }

  /** If it has a server, ends that and frees the memory of its last run. */
  void rest() throws IOException {
    if (stopServer().isPresent()) {
      input.clear();
      output.clear();
    }
  }

  Execution run(Command command, Call call) throws IOException {
    return start(command, call, Optional.empty()).end.await();
  }

  Running start(Command command, Call call, Optional<Line> line) throws IOException {
    prepare(call);

    Session session = start(command.plus(call.arguments()), standardInputOf(call), line, false);
    Watch watch = workspace.watch(new Watch(session, command, call, output, errors, line, false));
    return new Running(
        session,
        watch,
        () -> {
          Ending ending = workspace.finish(session);
          workspace.unwatch(watch);
          return conclude(watch, ending, call);
        });
  }

  /** Returns nothing if the server fails, or the program leaves a process behind. */
  Optional<Execution> runWarm(Command serving, Call call) throws IOException {
    workspace.cores.settle();
    prepare(call);
    List<String> arguments = call.arguments();
    int fixed = Math.max(0, arguments.size() - 1);
    Command command = serving.plus(arguments.subList(0, fixed));
    if (server == null || !server.command().equals(command)) {
      stopServer();
      Command whole = serving.plus(arguments).setting("UPSOLVE_SERVE=1");
      server = new Server(command, start(whole, standardInputOf(call), Optional.empty(), true));
    }
    Session session = server.session();
    Watch watch =
        workspace.watch(new Watch(session, command, call, output, errors, Optional.empty(), true));
    session.requests.send(arguments.isEmpty() ? "" : arguments.get(fixed));
    long[] reply = session.replies.receive();
    if (workspace.unwatch(watch)) {
      return Optional.of(conclude(watch, stopServer().orElseThrow(), call));
    } else if (reply.length != 3 || session.hasStrays()) {
      stopServer();
      return Optional.empty();
    }
    return Optional.of(conclude(watch, Ending.of((int) reply[0], reply[1], reply[2]), call));
  }

  private Path standardInputOf(Call call) {
    if (call.named().isStrict() && !call.named().inputs().isEmpty()) {
      return Path.of("/dev/null");
    }
    return call.input() instanceof Portions portions ? portions.path() : input.path();
  }

  private Optional<Ending> stopServer() throws IOException {
    if (server == null) {
      return Optional.empty();
    }
    Session session = server.session();
    server = null;
    session.stop();
    return Optional.of(workspace.finish(session));
  }

  private void prepare(Call call) throws IOException {
    input.fill(call.input());
    output.clear();
    errors.clear();
    if (!linked.equals(call.named())) {
      for (String name : linked.names()) {
        Folders.delete(folder.resolve(name));
      }
      linked = call.named();
    }
    link(call.named().inputs(), input);
    link(call.named().outputs(), output.named());
    for (Map.Entry<Path, Path> file : call.files().entrySet()) {
      Folders.copyFile(file.getValue(), folder.resolve(file.getKey()));
    }
  }

  /** A file of the same name, which came with the source or was left by a run, is stale. */
  private void link(Set<String> names, Spool stream) throws IOException {
    for (String name : names) {
      if (!Files.isSymbolicLink(folder.resolve(name))) {
        Folders.delete(folder.resolve(name));
        Files.createSymbolicLink(folder.resolve(name), stream.path());
      }
    }
  }

  private Session start(Command command, Path source, Optional<Line> line, boolean isServer)
      throws IOException {
    List<String> arguments = new ArrayList<>();
    for (Object setting :
        List.of(
            folder,
            line.isPresent() ? "-" : source,
            output.standard().path(),
            errors.path(),
            command.stackKb())) {
      arguments.add(setting.toString());
    }
    arguments.addAll(command.variables());
    arguments.add("--");
    arguments.addAll(command.words());
    return workspace.start(arguments, line, isServer);
  }

  private Execution conclude(Watch watch, Ending ending, Call call) throws IOException {
    for (Path copied : call.files().keySet()) {
      Files.deleteIfExists(folder.resolve(copied));
    }
    return watch.conclude(ending, output.writtenUnder(call.named()).view(), errorText());
  }

  /** Some languages tell the cause of a crash before a long trace, and others after it. */
  private String errorText() throws IOException {
    long size = errors.size();
    if (size <= 2 * ERROR_END_BYTES) {
      return size == 0 ? "" : errors.view().text();
    }
    return new String(errors.bytes(0, ERROR_END_BYTES), UTF_8)
        + "\n"
        + new String(errors.bytes(size - ERROR_END_BYTES, ERROR_END_BYTES), UTF_8);
  }
}
