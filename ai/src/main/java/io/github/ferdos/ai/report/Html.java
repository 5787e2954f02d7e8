package io.github.ferdos.ai.report;

import com.google.common.html.HtmlEscapers;

/** A report as one page, which loads nothing and runs no script. */
public final class Html {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%1$s</title>
      <style>
      :root { color-scheme: light dark; font-family: system-ui, sans-serif; }
      body { margin: 2rem; }
      table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
      th, td { border: 1px solid #8886; padding: 0.3em 0.6em; text-align: right; }
      thead { background: #8882; }
      svg { max-width: 100%%; }
      td { white-space: nowrap; }
      .name { text-align: left; unicode-bidi: isolate; }
      td.name, h2 { white-space: normal; overflow-wrap: anywhere; }
      .won { background: #2a53; }
      .lost { background: #d433; }
      </style>
      </head>
      <body>
      <h1>%1$s</h1>
      %2$s</body>
      </html>
      """;

  private Html() {}

  /** Returns a page with a title, which is plain text, and a body, which is HTML. */
  public static String page(String title, String body) {
    return PAGE.formatted(escape(title), body);
  }

  /** Returns plain text as HTML. */
  public static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }
}
