package io.github.ferdos.core.record;

import com.google.common.base.CharMatcher;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Text;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How SGF spells values other than {@link Points}. */
final class Sgf {
  /**
   * What only a root has, by which games are found in SGF that cannot be parsed yet, or at all. The
   * first look ahead only saves time, since every byte of a file passes here.
   */
  static final Pattern ROOT_PROPERTY =
      Pattern.compile(
          "(?=[CFGS])(?<![A-Za-z\\[])(?:(?:FF|GM|SZ)\\s*+\\[[\\d:]++]"
              + "|C[a-z]{0,9}A[a-z]{0,9}\\s*+\\[\\s*+(?<charset>\\p{Alnum}[\\w.:-]{0,40})\\s*+])");

  private static final Pattern TREE_OR_PROPERTY =
      Pattern.compile(
          "(?=[(CFGS])(?:(?<tree>\\(\\s*+(?:;|(?=[A-Z]{2}\\[)))|" + ROOT_PROPERTY + ")");

  /** Starts the value of RU, before the variant. */
  static final String RULES_PREFIX = "ferdos:";

  /** The game that GM[4] stands for, as a ruleset. */
  static final String FIVE_IN_A_ROW = "shapes";

  /** Our own property, which keeps the RU of another program, since ours takes its place. */
  static final String OTHER_RULES = "XR";

  /** Starts the line of a comment that holds a forfeit's reason, for which SGF has no property. */
  static final String FORFEIT_PREFIX = "Forfeit:";

  private static final CharMatcher PRINTABLE_ASCII = CharMatcher.inRange(' ', '~');

  private Sgf() {}

  /** Returns the value of GM for a game, or else an empty text. */
  static String number(Ruleset ruleset) {
    return ruleset.toString().equals(FIVE_IN_A_ROW) ? "4" : number(ruleset.variant());
  }

  static String number(Variant variant) {
    OptionalInt number = variant.conventions().sgfGame();
    return number.isPresent() ? Integer.toString(number.getAsInt()) : "";
  }

  /** Returns text as SGF keeps it: line breaks are line feeds, and other control codes spaces. */
  static String clean(String text) {
    return PRINTABLE_ASCII.matchesAllOf(text)
        ? text
        : text.replaceAll("\\R", "\n")
            .replaceAll("[\\p{Cc}&&[^\\n]]", " ")
            .replaceAll("\\p{Cs}", "\uFFFD");
  }

  /** Returns text {@linkplain #clean clean} and trimmed. */
  static String lines(String text) {
    return Text.SPACE.trimFrom(clean(text));
  }

  /** Returns text {@linkplain #clean clean}, trimmed and on one line. */
  static String line(String text) {
    return lines(text).replace('\n', ' ');
  }

  static String letter(Colour colour) {
    return colour == Colour.WHITE ? "W" : "B";
  }

  /** Returns where the first game that opens after an index does so, or else the text's length. */
  static int nextRoot(String text, int index) {
    int tree = index;
    for (Matcher found = TREE_OR_PROPERTY.matcher(text).region(index, text.length());
        found.find(); ) {
      if (found.group("tree") != null) {
        tree = found.start();
      } else if (tree > index) {
        return tree;
      }
    }
    return text.length();
  }
}
