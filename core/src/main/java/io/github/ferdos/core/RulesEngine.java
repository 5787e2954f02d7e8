package io.github.ferdos.core;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Engine.Start;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.Effects;
import io.github.ferdos.core.internal.GridMaps;
import io.github.ferdos.core.internal.SymmetryProbe;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The engine for anyone's {@link Rules}, which it asks about a stack of immutable boards. */
final class RulesEngine extends Engine {
  /**
   * A position.
   *
   * @param offered as the rules gave them, since most positions are never asked for their moves
   */
  private record Frame(Board board, Colour toMove, List<Move> offered, int depthAfterEffects) {}

  private final Ruleset ruleset;
  private final Rules rules;
  private final Legality legality;
  private final Position root;
  private final boolean limited;
  private final RulesPlayouts playouts;
  private final Supplier<Position> here = this::position;

  /** The position at each earlier depth. */
  private final Frame[] frames;

  private Frame top;

  RulesEngine(Start start, Position position) {
    super(start, Effects.clockAt(position), position.pliesLeft());
    limited = position.isLimited();
    root = position;
    ruleset = position.ruleset();
    rules = ruleset.rules();
    legality = ruleset.legality;
    top =
        new Frame(
            position.board(),
            position.toMove(),
            position.isOver() ? List.of() : position.offered(),
            0);
    frames = new Frame[pliesLeft()];
    result = position.isOver() ? start.winner() : PLAYING;
    playouts = new RulesPlayouts(ruleset, this, here);
  }

  Board board() {
    return top.board;
  }

  @Override
  public int depthAfterEffects() {
    return top.depthAfterEffects;
  }

  @Override
  public boolean isLimited() {
    return limited;
  }

  @Override
  public int stoneCount() {
    return top.board.stoneCount();
  }

  @Override
  public long memory() {
    return top.board.memory();
  }

  @Override
  public boolean remembers() {
    return limited || ruleset.remembers(size());
  }

  private Position position() {
    return root.play(IntStream.range(0, depth()).map(this::moveAt).mapToObj(Move::at).toList());
  }

  @Override
  public int winnerAfter(int code, int side) {
    Move move = Move.at(code);
    Colour mover = Colour.at(side);
    return Engines.winner(
        rules.outcome(
            ruleset.after(top.board.place(move), move, mover, limited, here), move, mover));
  }

  @Override
  protected void writeCells(byte[] cells) {
    top.board.writeCells(cells);
  }

  @Override
  public int side() {
    return top.toMove.bit();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Most rules hand the very board back.
  protected void apply(int code) {
    Move move = Move.at(code);
    Board placed = top.board.place(move);
    Board board = ruleset.after(placed, move, top.toMove, limited, here);
    Optional<Outcome> outcome = rules.outcome(board, move, top.toMove);
    Colour toMove = rules.nextMover(board, move, top.toMove);
    List<Move> offered = outcome.isPresent() ? List.of() : rules.legalMoves(board, toMove, move);
    boolean goesOn = !isLastPly() && legality.allowsAny(offered, board, toMove, move);
    frames[depth()] = top;
    int afterEffects =
        board == placed || board.equals(placed) ? top.depthAfterEffects : depth() + 1;
    top = new Frame(board, toMove, goesOn ? offered : List.of(), afterEffects);
    result = goesOn ? PLAYING : Engines.winner(outcome);
  }

  @Override
  protected void retract(int move) {
    top = frames[depth()];
    result = PLAYING;
  }

  @Override
  public int legalMoves(int[] moves) {
    return legality.writeLegal(top.offered, top.board, top.toMove, moves);
  }

  @Override
  public int movesOutOfTurn(int[] moves) {
    Colour waiting = top.toMove.opposite();
    return legality.writeLegal(
        rules.legalMoves(top.board, waiting, null), top.board, waiting, moves);
  }

  @Override
  public int movesWonBy(int winningSide, int[] moves) {
    int legal = legalMoves(moves);
    int count = 0;
    for (int i = 0; i < legal; i++) {
      if (winnerAfter(moves[i], side()) == winningSide) {
        moves[count++] = moves[i];
      }
    }
    return count;
  }

  @Override
  public int freeColour() {
    return legality.refuses ? NOBODY : MoveView.freeColour(top.offered, top.board);
  }

  @Override
  public int playout(long seed) {
    return playout(seed, false, null);
  }

  @Override
  public int safePlayout(long seed, Listener played) {
    return playout(seed, true, played);
  }

  private int playout(long seed, boolean safe, @Nullable Listener played) {
    int last = depth() > 0 ? moveAt(depth() - 1) : root.lastMove().map(Cursor::encode).orElse(-1);
    int winner = playouts.run(top.board, top.toMove, top.offered, last, pliesLeft(), seed, safe);
    playoutLength = playouts.length;
    for (int i = 0; played != null && i < playoutLength; i++) {
      played.add(playouts.movers[i], playouts.line[i]);
    }
    return winner;
  }

  @Override
  public int winnerBy(int code) {
    return winnerAfter(code, Moves.colour(code));
  }

  @Override
  public int content(int column, int row) {
    return top.board.cellValue(column, row);
  }

  @Override
  public void threats(int colour, int[] rowsByColumn) {
    Arrays.fill(rowsByColumn, 0);
    for (Move move : top.board.moves(Colour.at(colour))) {
      if (winnerBy(move.code) != NOBODY) {
        rowsByColumn[move.cell().column()] |= 1 << move.cell().row();
      }
    }
  }

  @Override
  public List<int[]> symmetries() {
    return symmetry().reflections(new GridMaps(columns(), rows()));
  }

  @Override
  public Canonizer newCanonizer() {
    return symmetry().equals(Symmetry.PERMUTATIONS)
        ? Canonizer.permutations(columns(), rows())
        : Canonizer.of(symmetries());
  }

  private Symmetry symmetry() {
    return SymmetryProbe.verified(ruleset, top.board.size());
  }
}
