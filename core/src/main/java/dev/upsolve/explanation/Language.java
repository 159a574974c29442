package dev.upsolve.explanation;

/** A language in which problems are stated and explained. */
public enum Language {
  ENGLISH("en"),
  KOREAN("ko");

  private final String code;

  Language(String code) {
    this.code = code;
  }

  /** Returns its ISO 639-1 code. */
  public String code() {
    return code;
  }
}
