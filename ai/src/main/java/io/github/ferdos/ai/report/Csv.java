package io.github.ferdos.ai.report;

import java.util.regex.Pattern;

/** The cells of a table for a spreadsheet. */
public final class Csv {
  /** A spreadsheet reads a formula, a number, a date or a truth value from these. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?i)\\P{L}.*|true|false"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., \\d]*\\d");

  /** Where a spreadsheet that splits at semicolons would find a formula. */
  private static final Pattern INNER_FORMULA = Pattern.compile(";(?=[ \"]*[-+=@])");

  private Csv() {}

  /** Returns text in quotes, with an apostrophe wherever a spreadsheet would misread it. */
  public static String text(String given) {
    String text = INNER_FORMULA.matcher(given).replaceAll(";'");
    return '"' + (NOT_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
