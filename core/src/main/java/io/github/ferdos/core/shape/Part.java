package io.github.ferdos.core.shape;

/** One source of a shape's patterns. Equal parts give equal patterns. */
public interface Part {
  /** Adds the patterns on the set's board. */
  void addTo(PatternSet patterns);
}
