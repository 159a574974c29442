package dev.upsolve.explanation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;

/**
 * Prose in one language, from bundles of {@link MessageFormat} patterns. In them an apostrophe is
 * plain text, and a line feed separates paragraphs, items or the cells of a header.
 */
public final class Words {
  private static final int MOST_ARGUMENTS = 10;

  private final Language language;
  private final List<ResourceBundle> bundles;

  private Words(Language language, List<ResourceBundle> bundles) {
    this.language = language;
    this.bundles = bundles;
  }

  /** Returns the words that all problems share. */
  public static Words common(Language language) {
    return new Words(language, List.of()).with(Words.class, "common");
  }

  /** Returns these words, overlaid with the bundle {@code NAME.CODE.properties} beside a class. */
  public Words with(Class<?> owner, String name) {
    String folder = owner.getPackageName().replace('.', '/');
    String file = folder + "/" + name + "." + language.code() + ".properties";
    // ResourceBundle.getBundle, and even the class itself, would first search the whole JDK.
    try (InputStream stream = requireNonNull(owner.getModule().getResourceAsStream(file), file)) {
      List<ResourceBundle> all = new ArrayList<>(bundles);
      all.add(0, new PropertyResourceBundle(new InputStreamReader(stream, UTF_8)));
      return new Words(language, all);
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }

  /** Returns the language. */
  public Language language() {
    return language;
  }

  /** Returns a text with its arguments filled in. */
  public String say(String key, Object... arguments) {
    for (ResourceBundle bundle : bundles) {
      if (bundle.containsKey(key)) {
        String pattern = bundle.getString(key);
        return arguments.length == 0 ? pattern : format(pattern, arguments);
      }
    }
    throw new MissingResourceException("nothing is written for " + key, Words.class.getName(), key);
  }

  /**
   * A plain {3} becomes {13}, the argument as text, so that numbers look as they do in an input.
   */
  private static String format(String pattern, Object[] arguments) {
    Object[] both = Arrays.copyOf(arguments, MOST_ARGUMENTS + arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      both[MOST_ARGUMENTS + i] = String.valueOf(arguments[i]);
      pattern = pattern.replace("{" + i + "}", "{" + (MOST_ARGUMENTS + i) + "}");
    }
    return new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(both);
  }

  /** Returns a text's paragraphs, items or cells. An empty text has none. */
  public List<String> lines(String key, Object... arguments) {
    String text = say(key, arguments);
    return text.isEmpty() ? List.of() : List.of(text.split("\n", -1));
  }

  /** Joins about the first {@code most} items with commas, and counts the rest. */
  public String list(List<?> items, int most) {
    int shown = items.size() == most + 1 ? items.size() : most;
    String start = items.stream().limit(shown).map(String::valueOf).collect(joining(", "));
    return items.size() <= shown ? start : say("list.more", start, items.size() - shown);
  }

  /** Returns an inclusive range, or its only number. */
  public String range(long first, long last) {
    return first == last ? Long.toString(first) : say("range", first, last);
  }
}
