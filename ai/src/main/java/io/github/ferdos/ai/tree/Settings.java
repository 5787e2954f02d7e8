package io.github.ferdos.ai.tree;

/** A tree search's options. */
public record Settings(double exploration, int threads, long maxBytes) {
  public static final double DEFAULT_EXPLORATION = 3.5;
  public static final int DEFAULT_MEBIBYTES = 32;
}
