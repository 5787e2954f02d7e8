package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.IllegalMoveException.Reason;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Effects;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game so far: its rules, its board, the side to move and the moves that led here. Start one from
 * a {@link Ruleset}. Two positions are equal when they have the same ruleset, start and moves.
 *
 * <p>Immutable and thread-safe. A position shares its history with the one it was played from.
 */
public final class Position {
  private final Ruleset ruleset;
  private final Board board;
  private final Colour toMove;
  private final @Nullable Position previous;
  private final @Nullable Move lastMove;
  private final @Nullable Outcome outcome;
  private final int ply;

  /** {@link Rules#maxPlies}, or {@link Effects#NO_LIMIT}. */
  private final int maxPlies;

  Position(Ruleset ruleset, Board board, Colour toMove, @Nullable Outcome outcome) {
    this(ruleset, board, toMove, outcome, null, null);
  }

  private Position(
      Ruleset ruleset,
      Board board,
      Colour toMove,
      @Nullable Outcome outcome,
      @Nullable Position previous,
      @Nullable Move lastMove) {
    this.ruleset = ruleset;
    this.board = board;
    this.toMove = Objects.requireNonNull(toMove, "the rules gave null for the side to move");
    this.previous = previous;
    this.lastMove = lastMove;
    this.ply = previous == null ? 0 : previous.ply + 1;
    this.maxPlies =
        previous == null ? Effects.maxPlies(ruleset.rules(), board.size()) : previous.maxPlies;
    if (outcome != null) {
      this.outcome = outcome;
    } else if (ply == maxPlies && !board.isFull()) {
      this.outcome =
          Outcome.draw().withReason("The game has reached its limit of moves, " + ply + ".");
    } else {
      this.outcome = ruleset.legality.hasMove(board, toMove, lastMove) ? null : Outcome.draw();
    }
  }

  /**
   * Reads the line that {@link #toString} writes, looking its variant up among those given. A line
   * with no size gets the variant's default one.
   *
   * @throws IllegalArgumentException if the text is not a position, its variant is unknown or one
   *     of its moves is illegal
   */
  public static Position parse(String text, Variants variants) {
    return PositionText.read(text, variants);
  }

  /** Returns the variant and its options. */
  public Ruleset ruleset() {
    return ruleset;
  }

  /** Returns the board as it stands. */
  public Board board() {
    return board;
  }

  /** Returns the side that chooses the next move, or would if the game were not over. */
  public Colour toMove() {
    return toMove;
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return outcome != null;
  }

  /** Returns how the game ended, or nothing while it goes on. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Returns the side that won, or nothing if the game goes on or was drawn. */
  public Optional<Colour> winner() {
    return outcome().flatMap(Outcome::winner);
  }

  /** Returns the moves that {@link #play(Move)} accepts, in order; none once the game is over. */
  public List<Move> legalMoves() {
    return isOver() ? List.of() : ruleset.legality.legalMoves(board, toMove, lastMove);
  }

  /**
   * Returns the position after a move.
   *
   * @throws IllegalMoveException if the move is not among the {@link #legalMoves}
   */
  public Position play(Move move) {
    if (!isLegal(move)) {
      throw refusal(move.toString(), move.cell(), move.colour());
    }
    Rules rules = ruleset.rules();
    Board next = ruleset.after(board.with(move), move, toMove, isLimited(), () -> this);
    Outcome result = rules.outcome(next, move, toMove).orElse(null);
    return new Position(ruleset, next, rules.nextMover(next, move, toMove), result, this, move);
  }

  /**
   * Returns the position after a line of moves.
   *
   * @throws IllegalMoveException if a move cannot be played
   */
  public Position play(List<Move> line) {
    Position position = this;
    for (Move move : line) {
      position = position.play(move);
    }
    return position;
  }

  /**
   * Returns the position after any number of typed moves, such as {@code c3} or {@code 1. C3, b2}.
   * Spaces, line breaks, commas and semicolons separate them, or they run together as in {@code
   * h8i9j10}. Move numbers are skipped. Under gravity a column is enough: {@code d}, or {@code
   * 4453} with a digit for each move.
   *
   * @throws NotationException if a word is not a move
   * @throws IllegalMoveException if a move cannot be played
   */
  public Position play(String moves) {
    Position position = this;
    for (String word : MoveText.split(moves, this)) {
      position = position.play(position.parseMove(word));
    }
    return position;
  }

  /**
   * Returns the legal move that this text names: {@code c3}, or {@code c3=b} with its colour. Under
   * gravity, {@code c} or {@code 3} names the column.
   *
   * @throws NotationException if the text is not a move
   * @throws IllegalMoveException if the move cannot be played, or the mover has a choice of colour
   *     and names none
   */
  public Move parseMove(String text) {
    MoveText read = MoveText.read(text, this);
    if (read == null) {
      throw new NotationException(
          "move %s, %s: not a move; write a column letter and a row number, such as c3"
              .formatted(ply + 1, Text.quote(text)));
    }
    if (!Cell.exists(read.column(), read.row())) {
      throw refusal(text, null, null);
    }
    Cell cell = Cell.of(read.column(), read.row());
    List<Move> moves = legalMovesOn(cell);
    if (read.colour() == null && moves.size() == 1) {
      return moves.get(0);
    }
    return moves.stream()
        .filter(move -> read.colour() != null && move.colour() == Colour.parse(read.colour()))
        .findAny()
        .orElseThrow(
            () -> refusal(text, cell, read.colour() == null ? null : Colour.parse(read.colour())));
  }

  /**
   * Returns a move as people write it here: {@code c3}, with a colour only if there is a choice.
   */
  public String notation(Move move) {
    boolean plain = legalMovesOn(move.cell()).equals(List.of(move));
    return plain ? move.cell().toString() : move.toString();
  }

  /** Returns the number of moves played since the start. */
  public int ply() {
    return ply;
  }

  /**
   * Returns the most moves that are still to come: those up to {@link Rules#maxPlies} if the rules
   * give it, and otherwise one for each empty cell.
   */
  public int pliesLeft() {
    return isLimited() ? maxPlies - ply : board.emptyCount();
  }

  boolean isLimited() {
    return maxPlies != Effects.NO_LIMIT;
  }

  /** Returns the move that led here, or nothing at the start. */
  public Optional<Move> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  /** Returns the moves played since the start, oldest first. */
  public List<Move> moves() {
    ImmutableList.Builder<Move> moves = ImmutableList.builderWithExpectedSize(ply);
    for (Position at = this; at.lastMove != null; at = at.undo()) {
      moves.add(at.lastMove);
    }
    return moves.build().reverse();
  }

  /** Returns the {@link #moves} played, each in its {@linkplain #notation short form}. */
  public List<String> notations() {
    ImmutableList.Builder<String> moves = ImmutableList.builderWithExpectedSize(ply);
    for (Position at = this; at.lastMove != null; at = at.undo()) {
      moves.add(at.undo().notation(at.lastMove));
    }
    return moves.build().reverse();
  }

  /**
   * Returns the position before the last move.
   *
   * @throws IllegalStateException at the start of the game
   */
  public Position undo() {
    checkState(previous != null, "there is no move to undo");
    return previous;
  }

  /** Returns the position from which this game started. */
  public Position start() {
    Position at = this;
    while (at.previous != null) {
      at = at.previous;
    }
    return at;
  }

  /**
   * Returns the threats of a colour under these rules: the empty cells on which its stone would
   * complete a pattern, whether that wins or loses, and whether or not the cell is playable now.
   * Under rules written as code, they are the cells on which its stone would give the game a
   * winner. {@link Cursor#threatCount} counts the same cells.
   */
  public List<Cell> threats(Colour colour) {
    int[] rowsByColumn = new int[Moves.LINES];
    cursor().engine.threats(colour.bit(), rowsByColumn);
    return ImmutableList.copyOf(
        Cells.ofColumns(board.size(), Arrays.copyOf(rowsByColumn, board.size().columns())));
  }

  /** Returns a new cursor for searching from here. */
  public Cursor cursor() {
    return Engines.cursor(this);
  }

  /**
   * Returns transforms that change nothing under these rules, the identity first: each turns any
   * game on a board of this size into one with the same result. They are the turns and reflections
   * that the rules allow. A shape that wraps adds shifts around the edges, on a board of more than
   * 64 cells only those by half its width or height. Where rows and columns may {@linkplain
   * #allowsAnyOrderOfLines come in any order}, make more with {@link Transform#of}.
   *
   * @throws IllegalStateException if the rules claim {@linkplain Rules#symmetry a symmetry} that
   *     they lack
   */
  public List<Transform> symmetries() {
    return cursor().engine.symmetries().stream()
        .map(map -> new Transform(board.size(), map))
        .toList();
  }

  /**
   * Returns whether it changes nothing under these rules to put the rows and the columns in any
   * order, and to transpose a square board.
   */
  public boolean allowsAnyOrderOfLines() {
    return cursor().engine.newCanonizer().permutes();
  }

  /**
   * Returns a transform that changes nothing under these rules, and takes this board to one
   * representative of all that their symmetry makes alike. Its {@link Transform#inverse} takes a
   * move on that board back to this one. The representative may differ between releases.
   */
  public Transform canonicalTransform() {
    int[] sources = cursor().engine.newCanonizer().sources(board.toCells());
    return new Transform(board.size(), sources).inverse();
  }

  List<Move> offered() {
    return ruleset.rules().legalMoves(board, toMove, lastMove);
  }

  private boolean isLegal(Move move) {
    return !isOver() && ruleset.legality.isLegal(board, toMove, lastMove, move);
  }

  /** Returns what the rules say against a move that they offer, in this colour or else in any. */
  private Optional<String> objection(Cell cell, @Nullable Colour colour) {
    return offered().stream()
        .filter(move -> move.cell().equals(cell) && (colour == null || move.colour() == colour))
        .flatMap(move -> ruleset.rules().refusal(board, move, toMove).stream())
        .filter(sentence -> !sentence.isBlank())
        .findFirst();
  }

  private List<Move> legalMovesOn(Cell cell) {
    List<Move> moves = new ArrayList<>(2);
    for (Colour colour : Colour.values()) {
      if (isLegal(Move.of(cell, colour))) {
        moves.add(Move.of(cell, colour));
      }
    }
    return moves;
  }

  private IllegalMoveException refusal(String move, @Nullable Cell cell, @Nullable Colour colour) {
    record Cause(Reason reason, String code, String why) {}
    List<Move> here = cell == null ? List.of() : legalMovesOn(cell);
    Cause cause = new Cause(Reason.REFUSED, "refused", "the rules do not allow that move");
    if (isOver()) {
      cause = new Cause(Reason.GAME_OVER, "game-over", "the game is over (" + outcome + ")");
    } else if (cell == null || !board.size().contains(cell)) {
      cause =
          new Cause(
              Reason.OFF_BOARD, "off-board", "the cell is off the " + board.size() + " board");
    } else if (board.stoneAt(cell).isPresent()) {
      cause =
          board.emptiesIn(cell.column()) == 0 && Gravity.holdsIn(this)
              ? new Cause(Reason.TAKEN, "column-full", "the column is full")
              : new Cause(Reason.TAKEN, "taken", "the cell is taken");
    } else if (board.isBlocked(cell)) {
      cause = new Cause(Reason.REFUSED, "blocked", "the cell is blocked");
    } else if (objection(cell, colour).isPresent()) {
      return IllegalMoveException.refused(ply + 1, move, objection(cell, colour).get());
    } else if (here.size() == 1) {
      String why = "wrong colour; the next stone is " + here.get(0).colour();
      cause = new Cause(Reason.WRONG_COLOUR, "wrong-colour", why);
    } else if (here.size() == 2) {
      String why = "name the stone's colour, " + here.get(0) + " or " + here.get(1);
      cause = new Cause(Reason.WRONG_COLOUR, "colour-needed", why);
    } else if (Gravity.holdsIn(this)) {
      Cell lowest =
          Cell.of(cell.column(), Integer.numberOfTrailingZeros(board.emptiesIn(cell.column())));
      String why = "a stone in that column falls to " + lowest;
      cause = lowest.equals(cell) ? cause : new Cause(Reason.REFUSED, "not-lowest", why);
    }
    return new IllegalMoveException(ply + 1, move, cause.reason, cause.code, cause.why);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && ruleset.equals(that.ruleset)
        && board.equals(that.board)
        && moves().equals(that.moves())
        && start().board.equals(that.start().board)
        && start().toMove == that.start().toMove;
  }

  @Override
  public int hashCode() {
    return Objects.hash(ruleset, board, toMove.bit(), lastMove);
  }

  /**
   * Returns the whole game on one line, such as {@code misere 5x5 c3 b2}. A start from a diagram
   * adds the diagram and the side to move after the size. Every later release can {@link #parse}
   * it.
   */
  @Override
  public String toString() {
    return PositionText.write(this);
  }
}
