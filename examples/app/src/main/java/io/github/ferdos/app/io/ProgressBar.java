package io.github.ferdos.app.io;

/** The {@link Progress} line for a known number of games. */
public final class ProgressBar {
  private static final int WIDTH = 30;

  private ProgressBar() {}

  public static String of(long done, long games) {
    int filled = (int) (WIDTH * (double) done / games);
    return "[%s%s] %,d of %,d games"
        .formatted("#".repeat(filled), "-".repeat(WIDTH - filled), done, games);
  }
}
