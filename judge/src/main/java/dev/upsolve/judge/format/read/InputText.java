package dev.upsolve.judge.format.read;

import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A position in an input, which is read exactly as a judge would send it. */
final class InputText {
  private static final int LONGEST_QUOTE = 40;
  private static final int LONG_DIGITS = 18;

  private final String text;
  int position;
  int line = 1;

  InputText(String text) {
    this.text = text;
  }

  boolean isAtEnd() {
    return position == text.length();
  }

  private char at(int index) {
    return index < text.length() ? text.charAt(index) : '\n';
  }

  boolean sees(String literal) {
    return text.startsWith(literal, position);
  }

  boolean skips(String literal) {
    boolean found = sees(literal);
    position += found ? literal.length() : 0;
    return found;
  }

  boolean skips(char separator) {
    boolean found = !isAtEnd() && text.charAt(position) == separator;
    position += found ? 1 : 0;
    line += found && separator == '\n' ? 1 : 0;
    return found;
  }

  boolean isAtLineEnd() {
    return at(position) == '\n';
  }

  /** Moves past this if it is next, and white space follows it. */
  boolean skipsToken(String token) {
    return sees(token) && at(position + token.length()) <= ' ' && skips(token);
  }

  /** Moves past a whole line that is just this. */
  boolean skipsLine(String whole) {
    return text.startsWith(whole + "\n", position) && skips(whole) && skips('\n');
  }

  boolean endsToken() {
    return at(position) <= ' ';
  }

  /** Reads a value, or returns null and stays where it is. Unless glued, it is a whole token. */
  @Nullable Value value(Kind kind, boolean glued) {
    int start = position;
    Value value = null;
    if (kind instanceof Kind.Numeric number) {
      value = number(number);
    } else if (kind instanceof Kind.Letters letters) {
      while (letters.alphabet().indexOf(at(position)) >= 0) {
        position++;
      }
      value = new Text(text.substring(start, position));
    } else if (kind instanceof Kind.Words words) {
      value =
          words.words().stream()
              .filter(word -> text.startsWith(word, start))
              .max(Comparator.comparingInt(String::length))
              .filter(this::skips)
              .map(Text::new)
              .orElse(null);
    }
    if (value == null || !(glued || endsToken())) {
      position = start;
      return null;
    }
    return value;
  }

  private @Nullable Decimal number(Kind.Numeric kind) {
    int start = position;
    boolean negative = skips('-');
    int first = position;
    long small = 0;
    while (isDigit(at(position)) && (kind.width() == 0 || position - first < kind.width())) {
      small = 10 * small + (at(position++) - '0');
    }
    int digits = position - first;
    if (!isWellFormed(first, digits, kind)
        || skipFraction(kind) > kind.places()
        || digits > Decimal.MOST_DIGITS + 1) {
      return null;
    }
    Decimal value =
        kind.places() == 0 && digits <= LONG_DIGITS
            ? Decimal.of(negative ? -small : small)
            : Decimal.of(new BigDecimal(text.substring(start, position)))
                .withPlaces(kind.places(), RoundingMode.UNNECESSARY);
    return negative && value.signum() == 0 ? null : value;
  }

  private boolean isWellFormed(int first, int digits, Kind.Numeric kind) {
    return kind.width() > 0
        ? digits == kind.width()
        : digits == 1 || (digits > 1 && at(first) != '0');
  }

  /** Returns how many places it had. */
  private int skipFraction(Kind.Numeric kind) {
    int places = 0;
    if (kind.places() > 0 && isDigit(at(position + 1)) && skips('.')) {
      for (; isDigit(at(position)); position++) {
        places++;
      }
    }
    return places;
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  FormatException unexpected(String expected) {
    int end = position;
    while (at(end) > ' ' && end - position < LONGEST_QUOTE) {
      end++;
    }
    String found =
        isAtEnd()
            ? "the end of the input"
            : switch (at(position)) {
              case '\n' -> "the end of the line";
              case '\r' -> "a carriage return";
              case '\t' -> "a tab";
              case ' ' -> "a space";
              default ->
                  "\""
                      + text.substring(position, Math.max(end, position + 1))
                      + (at(end) > ' ' ? "…\"" : "\"");
            };
    return new FormatException(line, "expected " + expected + ", found " + found);
  }
}
