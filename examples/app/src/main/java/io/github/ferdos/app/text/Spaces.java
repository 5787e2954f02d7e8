package io.github.ferdos.app.text;

import com.google.common.base.CharMatcher;

/** What counts as a gap in text that people typed or pasted. */
public final class Spaces {
  /** White space, with the invisible characters that come along when text is pasted. */
  public static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u2060"));

  /** All that a name on one line cannot show. */
  public static final CharMatcher SPACE_OR_CONTROL = SPACE.or(CharMatcher.javaIsoControl());

  private Spaces() {}
}
