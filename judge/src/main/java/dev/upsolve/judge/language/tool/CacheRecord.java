package dev.upsolve.judge.language.tool;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Several texts as one, for the cache. A record may be a field of another. */
public final class CacheRecord {
  private static final Pattern LENGTH = Pattern.compile("(\\d{1,9}):");

  private CacheRecord() {}

  /** Writes each field after its length. */
  public static String of(Collection<?> fields) {
    return fields.stream()
        .map(String::valueOf)
        .map(field -> field.length() + ":" + field)
        .collect(joining());
  }

  /** Returns the fields, or none if the text is damaged. */
  public static List<String> fieldsOf(String text) {
    List<String> fields = new ArrayList<>();
    Matcher length = LENGTH.matcher(text);
    for (int at = 0; at < text.length(); ) {
      if (!length.region(at, text.length()).lookingAt()
          || Integer.parseInt(length.group(1)) > text.length() - length.end()) {
        return List.of();
      }
      at = length.end() + Integer.parseInt(length.group(1));
      fields.add(text.substring(length.end(), at));
    }
    return fields;
  }
}
