package dev.upsolve.judge.language.tool;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CacheRecordTest {
  @Test
  void anyFieldsComeBackAndACutRecordGivesNoWrongOnes() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      List<String> fields =
          Stream.generate(
                  () ->
                      random
                          .ints(random.nextInt(12), 0, 5)
                          .mapToObj(i -> "1:\n\0é".substring(i, i + 1))
                          .collect(joining()))
              .limit(random.nextInt(4))
              .toList();
      String text = CacheRecord.of(fields);
      assertThat(CacheRecord.fieldsOf(text)).isEqualTo(fields);
      List<String> cut = CacheRecord.fieldsOf(text.substring(0, random.nextInt(text.length() + 1)));
      assertThat(cut).isEqualTo(fields.subList(0, cut.size()));
    }
  }
}
