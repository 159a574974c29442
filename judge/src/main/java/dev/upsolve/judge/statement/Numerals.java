package dev.upsolve.judge.statement;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes in digits the numbers that a statement spells out. */
final class Numerals {
  private static final List<String> ENGLISH =
      List.of("one two three four five six seven eight nine ten".split(" "));
  private static final List<String> ENGLISH_ORDINALS =
      List.of("first second third fourth fifth sixth seventh eighth ninth tenth".split(" "));
  private static final List<String> KOREAN = List.of("한|첫 두|둘 세|셋 네|넷 다섯 여섯 일곱 여덟 아홉 열".split(" "));
  private static final Map<Character, Long> KOREAN_UNITS =
      Map.of('십', 10L, '백', 100L, '천', 1000L, '만', 10_000L, '억', 100_000_000L);

  private static final Pattern SPELT =
      Pattern.compile(
          "(?i)\\b(?:("
              + String.join("|", ENGLISH)
              + ")(?= (?!of )(?:[\\w-]+"
              + " ){0,2}?(?:line|row|integer|number|digit|character|letter|string|word|value))|("
              + String.join("|", ENGLISH_ORDINALS)
              + ")(?= (?:input )?(?:line|row|type|contains|has|and the)))");
  private static final Pattern KOREAN_SPELT =
      Pattern.compile(
          "(?<![가-힣])("
              + String.join("|", KOREAN)
              + ") ?(?:(번 ?째|째|(?<=첫|첫 )(?=줄))|(?=개|줄|글자|자리)|((?<!열|열 )(?=(?:양의"
              + " )?(?:정수|자연수|실수|수|숫자|문자열|단어))))");
  private static final Pattern KOREAN_LARGE =
      Pattern.compile(
          "(?<![가-힣\\w^])(\\d+ ?|일|)([십백천]?[만억]|[백천])(?=[을를이보개글 ,.)]|$)(?<! 만| 천|"
              + " 백|^.)|(?<![가-힣\\w])()([만억])(?=[을를] 넘| 이하|보다)");

  private Numerals() {}

  /** An ordinal becomes "2th" or "2번째". */
  static String inDigits(String text) {
    String english =
        SPELT
            .matcher(text)
            .replaceAll(
                word ->
                    word.group(1) != null
                        ? place(word.group(), ENGLISH)
                        : place(word.group(), ENGLISH_ORDINALS) + "th");
    String korean =
        KOREAN_SPELT
            .matcher(english)
            .replaceAll(
                word ->
                    place(word.group(1), KOREAN)
                        + (word.group(2) != null ? "번째" : word.group(3) != null ? "개의 " : ""));
    return KOREAN_LARGE.matcher(korean).replaceAll(Numerals::large);
  }

  private static String place(String word, List<String> words) {
    return Integer.toString(
        1
            + IntStream.range(0, words.size())
                .filter(i -> word.toLowerCase(Locale.ROOT).matches(words.get(i)))
                .findFirst()
                .orElseThrow());
  }

  private static String large(MatchResult number) {
    String digits = number.group().replaceAll("\\D", "");
    BigInteger value = digits.isEmpty() ? BigInteger.ONE : new BigInteger(digits);
    for (char unit : number.group().toCharArray()) {
      value = value.multiply(BigInteger.valueOf(KOREAN_UNITS.getOrDefault(unit, 1L)));
    }
    return value.toString();
  }
}
