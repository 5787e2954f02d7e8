package io.github.ferdos.ai.search.solver;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.internal.ProofLimits;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Writes one side's strategy, depth first, in the format of docs/proofs.md. An entry is a position
 * in which the other side is to move. The prover ends the game if it can, or else returns to an
 * entry that is there already; only failing both does it ask the solver.
 */
public final class ProofWriter {
  /** With more legal moves than this, only so many candidates are tried for a way back. */
  private static final int MOST_TRIED = 32;

  // The work for finding the quickest win, as nodes times cells. It halves with each ply, since
  // the part of the proof that it can shorten shrinks.
  private static final long WORK_AT_START = 1 << 23;
  private static final long LEAST_WORK = 1 << 13;

  private record Entry(int number, int[] sources) {}

  /** An entry whose line is yet to be written. */
  private record Awaited(int number, Position position) {}

  private final Position start;
  private final Colour prover;
  private final int result;
  private final Query.Context context;
  private final ProofText text;
  private final Knowledge knowledge;
  private final Engine engine;
  private final BoardKey key;
  private final int[] moves;
  private final Map<ImmutableLongArray, Entry> entries = new HashMap<>();

  private ProofWriter(
      Position start, Colour prover, int result, Query.Context context, ProofText text) {
    this.start = start;
    this.prover = prover;
    this.result = result;
    this.context = context;
    this.text = text;
    knowledge = Games.knowledge(start);
    engine = knowledge.engine();
    key = new BoardKey(engine);
    moves = engine.newMoveArray();
  }

  /**
   * Solves a position, writes the whole proof, and returns its number of entries.
   *
   * @param heap the most bytes that Java may use
   * @throws ProofException if the budget runs out, or the proof is too large
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public static int write(Position start, Query.Context context, long heap, Appendable out) {
    Colour winner = winner(start, context);
    ProofText text = new ProofText(start, heap, out);
    text.print("ferdos proof 1");
    text.print("position " + start);
    text.print("winner " + (winner == null ? "draw" : winner));
    List<Runnable> strategies = new ArrayList<>();
    for (Colour prover : winner == null ? List.of(Colour.values()) : List.of(winner)) {
      ProofWriter writer =
          new ProofWriter(start, prover, winner == null ? Proved.DRAW : Proved.WIN, context, text);
      List<Awaited> first = new ArrayList<>();
      text.print((prover + " " + writer.link(start, null, first)).strip());
      strategies.add(() -> writer.write(start, first));
    }
    strategies.forEach(Runnable::run);
    text.print("end");
    return text.entries;
  }

  private static @Nullable Colour winner(Position start, Query.Context context) {
    if (start.isOver()) {
      return start.winner().orElse(null);
    }
    Bounds bounds = new Query(start, context).winner();
    if (!bounds.decidesWinner()) {
      throw spent(start);
    }
    return bounds.low() == 0 ? null : bounds.low() > 0 ? start.toMove() : start.toMove().opposite();
  }

  /** Writes entries that follow the position at which the engine stands, and all that they need. */
  private void write(Position from, List<Awaited> awaited) {
    int depth = engine.depth();
    for (Awaited entry : awaited) {
      Position position = entry.position();
      advance(from, position);
      StringJoiner line = new StringJoiner(" ").add(Integer.toString(entry.number()));
      List<Awaited> next = new ArrayList<>();
      for (Move reply : position.legalMoves()) {
        line.add(link(position, reply, next));
      }
      text.print(line.toString());
      write(position, next);
      engine.undoTo(depth);
    }
  }

  private void advance(Position from, Position to) {
    if (to.ply() > from.ply()) {
      advance(from, to.undo());
      knowledge.play(Cursor.encode(to.lastMove().orElseThrow()));
    }
  }

  /** Returns the link that answers a reply, and adds its entry to the list if that is new. */
  private String link(Position from, @Nullable Move reply, List<Awaited> awaited) {
    if (context.budget().isSpent()) {
      throw spent(from);
    }
    int depth = engine.depth();
    StringJoiner line = new StringJoiner(",");
    Position at = reply == null ? from : play(from, reply, line);
    while (!at.isOver() && at.toMove() == prover) {
      at = play(at, choose(at), line);
    }
    String link = at.isOver() ? line.toString() : line + ">" + entry(at, awaited);
    engine.undoTo(depth);
    return link;
  }

  private Position play(Position position, Move move, StringJoiner line) {
    line.add(position.notation(move));
    knowledge.play(Cursor.encode(move));
    return position.play(move);
  }

  private String entry(Position position, List<Awaited> awaited) {
    ImmutableLongArray canonical = key.value();
    Entry known = entries.get(canonical);
    if (known != null) {
      return known.number() + text.transform(key.sources(), known.sources());
    }
    int number = text.newEntry();
    entries.put(canonical, new Entry(number, key.sources()));
    awaited.add(new Awaited(number, position));
    return Integer.toString(number);
  }

  private Move choose(Position position) {
    if (engine.movesWonBy(engine.side(), moves) > 0) {
      return Cursor.decode(moves[0]);
    }
    int count = engine.legalMoves(moves);
    count = count <= MOST_TRIED ? count : knowledge.candidates(moves);
    for (int i = 0; i < Math.min(count, MOST_TRIED); i++) {
      int move = Candidate.bringBest(moves, i, count);
      if (needsNoNewEntry(move)) {
        return Cursor.decode(move);
      }
    }
    long work = WORK_AT_START >> Math.min(Integer.SIZE, position.ply() - start.ply());
    return ProvedLine.quickest(
            position, result, context, Math.max(LEAST_WORK, work) / engine.area())
        .orElseThrow(() -> context.budget().isSpent() ? spent(position) : noMove(position));
  }

  private boolean needsNoNewEntry(int move) {
    knowledge.play(move);
    boolean done =
        engine.isOver()
            ? result == Proved.DRAW && engine.winner() == Engine.NOBODY
            : entries.containsKey(key.value());
    knowledge.undo();
    return done;
  }

  private static ProofException spent(Position at) {
    return new ProofException(at, "the budget ran out");
  }

  private static ProofException noMove(Position at) {
    return new ProofException(
        at, "no move keeps the result at \"" + at + "\"; do the rules keep their contract?");
  }

  /** A proof's lines and the numbers of its entries, kept within the limits of the format. */
  private static final class ProofText {
    /** The entries may take one of so many equal parts of the heap. The solver needs room too. */
    private static final int HEAP_SHARES = 4;

    private final Position start;
    private final long heap;
    private final Appendable out;
    private long characters;
    private int entries;

    ProofText(Position start, long heap, Appendable out) {
      this.heap = heap;
      this.start = start;
      this.out = out;
    }

    /** Returns the number for one more entry. */
    int newEntry() {
      if (entries == ProofLimits.ENTRIES) {
        throw new ProofException(start, "it would pass the limit of a million entries");
      }
      // The writer keeps an entry's key and the sources of its cells, in a map.
      long needed = HEAP_SHARES * (150 + 9L * start.board().size().area() / 2);
      if (entries * needed > heap) {
        throw new ProofException(
            start,
            String.format(
                Locale.ROOT,
                "it has outgrown the heap at %,d entries; with -Xmx%dm Java has room for a million, which is the limit",
                entries,
                ((ProofLimits.ENTRIES * needed) >> 20) * 9 / 8));
      }
      return ++entries;
    }

    void print(String line) {
      characters += line.length() + 1;
      if (characters > ProofLimits.CHARACTERS || line.length() > ProofLimits.LINE) {
        throw new ProofException(start, "it would pass the limit of 256 MiB, or of 1 MiB a line");
      }
      try {
        out.append(line).append('\n');
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /**
     * Returns the transform that takes one board to another, or no text if that moves nothing. Each
     * array has, for each cell of their common canonical form, the board's cell that it comes from.
     */
    String transform(int[] from, int[] to) {
      int rows = start.board().size().rows();
      int[] image = new int[from.length];
      boolean moves = false;
      for (int cell = 0; cell < from.length; cell++) {
        image[from[cell]] = to[cell];
        moves |= from[cell] != to[cell];
      }
      // Every symmetry keeps lines whole, so the first row and column say where the others go.
      boolean transposes = image[0] / rows != image[1] / rows;
      StringBuilder text = new StringBuilder("/");
      for (int cell = 0; cell < image.length; cell += rows) {
        text.append((char) ('a' + (transposes ? image[cell] % rows : image[cell] / rows)));
      }
      text.append('/');
      for (int cell = 0; cell < rows; cell++) {
        text.append((char) ('a' + (transposes ? image[cell] / rows : image[cell] % rows)));
      }
      return moves ? text + (transposes ? "/t" : "") : "";
    }
  }
}
