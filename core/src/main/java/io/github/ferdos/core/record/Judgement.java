package io.github.ferdos.core.record;

/**
 * What an annotator thinks of a move. The list is complete: it is SGF's, and that of chess.
 * Immutable and thread-safe.
 */
public enum Judgement {
  /** Written {@code !!}. */
  VERY_GOOD("!!", "TE", "2"),
  /** Written {@code !}. */
  GOOD("!", "TE", "1"),
  /** Written {@code !?}. */
  INTERESTING("!?", "IT", ""),
  /** Written {@code ?!}. */
  DOUBTFUL("?!", "DO", ""),
  /** Written {@code ?}. */
  BAD("?", "BM", "1"),
  /** Written {@code ??}. */
  VERY_BAD("??", "BM", "2");

  private final String symbol;
  final String property;
  final String value;

  Judgement(String symbol, String property, String value) {
    this.symbol = symbol;
    this.property = property;
    this.value = value;
  }

  /** Returns the signs that follow the move in print, such as {@code ?!}. */
  public String symbol() {
    return symbol;
  }
}
