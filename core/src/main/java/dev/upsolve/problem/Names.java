package dev.upsolve.problem;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/**
 * What a problem is called.
 *
 * @param title the English title
 * @param otherTitles titles in other languages
 * @param ids its ids on online judges
 */
public record Names(String name, String title, List<String> otherTitles, List<JudgeId> ids) {
  /**
   * A problem's place on an online judge.
   *
   * @param judge the judge's name, such as Baekjoon
   * @param otherName that name in Korean
   * @param prefix the usual short form of that name, such as boj
   * @param id the problem's id there
   */
  public record JudgeId(String judge, String otherName, String prefix, String id) {
    /** Returns an id on Baekjoon Online Judge. */
    public static JudgeId baekjoon(String id) {
      return new JudgeId("Baekjoon", "백준", "boj", id);
    }

    @Override
    public String toString() {
      return judge + " " + id;
    }
  }

  /** Returns every spelling that finds the problem, as keys. */
  public List<String> keys() {
    List<String> keys = new ArrayList<>();
    keys.add(key(name));
    for (String other : otherTitles) {
      keys.add(key(other));
    }
    for (JudgeId id : ids) {
      keys.add(key(id.id()));
      keys.add(key(id.prefix() + id.id()));
      keys.add(key(id.toString()));
      keys.add(key(id.otherName() + id.id()));
    }
    return keys;
  }

  /** Reduces a spelling to its lower-case letters and digits, with Hangul composed. */
  public static String key(String spelling) {
    StringBuilder key = new StringBuilder();
    boolean hasJamo = false;
    for (int i = 0; i < spelling.length(); i++) {
      char character = spelling.charAt(i);
      if (Character.isLetterOrDigit(character)) {
        key.append(Character.toLowerCase(character));
        hasJamo |= character >= 0x1100 && character <= 0x11FF;
      }
    }
    // Loading the Unicode tables takes a tenth of a whole run.
    return hasJamo ? Normalizer.normalize(key, Normalizer.Form.NFC) : key.toString();
  }
}
