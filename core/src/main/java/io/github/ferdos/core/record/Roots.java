package io.github.ferdos.core.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds games in SGF that cannot be parsed yet, or at all, by properties that only a root has. */
final class Roots {
  /** The first look ahead only saves time, since every byte of a file passes here. */
  static final Pattern PROPERTY =
      Pattern.compile(
          "(?=[CFGS])(?<![A-Za-z\\[])(?:(?:FF|GM|SZ)\\s*+\\[[\\d:]++]"
              + "|C[a-z]{0,9}A[a-z]{0,9}\\s*+\\[\\s*+(?<charset>\\p{Alnum}[\\w.:-]{0,40})\\s*+])");

  private static final Pattern TREE_OR_PROPERTY =
      Pattern.compile("(?=[(CFGS])(?:(?<tree>\\(\\s*+(?:;|(?=[A-Z]{2}\\[)))|" + PROPERTY + ")");

  private Roots() {}

  /** Returns where the first game that opens after an index does so, or else the text's length. */
  static int after(String text, int index) {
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
