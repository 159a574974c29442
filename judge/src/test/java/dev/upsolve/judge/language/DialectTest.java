package dev.upsolve.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DialectTest {
  @ParameterizedTest
  @CsvSource({
    "cpp14, CPP, -std=gnu++14",
    "cpp.g++17, CPP, -std=gnu++17",
    "cpp.gcc11-64-winlibs-g++20, CPP, -std=gnu++20",
    "c99, C, -std=gnu99",
    "python.pypy3-64, PYPY,",
    "cpp.ms2017,,",
    "python.3,,",
    "'',,"
  })
  void aTagPinsWhatASuffixCannotSay(String tag, Language language, String flag) throws IOException {
    assertThat(Dialect.of(tag, "a"))
        .isEqualTo(new Dialect(Optional.ofNullable(language), Stream.ofNullable(flag).toList()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"python.2", "python2", "python.pypy2"})
  void pythonTwoIsRefusedByName(String tag) {
    assertThatThrownBy(() -> Dialect.of(tag, "a.py"))
        .hasMessage("a.py is in Python 2 (" + tag + "), which Upsolve cannot run");
  }

  @ParameterizedTest
  @CsvSource({"a.PY, PYTHON", "a.C, CPP", "a.c, C", "A.Cpp, CPP"})
  void aSuffixMayBeInAnyCase(String name, Language language) {
    assertThat(Language.ofFile(Path.of(name))).contains(language);
  }
}
