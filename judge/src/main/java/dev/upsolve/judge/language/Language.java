package dev.upsolve.judge.language;

import dev.upsolve.judge.language.crash.CrashSigns;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Every language that can be judged. */
@SuppressWarnings("ImmutableEnumChecker") // No toolchain keeps any state.
public enum Language {
  C("c", "c", CrashSigns.C_FAMILY, CToolchain.c()),
  CPP("c++", "cpp cc cxx c++", CrashSigns.C_FAMILY, CToolchain.cpp(20, 17, 23)),
  CPP_17("c++17", "", CrashSigns.C_FAMILY, CToolchain.cpp(17)),
  CPP_20("c++20", "", CrashSigns.C_FAMILY, CToolchain.cpp(20)),
  CPP_23("c++23", "", CrashSigns.C_FAMILY, CToolchain.cpp(23)),
  JAVA("java", "java", CrashSigns.JVM, new JavaToolchain()),
  KOTLIN("kotlin", "kt", CrashSigns.JVM, Toolchains::kotlin),
  PYTHON("python", "py py3", CrashSigns.PYTHON, Toolchains::python),
  PYPY("pypy", "", CrashSigns.PYTHON, Toolchains::pypy),
  RUST("rust", "rs", CrashSigns.RUST, Toolchains::rust),
  GO("go", "go", CrashSigns.GO, Toolchains::go),
  NODE("node", "js", CrashSigns.NODE, Toolchains::node);

  /** Orders sources by their language's place in this table, which has C and C++ first. */
  public static final Comparator<Path> FASTEST_FIRST =
      Comparator.comparing(file -> ofFile(file).orElse(JAVA));

  private final String id;
  private final String suffixes;

  private final CrashSigns signs;
  private final Toolchain toolchain;

  Language(String id, String suffixes, CrashSigns signs, Toolchain toolchain) {
    this.id = id;
    this.suffixes = suffixes;

    this.signs = signs;
    this.toolchain = toolchain;
  }

  /** Returns the language that a file's suffix names, in any case. Only .C is not what .c is. */
  public static Optional<Language> ofFile(Path file) {
    String name =
        String.valueOf(file.getFileName()).replaceFirst("\\.C$", ".cpp").toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(language -> language.suffixes().stream().anyMatch(s -> name.endsWith("." + s)))
        .findFirst();
  }

  /** Returns the name by which users choose it. */
  public String id() {
    return id;
  }

  /** Returns the suffixes that choose this language, without their dots. */
  public List<String> suffixes() {
    return suffixes.isEmpty() ? List.of() : List.of(suffixes.split(" "));
  }

  CrashSigns signs() {
    return signs;
  }

  Toolchain toolchain() {
    return toolchain;
  }

  /** Returns the suffix of its sources, with the dot. */
  public String usualSuffix() {
    return switch (this) {
      case CPP_17, CPP_20, CPP_23 -> CPP.usualSuffix();
      case PYPY -> PYTHON.usualSuffix();
      default -> "." + suffixes().get(0);
    };
  }
}
