package io.github.ferdos.core;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * A digest of how rules behave in some random games. Files store it, so nothing here may ever
 * change: not the generator, the amount of play, nor the bytes that are digested.
 */
final class Fingerprint {
  /** Whole games are played until they have had so many positions together. */
  private static final int POSITIONS = 8000;

  /** So many positions are enough to tell whether most rules use the memory. */
  private static final int POSITIONS_FOR_MEMORY = 2000;

  private Fingerprint() {}

  static String of(Position start) {
    Hasher digest = Hashing.sha256().newHasher();
    Size size = start.board().size();
    digest.putInt(size.columns()).putInt(size.rows());
    start.ruleset().rules().maxPlies(size).ifPresent(digest::putInt);
    play(
        start,
        POSITIONS,
        (position, moves) -> {
          digest.putBytes(describe(position, moves));
          if (position.board().memory() != 0) {
            digest.putLong(position.board().memory());
          }
        });
    return digest.hash().toString().substring(0, 16);
  }

  /** Returns whether any board in the first of the same games has a memory. */
  static boolean remembers(Position start) {
    Set<Long> memories = new HashSet<>();
    play(start, POSITIONS_FOR_MEMORY, (position, moves) -> memories.add(position.board().memory()));
    return !memories.equals(Set.of(0L));
  }

  /** Shows a visitor each position of the games, with its legal moves. */
  private static void play(
      Position start, int positions, BiConsumer<Position, List<Move>> visitor) {
    long random = 0;
    Position position = start;
    for (int seen = 0; seen < positions || position.ply() > 0; seen++) {
      List<Move> moves = position.legalMoves();
      visitor.accept(position, moves);
      // Knuth's generator, of which the top half picks a move.
      random = random * 6364136223846793005L + 1442695040888963407L;
      position =
          position.isOver()
              ? start
              : position.play(moves.get((int) (((random >>> 32) * moves.size()) >>> 32)));
    }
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
