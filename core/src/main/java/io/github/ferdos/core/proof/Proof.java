package io.github.ferdos.core.proof;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.proof.Verifier.ProofLines;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A result whose proof has been checked: the winner's strategy, or for a draw each side's. The
 * check trusts {@link Position} and the symmetry of the rules, and no search. Every later release
 * verifies the proofs that this one does. Immutable and thread-safe.
 */
public final class Proof {
  private final Position position;
  private final @Nullable Colour winner;
  private final int entries;

  private Proof(Position position, @Nullable Colour winner, int entries) {
    this.position = position;
    this.winner = winner;
    this.entries = entries;
  }

  /**
   * Reads a proof, which need not be trusted, and plays every reply. It leaves the reader open.
   *
   * @throws ProofException if the text does not prove what its header claims
   * @throws IllegalArgumentException if it has no proof's header, names a variant that is not among
   *     these, or has over a million entries, 256 MiB, or 1 MiB in a line
   */
  public static Proof verify(Reader text, Variants variants) throws IOException {
    ProofLines lines = new ProofLines(text);
    String version = lines.after("ferdos proof");
    checkArgument(version.equals("1"), "a proof of version %s is unknown", Text.quote(version));
    Position position = Position.parse(lines.after("position"), variants);
    String claim = lines.after("winner");
    checkArgument(
        claim.matches("white|black|draw"), "%s is not white, black or draw", Text.quote(claim));
    Colour winner = claim.equals("draw") ? null : Colour.parse(claim);
    return new Proof(position, winner, new Verifier(lines, position, winner).verify());
  }

  /** Returns the position whose result is proved. */
  public Position position() {
    return position;
  }

  /** Returns the side that wins, or nothing for a draw. */
  public Optional<Colour> winner() {
    return Optional.ofNullable(winner);
  }

  /** Returns the number of entries: the positions in which every reply was played. */
  public int entries() {
    return entries;
  }

  /** Returns text such as {@code misere 5x5: black wins} or {@code normal 3x3: draw}. */
  @Override
  public String toString() {
    return position + ": " + (winner == null ? "draw" : winner + " wins");
  }
}
