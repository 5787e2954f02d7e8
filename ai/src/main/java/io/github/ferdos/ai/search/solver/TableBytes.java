package io.github.ferdos.ai.search.solver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Release;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;

/**
 * The costliest entries of a table, and then a checksum. That covers the game and the release too,
 * since keys mean nothing in any other.
 */
public final class TableBytes {
  private static final int MAX_WORDS = (8 << 20) / Long.BYTES - 1;

  private TableBytes() {}

  /** Returns at most 8 MiB. */
  public static byte[] write(TranspositionTable table, Position game) {
    int keyWords = Games.knowledge(game).keyWords();
    long[] entries = table.costliest(MAX_WORDS / (keyWords + 1), keyWords);
    ByteBuffer bytes = ByteBuffer.allocate((entries.length + 1) * Long.BYTES);
    bytes.asLongBuffer().put(entries).put(checksum(bytes.array(), game));
    return bytes.array();
  }

  /** Adds the entries to a table, and returns true, if they are whole and suit it. */
  public static boolean read(byte[] bytes, TranspositionTable table, Position game) {
    int keyWords = Games.knowledge(game).keyWords();
    LongBuffer words = ByteBuffer.wrap(bytes).asLongBuffer();
    int length = words.capacity() - 1;
    if (length < 0 || length % (keyWords + 1) != 0 || words.get(length) != checksum(bytes, game)) {
      return false;
    }
    table.addAll(words.limit(length), keyWords);
    return true;
  }

  private static long checksum(byte[] bytes, Position game) {
    Board board = game.board();
    List<Cell> blocked = board.size().cells().stream().filter(board::isBlocked).toList();
    String name =
        Release.VERSION
            + " "
            + Scores.LIMIT
            + " "
            + game.ruleset()
            + game.ruleset().fingerprint(board.size())
            + blocked;
    return Hashing.farmHashFingerprint64().hashBytes(bytes, 0, bytes.length - Long.BYTES).asLong()
        ^ Hashing.farmHashFingerprint64().hashString(name, UTF_8).asLong();
  }
}
