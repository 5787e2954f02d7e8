package io.github.ferdos.ai.study;

import static java.util.Locale.ROOT;

import java.util.List;

/** White's share against strength, with its intervals, as SVG for a page. */
final class Chart {
  private static final int LEFT = 60;
  private static final int WIDTH = 480;
  private static final int TOP = 10;
  private static final int HEIGHT = 200;

  private static final String FRAME =
      """
      <svg viewBox="0 0 550 255" width="550" role="img" font-size="12" fill="currentColor" \
      text-anchor="middle">
      <title>White's share of the points against strength</title>
      <rect x="60" y="90" width="480" height="40" fill="#2a53"/>
      <path d="M60 10v200h480M60 110h480" fill="none" stroke="#888"/>
      <text x="40" y="14">100%</text><text x="40" y="114">50%</text><text x="40" y="214">0%</text>
      <text transform="translate(12 110) rotate(-90)">White's share</text>
      <text x="300" y="248">strength, in steps for each move</text>
      """;

  private Chart() {}

  /** Each level has four times the steps of the last, so even spaces make a logarithmic scale. */
  static String of(List<Tally> levels) {
    StringBuilder marks = new StringBuilder();
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < levels.size(); i++) {
      Tally level = levels.get(i);
      int x = LEFT + (WIDTH * ((2 * i) + 1) / (2 * levels.size()));
      marks.append(String.format(ROOT, "<text x=\"%d\" y=\"228\">%,d</text>\n", x, level.steps()));
      if (level.games() > 0) {
        line.append(x).append(',').append(y(level.share())).append(' ');
        marks.append(
            String.format(
                ROOT,
                "<path d=\"M%1$d %2$dV%3$d\" stroke=\"#37c\"/><circle cx=\"%1$d\" cy=\"%4$d\""
                    + " r=\"4\" fill=\"#37c\"><title>%5$s; games: %6$d</title></circle>\n",
                x,
                y(level.low()),
                y(level.high()),
                y(level.share()),
                level,
                level.games()));
      }
    }
    return FRAME
        + "<polyline points=\"%s\" fill=\"none\" stroke=\"#37c\"/>".formatted(line)
        + marks
        + "</svg>\n";
  }

  private static long y(double share) {
    return TOP + Math.round(HEIGHT * (1 - share));
  }
}
