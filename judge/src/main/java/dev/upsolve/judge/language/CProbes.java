package dev.upsolve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.language.crash.CrashSigns;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Command;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.ProcessProgram;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The probes of a C or C++ source. */
record CProbes(CCompiler compiler, Path binary) {
  private static final List<String> CHECKED =
      List.of("-O0", "-w", "-fsanitize=implicit-integer-truncation,unsigned-integer-overflow");

  private static final String TYPE = "'([^']+)'(?: \\(aka '[^']+'\\))?";
  private static final Pattern LOSS =
      Pattern.compile(
          "(?m)^(.+:\\d+):\\d+: runtime error: (?:implicit conversion from type "
              + TYPE
              + " of value (\\S+) .* to type "
              + TYPE
              + ".* changed the value to (\\S+)|unsigned integer overflow: (.+) cannot be"
              + " represented in type "
              + TYPE
              + ")");

  // This is what find gives for no match, and an int holds it well as -1.
  private static final String NO_POSITION = "18446744073709551615";

  // The word counts only outside comments and strings, which the other alternatives pass over.
  private static final Pattern FLOAT =
      Pattern.compile("//.*+|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\"'|\\b(float)\\b");

  Probes all() {
    return new Probes(
        Part.whenNeeded(this::sampler),
        Part.whenNeeded(this::tracer),
        Part.whenNeeded(this::widened));
  }

  /** The solution's own binary samples itself, if it is told where to. */
  private Optional<Probes.Sampler> sampler() throws IOException {
    BuildJob job = compiler.job();
    Path file = job.newPath("samples");
    Program program =
        job.program(
            limits ->
                Command.of(limits, List.of(binary.toString())).setting("UPSOLVE_SAMPLES=" + file),
            Optional.empty());
    return Tool.ifInstalled("addr2line")
        .map(namer -> call -> named(Probes.written(program, call, file), namer));
  }

  private List<String> named(String samples, Tool namer) throws IOException {
    List<String> addresses =
        Pattern.compile("\\s+")
            .splitAsStream(samples)
            .filter(word -> !word.isEmpty())
            .distinct()
            .toList();
    Execution run =
        new ProcessProgram(compiler.job().workspace(), namer.with("-aifpC", "-e", binary).words())
            .run(Call.of(Content.of(String.join("\n", addresses) + "\n"), Limits.GENEROUS));
    List<String> frames =
        Pattern.compile("(?m)^0x\\p{XDigit}+: ")
            .splitAsStream(run.output().text())
            .skip(1)
            .toList();
    Map<String, String> names = new HashMap<>();
    for (int i = 0; i < addresses.size() && i < frames.size(); i++) {
      names.put(addresses.get(i), frames.get(i));
    }
    return samples
        .lines()
        .map(
            line ->
                Stream.of(line.split(" "))
                    .map(address -> names.getOrDefault(address, ""))
                    .collect(joining()))
        .toList();
  }

  /**
   * Only clang checks these. The usual compiler links, since its library for sanitizers serves
   * both.
   */
  private Optional<Probes.Tracer> tracer() throws IOException {
    BuildJob job = compiler.job();
    Optional<Tool> clang =
        compiler.tool().words().get(0).contains("clang")
            ? Optional.of(compiler.tool())
            : Tool.ifInstalled(compiler.isCpp() ? "clang++" : "clang");
    if (clang.isEmpty() || job.sanitizing() == Sanitizing.NEVER) {
      return Optional.empty();
    }
    Path checked = job.newPath("solution");
    try {
      List<Path> objects = new ArrayList<>();
      compiler.of(job, clang.get()).compile(CHECKED, objects);
      job.compile(
          compiler
              .tool()
              .with(
                  "-fsanitize=undefined", "-pthread", objects, job.flags(), "-lm", "-o", checked));
    } catch (CompileException unfit) {
      return Optional.empty();
    }
    Program program = job.program(Tool.of(checked));
    return Optional.of(
        call ->
            LOSS.matcher(program.run(call).errors())
                .results()
                .filter(loss -> !NO_POSITION.equals(loss.group(3)))
                .flatMap(
                    loss ->
                        CrashSigns.places(loss.group(1), job.source().names())
                            .map(place -> lossAt(place, loss)))
                .toList());
  }

  private static Probes.Loss lossAt(String place, MatchResult loss) {
    String what =
        loss.group(3) == null
            ? loss.group(6) + " wraps around in " + loss.group(7)
            : "%s does not fit in %s, and becomes %s"
                .formatted(loss.group(3), loss.group(4), loss.group(5));
    return new Probes.Loss(Cause.at(Optional.of(place), place, what), Optional.empty());
  }

  /** Returns the solution with a double for every float. */
  private Optional<Probes.Remedy> widened() throws IOException {
    BuildJob job = compiler.job();
    Source source = job.source();
    Path file = source.files().get(0);
    String text = Files.readString(file, ISO_8859_1);
    Optional<MatchResult> first =
        FLOAT.matcher(text).results().filter(found -> found.group(1) != null).findFirst();
    if (first.isEmpty()) {
      return Optional.empty();
    }
    Source copy =
        Source.copy(
                source.folder(),
                Optional.of(source.language()),
                job.workspace().scratch(),
                (folder, original) ->
                    Files.writeString(
                        folder.resolve(source.folder().relativize(file)),
                        text.replaceAll("\\bfloat\\b", "double").replaceAll("(%\\d*)f", "$1lf"),
                        ISO_8859_1))
            .including(source.includes());
    String place = Source.nameOf(file) + ":" + text.substring(0, first.get().end()).lines().count();
    try {
      return Optional.of(
          new Probes.Remedy(
              compiler
                  .of(
                      new BuildJob(job.workspace(), copy, job.flags(), Sanitizing.NEVER, false),
                      compiler.tool())
                  .optimised()
                  .program(),
              Cause.at(
                  Optional.of(place),
                  place,
                  "a float loses digits; with a double for every float, this input passes")));
    } catch (CompileException clash) {
      return Optional.empty();
    }
  }
}
