package dev.upsolve.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * C or C++ source, made to compile here as it does on a judge.
 *
 * @param headers a folder with a bits/stdc++.h, for a compiler that has none
 * @param includesAllFirst whether nothing that it does could change what that header means
 * @param macros the flags that define those of its judge alone
 */
record CSource(
    Path headers, boolean includesAllFirst, boolean usesLongDouble, List<String> macros) {
  static final String GNU_HELPERS = "gnu-helpers.h";

  private static final Pattern ASKS_FOR_BAEKJOON = Pattern.compile("#\\h*(el)?if.*\\bBOJ\\b");
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\h*#\\h*include\\h*(?:[\"<](?<own>[^\">\\n]+)|(?<macro>\\w))");
  private static final Set<String> INCLUDE_PATHS =
      Set.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH");
  private static final boolean IS_X86 =
      Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  private static final Pattern X86_ONLY =
      Pattern.compile(
          "(?m)^\\h*#\\h*(pragma\\h+GCC\\h+target\\b|include\\h*<(imm|x86)intrin\\.h>).*"
              + "|__attribute__\\h*\\(\\(\\h*target\\h*\\(\"[^\"\\n]*\"\\)\\h*\\)\\)");

  // A byte-order mark, then only comments, optimising pragmas and other standard headers.
  private static final Pattern INCLUDES_ALL_FIRST =
      Pattern.compile(
          "(?:\\xEF\\xBB\\xBF)?(?:\\s++|//.*+|/\\*(?s:.*?)\\*/|#\\h*pragma\\h+GCC\\h+(?:opt|target).*+"
              + "|#\\h*include\\h*<(?!bits/)\\w++>){0,200}+#\\h*include\\h*[<\"]bits/stdc\\+\\+\\.h[>\"]");

  private static final Pattern INCLUDES_TESTLIB_FIRST =
      Pattern.compile(
          "(?:\\s++|//.*+|/\\*(?s:.*?)\\*/|#\\h*include\\h*<(?!testlib)[\\w./+]++>){0,200}+#\\h*include\\h*[\"<]testlib\\.h");

  /** Edits the job's copy of the source. Lines keep their numbers. */
  static CSource adapted(BuildJob job, boolean isCpp) throws IOException {
    boolean includesAllFirst = isCpp;
    boolean usesLongDouble = false;
    Set<String> defines = new TreeSet<>(job.source().platform().defines());
    for (Path file : job.source().files()) {
      // A byte for a character, so that any encoding passes through unchanged.
      String text = Files.readString(file, ISO_8859_1);
      if (!IS_X86) {
        text = X86_ONLY.matcher(text).replaceAll("");
        Files.writeString(file, text, ISO_8859_1);
      }
      includesAllFirst &= INCLUDES_ALL_FIRST.matcher(text).lookingAt();
      usesLongDouble |= text.contains("long double");
      // A helper is built before its judge is known.
      if (job.isHelper() && ASKS_FOR_BAEKJOON.matcher(text).find()) {
        defines.add("BOJ");
      }
    }
    Path headers = writeHeaders(job.newPath("include"));
    Content.resource(CSource.class, GNU_HELPERS).saveAs(headers.resolve(GNU_HELPERS));
    return new CSource(
        headers,
        includesAllFirst,
        usesLongDouble && !job.isHelper(),
        defines.stream().map("-D"::concat).toList());
  }

  /**
   * Returns a source's text with that of all its own headers, or nothing if they cannot all be
   * known.
   */
  static Optional<String> wholeText(Source source) throws IOException {
    List<Path> files = new ArrayList<>(source.files());
    StringBuilder whole = new StringBuilder();
    for (int i = 0; i < files.size(); i++) {
      String text = Files.readString(files.get(i), ISO_8859_1);
      whole.append(Source.nameOf(files.get(i))).append('\0').append(text).append('\0');
      for (Matcher include = INCLUDE.matcher(text); include.find(); ) {
        String name = include.group("own");
        if (include.group("macro") != null) {
          return Optional.empty();
        }
        for (Path header : placesOf(name, files.get(i), source)) {
          if (Files.isRegularFile(header) && !files.contains(header.toRealPath())) {
            files.add(header.toRealPath());
          }
        }
      }
    }
    return Optional.of(whole.toString())
        .filter(unused -> Collections.disjoint(INCLUDE_PATHS, System.getenv().keySet()));
  }

  private static List<Path> placesOf(String header, Path includer, Source source) {
    return Stream.concat(
            Stream.of(includer.resolveSibling(header)),
            source.includes().stream().map(folder -> folder.resolve(header)))
        .toList();
  }

  /**
   * Returns testlib's header, if a source of one file includes that before anything that could
   * change its meaning.
   */
  static Optional<Path> testlibOf(Source source) throws IOException {
    Path file = source.files().get(0);
    return source.files().size() == 1
            && INCLUDES_TESTLIB_FIRST.matcher(Files.readString(file, ISO_8859_1)).lookingAt()
        ? placesOf("testlib.h", file, source).stream().filter(Files::isRegularFile).findFirst()
        : Optional.empty();
  }

  /** Writes the stand-in for bits/stdc++.h below a folder, and returns that. */
  static Path writeHeaders(Path folder) throws IOException {
    String names = Content.resource(CSource.class, "standard-headers.txt").text().strip();
    Files.writeString(
        Files.createDirectories(folder.resolve("bits")).resolve("stdc++.h"),
        names.replaceAll("(\\S+)\\s*", "#if __has_include(<$1>)\n#include <$1>\n#endif\n"));
    return folder;
  }
}
