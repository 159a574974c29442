package dev.upsolve.explanation;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WordsTest {
  static List<Path> englishBundles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      return files.filter(file -> file.toString().endsWith(".en.properties")).toList();
    }
  }

  private static Properties read(Path file) throws IOException {
    Properties texts = new Properties();
    texts.load(new StringReader(Files.readString(file)));
    return texts;
  }

  private static Set<String> placeholders(String pattern) {
    return Pattern.compile("\\{(\\d)")
        .matcher(pattern)
        .results()
        .map(found -> found.group(1))
        .collect(toSet());
  }

  @ParameterizedTest
  @MethodSource("englishBundles")
  void bothLanguagesHaveTheSameKeysArgumentsAndParts(Path file) throws IOException {
    Properties english = read(file);
    Properties korean = read(Path.of(file.toString().replace(".en.", ".ko.")));

    assertThat(korean.keySet()).isEqualTo(english.keySet());
    for (String key : english.stringPropertyNames()) {
      String original = english.getProperty(key);
      String translated = korean.getProperty(key);
      assertThat(placeholders(original)).as(key).containsAll(placeholders(translated));
      assertThat(translated.lines().count()).as(key).isEqualTo(original.lines().count());
      // Which of these particles is right depends on how the number before it is read.
      assertThat(translated).as(key).doesNotContainPattern("\\{\\d}(?:[은는를와과가]|으?로) ");
    }
  }

  @Test
  void numbersStayAsTheyAreInAnInputAndNoSingleItemIsLeftOut() {
    Words words = Words.common(Language.ENGLISH);

    assertThat(words.range(1000, 1_000_000_000_000_000_001L))
        .isEqualTo("1000 to 1000000000000000001");
    assertThat(words.list(List.of(1, 2, 3), 2)).isEqualTo("1, 2, 3");
    assertThat(words.list(List.of(1, 2, 3, 4), 2)).isEqualTo("1, 2 and 2 more");
  }

  @Test
  void anExcerptKeepsWhatMattersAndAccountsForTheRest() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      int count = 1 + random.nextInt(40);
      long kept = random.nextInt(count);

      List<Excerpt.Item> items = Excerpt.of(count, 1 + random.nextInt(20), kept);

      assertThat(items).extracting(Excerpt.Item::index).contains(0L, kept, count - 1L).isSorted();
      assertThat(items).extracting(Excerpt.Item::skipped).doesNotContain(1L);
      assertThat(items.stream().mapToLong(item -> 1 + item.skipped()).sum()).isEqualTo(count);
    }
  }
}
