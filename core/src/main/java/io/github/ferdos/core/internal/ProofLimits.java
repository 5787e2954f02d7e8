package io.github.ferdos.core.internal;

/** The limits of a proof, which its writer and its checker share. */
public final class ProofLimits {
  /** The check keeps a position for each entry. */
  public static final int ENTRIES = 1_000_000;

  public static final int CHARACTERS = 256 << 20;
  public static final int LINE = 1 << 20;

  private ProofLimits() {}
}
