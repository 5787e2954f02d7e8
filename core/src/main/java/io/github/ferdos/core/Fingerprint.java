package io.github.ferdos.core;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.List;

/**
 * A digest of how rules behave in some random games. Files store it, so nothing here may ever
 * change: not the generator, the amount of play, nor the bytes that are digested.
 */
final class Fingerprint {
  /** Whole games are played until they have had so many positions together. */
  private static final int POSITIONS = 8000;

  private Fingerprint() {}

  static String of(Position start) {
    Hasher digest = Hashing.sha256().newHasher();
    Size size = start.board().size();
    digest.putInt(size.columns()).putInt(size.rows());
    long random = 0;
    Position position = start;
    for (int seen = 0; seen < POSITIONS || position.ply() > 0; seen++) {
      List<Move> moves = position.legalMoves();
      digest.putBytes(describe(position, moves));
      // Knuth's generator, of which the top half picks a move.
      random = random * 6364136223846793005L + 1442695040888963407L;
      position =
          position.isOver()
              ? start
              : position.play(moves.get((int) (((random >>> 32) * moves.size()) >>> 32)));
    }
    return digest.hash().toString().substring(0, 16);
  }

  /**
   * Returns a byte for each cell, with a bit each for a white stone, a black one, a legal white
   * move and a legal black one; a blocked cell counts as both stones. A last byte has the side to
   * move, or the result.
   */
  private static byte[] describe(Position position, List<Move> moves) {
    Size size = position.board().size();
    byte[] bytes = Arrays.copyOf(position.board().toCells(), size.area() + 1);
    for (Move move : moves) {
      bytes[size.number(move.cell())] |= (byte) (4 << move.colour().bit());
    }
    int state =
        position.isOver()
            ? position.winner().map(winner -> 2 + winner.bit()).orElse(4)
            : position.toMove().bit();
    bytes[size.area()] = (byte) state;
    return bytes;
  }
}
