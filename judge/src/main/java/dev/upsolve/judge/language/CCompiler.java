package dev.upsolve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Command;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.ProcessProgram;
import dev.upsolve.judge.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compiles and links one C or C++ source under one standard.
 *
 * @param precompiles whether this standard is likely enough to be worth a precompiled header
 */
record CCompiler(
    BuildJob job, CSource source, Tool tool, boolean isCpp, int standard, boolean precompiles) {
  /** A program, its file, and what the compiler said of it. */
  record Binary(Program program, Path file, String said) {}

  // Compilers from before a standard was final know it only by its older name.
  private static final Map<Integer, String> SPELLINGS = Map.of(20, "2a", 23, "2b");

  // Judges run on x86, where char is signed and a product is rounded before it is added to.
  private static final List<String> AS_ON_A_JUDGE =
      List.of("-DONLINE_JUDGE", "-fsigned-char", "-ffp-contract=off", "-pthread");
  private static final List<String> OPTIMISED = List.of("-O2", "-g1", "-Wall");

  // Optimising all of testlib takes seconds, and checkers and validators do little.
  private static final String TESTLIB = "testlib.h";
  private static final List<String> QUICKLY_BUILT = List.of("-Og", "-w");
  // With this the compiler drops what is unused of it before generating code.
  private static final List<String> QUICKLY_BUILT_ALONE = List.of("-Og", "-w", "-fwhole-program");

  private static final List<String> SANITIZED =
      List.of(
          "-fno-omit-frame-pointer",
          "-g1",
          "-w",
          "-fsanitize=address,undefined,float-cast-overflow",
          "-fno-sanitize=vptr",
          "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS",
          "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST");

  private static final String ASAN_OPTIONS =
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1"
          + ":print_legend=0:malloc_context_size=0:verify_asan_link_order=0";
  private static final Pattern CACHE_TROUBLE =
      Pattern.compile("PCH|precompiled|\\.gch|internal compiler error");

  // With vm.mmap_rnd_bits=32 a movable program can land on 0x6000'0000'0000, where ASan before
  // LLVM 17 and gcc 14 maps its heap. One at a fixed address never does.
  private static final String AT_A_FIXED_ADDRESS = "-no-pie";

  CCompiler of(BuildJob other, Tool otherTool) {
    return new CCompiler(other, source, otherTool, isCpp, standard, precompiles);
  }

  Binary optimised() throws IOException {
    Path binary = job.newPath("solution");
    Optional<String> text = helperText();
    String said =
        build(
            text,
            text.filter(all -> all.contains(TESTLIB)).isEmpty()
                ? OPTIMISED
                : job.source().files().size() == 1 ? QUICKLY_BUILT_ALONE : QUICKLY_BUILT,
            binary);
    return new Binary(program(commandOf(binary), commandOf(binary)), binary, said);
  }

  private Optional<String> helperText() throws IOException {
    return job.isHelper() ? CSource.wholeText(job.source()) : Optional.empty();
  }

  /** A program whose whole text is given is kept in the cache. */
  private String build(Optional<String> text, List<String> mode, Path binary) throws IOException {
    String server = serverSource();
    Optional<Path> cached =
        text.flatMap(
            all ->
                BuildCache.standard()
                    .entry(
                        tool.with(standard, AS_ON_A_JUDGE, mode, job.flags()),
                        server + all,
                        folder -> build(mode, folder.resolve("program"))));
    if (cached.isEmpty()) {
      return build(mode, binary);
    }
    Folders.copyFile(cached.get().resolve("program"), binary);
    return "";
  }

  private String build(List<String> mode, Path binary) throws IOException {
    List<Path> objects = new ArrayList<>();
    String said = compile(mode, objects);
    // A static program forks twice as fast, but not every system has the libraries for one.
    link(objects, mode, mode.containsAll(SANITIZED) ? AT_A_FIXED_ADDRESS : "-static", binary);
    return said;
  }

  private static Function<Limits, Command> commandOf(Path binary) {
    return limits -> Command.of(limits, List.of(binary.toString()));
  }

  Optional<Program> sanitized() throws IOException {
    try {
      Path binary = job.newPath("solution");
      // A helper's only vets a few small inputs, and the report waits for it to compile.
      build(helperText(), Tool.of(job.isHelper() ? "-O0" : "-O1", SANITIZED).words(), binary);
      Function<Limits, Command> command = commandOf(binary);
      return Optional.of(
          program(
              command.andThen(c -> c.setting(ASAN_OPTIONS, "UBSAN_OPTIONS=print_stacktrace=1")),
              // Naming the frames of a report takes longer than a hundred runs.
              command.andThen(c -> c.setting(ASAN_OPTIONS + ":symbolize=0", "UBSAN_OPTIONS="))));
    } catch (CompileException missing) {
      return Optional.empty();
    }
  }

  private Program program(Function<Limits, Command> fresh, Function<Limits, Command> warm)
      throws IOException {
    return job.program(fresh, Optional.of(ProcessProgram.Warm.forking(warm)));
  }

  String compile(List<String> mode, List<Path> objects) throws IOException {
    String spelling = SPELLINGS.getOrDefault(standard, Integer.toString(standard));
    Tool compiler =
        tool.with("-std=gnu" + (isCpp ? "++" : "") + spelling, AS_ON_A_JUDGE, mode, job.flags());
    List<Object> header = precompiledHeader(compiler);
    StringBuilder said = new StringBuilder();
    for (Path file : job.source().files()) {
      Path object = Path.of(job.newPath("object") + ".o");
      objects.add(object);
      Tool plain =
          compiler.with(
              job.source().includes().stream()
                  .flatMap(folder -> Stream.of("-iquote", folder, "-idirafter", folder))
                  .toList(),
              List.of("-idirafter", source.headers()),
              source.macros(),
              List.of("-c", "-x", isCpp ? "c++" : "c", file, "-o", object));
      said.append(compile(plain, header));
    }
    return said.toString();
  }

  /** Tries again for as long as a refusal is not the source's fault. */
  private String compile(Tool command, List<Object> header) throws IOException {
    try {
      return job.compile(command.with(header));
    } catch (CompileException refused) {

      if (!header.isEmpty() && CACHE_TROUBLE.matcher(refused.toString()).find()) {
        return compile(command, List.of());
      }
      List<String> more = Leniency.flagsFor(refused.toString(), isCpp, source.headers());
      if (command.words().containsAll(more)) {
        throw refused;
      }
      return compile(command.with(more), List.of());
    }
  }

  /** Returns the precision of a long double, as the compiler itself gives it. */
  int longDoubleBits() throws IOException {
    Path probe = Files.writeString(job.newPath("probe"), "__LDBL_MANT_DIG__\n");
    String said =
        job.compile(tool.with(job.flags(), "-w", "-E", "-P", "-x", isCpp ? "c++" : "c", probe));
    return Integer.parseInt(said.strip().replaceFirst("(?s).*\\s", ""));
  }

  /** Both g++ and clang look for NAME.gch beside a header that is forced in. */
  private List<Object> precompiledHeader(Tool compiler) throws IOException {
    Optional<Path> testlib =
        isCpp && job.isHelper() ? CSource.testlibOf(job.source()) : Optional.empty();
    if (!precompiles || (testlib.isEmpty() && !source.includesAllFirst())) {
      return List.of();
    }
    String text =
        testlib.isPresent()
            ? Files.readString(testlib.get(), ISO_8859_1)
            : "#include <bits/stdc++.h>\n";
    return BuildCache.standard()
        .entry(
            compiler,
            text,
            folder -> {
              Path header = Files.writeString(folder.resolve("all.h"), text, ISO_8859_1);
              job.compile(
                  compiler.with(
                      List.of("-idirafter", CSource.writeHeaders(folder)),
                      List.of("-x", "c++-header", header, "-o", header + ".gch")));
            })
        .map(folder -> List.<Object>of("-include", folder.resolve("all.h")))
        .orElse(List.of());
  }

  /**
   * The wanted flag, and then the fork server, are left out if the program does not link with them.
   */
  private void link(List<Path> objects, List<String> mode, String wanted, Path binary)
      throws IOException {
    List<String> rest =
        Tool.of(mode, "-pthread", objects, job.flags(), "-lm", "-o", binary).words();
    // The server comes first, since on Mach-O only that order makes its constructor run first.
    Tool serving = tool.with(forkServer(), rest);
    if (!succeeds(serving.with(wanted)) && !succeeds(serving)) {
      job.compile(tool.with(rest));
    }
  }

  private boolean succeeds(Tool attempt) throws IOException {
    try {
      job.compile(attempt);
      return true;
    } catch (CompileException refused) {
      return false;
    }
  }

  private static String serverSource() throws IOException {
    return Content.resource(CCompiler.class, "fork_server.c").text()
        + Content.resource(CCompiler.class, "sampler.c").text();
  }

  private Path forkServer() throws IOException {
    String text = serverSource();

    BuildCache.Filler compile =
        folder -> {
          Path file = Files.writeString(folder.resolve("server.c"), text);
          job.compile(
              tool.with("-O2", "-fPIC", "-c", "-x", "c", file, "-o", folder.resolve("server.o")));
        };
    Optional<Path> cached = BuildCache.standard().entry(tool, text, compile);
    Path folder = cached.orElse(job.newPath("server"));
    if (cached.isEmpty()) {
      compile.fill(Files.createDirectory(folder));
    }
    return folder.resolve("server.o");
  }
}
