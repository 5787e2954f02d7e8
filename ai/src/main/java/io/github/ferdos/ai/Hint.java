package io.github.ferdos.ai;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSortedSet;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A good move, the reason for it and the cells involved, under any rules. Immutable and
 * thread-safe.
 */
public final class Hint {
  /**
   * Why a move is good. Where several reasons hold, a hint gives the first of these. A later
   * release may add more, so this is no enum; compare with {@code equals}. Immutable and
   * thread-safe.
   */
  public static final class Reason {
    /** The move wins at once. The cells are those that decide the game. */
    public static final Reason WINS = new Reason("wins");

    /** It makes more threats than one reply can stop. The cells are those of all the patterns. */
    public static final Reason TWO_THREATS = new Reason("two-threats");

    /** It makes a threat whose only block loses. The cells are those of the pattern threatened. */
    public static final Reason BLOCK_LOSES = new Reason("block-loses");

    /** It takes a cell with which the other side would win. The cells are that pattern's. */
    public static final Reason BLOCKS = new Reason("blocks");

    /** Any other move loses at once, or to the reply. The cells are those of the other moves. */
    public static final Reason ONLY_SAFE_MOVE = new Reason("only-safe-move");

    /** It is proved to win. */
    public static final Reason FORCES_WIN = new Reason("forces-win");

    /** It is proved not to lose. */
    public static final Reason AVOIDS_LOSS = new Reason("avoids-loss");

    /** The game is lost, and no move holds out longer. */
    public static final Reason DELAYS_LOSS = new Reason("delays-loss");

    /** Nothing was proved of the move, and the tree search likes it best. */
    public static final Reason LOOKS_BEST = new Reason("looks-best");

    private final String id;

    private Reason(String id) {
      this.id = id;
    }

    /** Returns the constant's name in the form {@code two-threats}. It will not change. */
    @Override
    public String toString() {
      return id;
    }
  }

  private final Position position;
  private final Move move;
  private final Value value;
  private final Reason reason;
  private final List<Cell> cells;

  private Hint(Position position, Move move, Value value, Reason reason, Collection<Cell> cells) {
    this.position = position;
    this.move = move;
    this.value = value;
    this.reason = reason;
    this.cells = ImmutableSortedSet.copyOf(cells).asList();
  }

  /**
   * Returns a hint for the side to move. The solver has half of the budget, and a tree search the
   * rest if that proves no move. Out of budget or cancelled, it gives the best move so far.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public static Hint of(Position position, Budget budget) {
    Meter meter = budget.start(position);
    Optional<Move> onlySafe = Tactics.onlySafeMove(position, meter::isStopped);
    return Solver.create()
        .ask(
            position,
            meter.halfOfTheNodes(),
            query -> {
              Bounds bounds = query.distance();
              Optional<Move> proven = query.provenMove();
              Value value =
                  Value.of(position, proven.isPresent() ? query.boundsOfProvenMove() : bounds);
              Move move =
                  onlySafe.or(() -> proven).orElseGet(() -> Mcts.create().choose(position, meter));
              return explain(position, move, value, proven.isPresent(), onlySafe.isPresent());
            });
  }

  /**
   * Finds the reason for a move.
   *
   * @param proven whether the move is proved to keep the value, or not to lose if that is unknown
   */
  static Hint explain(Position position, Move move, Value value, boolean proven, boolean onlySafe) {
    Position after = position.play(move);
    if (after.winner().equals(Optional.of(position.toMove()))) {
      return new Hint(position, move, value, Reason.WINS, Tactics.decidingCells(after));
    }
    if (proven && value.equals(Value.win(position.toMove(), OptionalInt.of(3)))) {
      List<Cell> threats = Tactics.twoThreats(after);
      if (!threats.isEmpty()) {
        return new Hint(position, move, value, Reason.TWO_THREATS, threats);
      }
      List<Cell> threat = Tactics.threatWhoseBlockLoses(after);
      if (!threat.isEmpty()) {
        return new Hint(position, move, value, Reason.BLOCK_LOSES, threat);
      }
    }
    List<Cell> blocked = Tactics.blockedBy(position, move);
    if (!blocked.isEmpty()) {
      return new Hint(position, move, value, Reason.BLOCKS, blocked);
    }
    if (onlySafe) {
      List<Cell> others =
          position.legalMoves().stream().filter(m -> !m.equals(move)).map(Move::cell).toList();
      return new Hint(position, move, value, Reason.ONLY_SAFE_MOVE, others);
    }
    Reason proof =
        value
            .winner()
            .map(winner -> winner == position.toMove() ? Reason.FORCES_WIN : Reason.DELAYS_LOSS)
            .orElse(Reason.AVOIDS_LOSS);
    return new Hint(position, move, value, proven ? proof : Reason.LOOKS_BEST, List.of());
  }

  /** Returns the move. */
  public Move move() {
    return move;
  }

  /** Returns why the move is good. */
  public Reason reason() {
    return reason;
  }

  /** Returns, in order, the cells that the {@link Reason} names. There may be none. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns what was proved of the position, with plies counted from before the move. */
  public Value value() {
    return value;
  }

  /** Returns the move and its reason in English, such as {@code c3 blocks a1 a3 c1 c3}. */
  @Override
  public String toString() {
    return position.notation(move) + " " + phrase();
  }

  private String phrase() {
    if (reason == Reason.WINS) {
      return cells.size() > 1 ? "wins with " + names(cells, " ") : "wins";
    }
    // There may be none, since the cells that decide a game need not include its last move.
    List<Cell> open = cells.stream().filter(position.play(move).board()::isEmpty).toList();
    if (reason == Reason.BLOCK_LOSES) {
      return "threatens " + (open.isEmpty() ? "a win" : names(open, " ")) + ", where a block loses";
    }
    if (reason == Reason.TWO_THREATS) {
      String count = open.size() == 2 ? "two" : "several";
      return "makes "
          + count
          + " threats"
          + (open.size() < 2 ? "" : ", at " + names(open, " and "));
    }
    if (reason == Reason.BLOCKS) {
      return cells.size() > 1 ? "blocks " + names(cells, " ") : "blocks a win";
    }
    if (reason == Reason.ONLY_SAFE_MOVE) {
      return "is the only safe move";
    }
    if (reason == Reason.FORCES_WIN) {
      OptionalInt plies = value.plies();
      return "forces a win" + (plies.isPresent() ? " in " + plies.getAsInt() + " plies" : "");
    }
    if (reason == Reason.AVOIDS_LOSS) {
      return value.isDraw() ? "holds the draw" : "is proved not to lose";
    }
    return reason == Reason.DELAYS_LOSS ? "holds out longest in a lost game" : "looks best";
  }

  private static String names(List<Cell> cells, String separator) {
    return cells.stream().map(Cell::toString).collect(joining(separator));
  }
}
