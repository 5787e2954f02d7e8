package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameTree.Walk;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game with its players, its result, and any notes, variations and other SGF properties. {@link
 * RecordReader} reads back an equal record from what {@link #toSgf} writes. So that it can, text is
 * stored trimmed, with a space for each control code; only comments keep their line breaks.
 *
 * <p>A place in the record is named by its {@link Position}, on the main line or off it:
 *
 * <pre>{@code
 * Position better = game.undo().play("c3");
 * GameRecord review =
 *     GameRecord.of(game)
 *         .withNote(game, Note.of("This loses.").withJudgement(Judgement.BAD))
 *         .withVariation(better);
 * }</pre>
 *
 * <p>Such a position must have the record's rules and start, or the method throws an {@link
 * IllegalArgumentException}.
 *
 * <p>Immutable and thread-safe.
 */
public final class GameRecord {
  /** The players, and the game's own name and comment. */
  private record Info(String white, String black, String name, String comment) {}

  /** An end that the board does not show: a forfeit, a resignation, or with no loser a draw. */
  private record Concession(@Nullable Colour loser, @Nullable String forfeitReason) {}

  private static final String OUT_OF_TIME = "out of time";

  private final GameTree tree;
  private final Info info;
  private final @Nullable Concession concession;

  private GameRecord(GameTree tree, Info info, @Nullable Concession concession) {
    this.tree = tree;
    this.info = info;
    this.concession = concession;
  }

  /** Returns a record of a game, finished or not, with no names. */
  public static GameRecord of(Position position) {
    return of(new GameTree(requireNonNull(position), Node.EMPTY));
  }

  static GameRecord of(GameTree tree) {
    return new GameRecord(tree, new Info("", "", "", ""), null);
  }

  /**
   * Returns this record with one more move on its main line. A finished game stays finished, so a
   * move that comes after a resignation cannot change the winner.
   *
   * @throws IllegalMoveException if the game {@linkplain #isOver is over} or the move is illegal
   */
  public GameRecord play(Move move) {
    if (concession != null) {
      throw IllegalMoveException.gameOver(position(), move);
    }
    return withPosition(position().play(move));
  }

  /**
   * Returns this record with another main line, and no result but that position's own, so use
   * {@link #play} to go on with a game. The names, the comment and the game's properties stay. So
   * do the notes and variations, if the position has the same start: the old main line becomes a
   * variation, as far as it leads to any of them.
   */
  public GameRecord withPosition(Position position) {
    return new GameRecord(tree.withResult("").withMainLine(requireNonNull(position)), info, null);
  }

  /** Returns this record with a name for the player of one side. */
  public GameRecord withPlayer(Colour side, String player) {
    return with(
        switch (side) {
          case WHITE -> new Info(Sgf.line(player), info.black, info.name, info.comment);
          case BLACK -> new Info(info.white, Sgf.line(player), info.name, info.comment);
        });
  }

  /** Returns this record with a name for the game, such as its number in a match. */
  public GameRecord withName(String name) {
    return with(new Info(info.white, info.black, Sgf.line(name), info.comment));
  }

  /** Returns this record with a comment on the whole game. */
  public GameRecord withComment(String comment) {
    return with(new Info(info.white, info.black, info.name, Sgf.lines(comment)));
  }

  /**
   * Returns this record with a note on a position, in place of any other. A position that the
   * record does not reach is added as a variation.
   *
   * @throws IllegalArgumentException if a mark or label is off the board, or the note judges a move
   *     and the position is the start
   */
  public GameRecord withNote(Position position, Note note) {
    checkArgument(
        position.ply() > 0 || note.judgement().isEmpty(), "the start has no move to judge");
    List<Property> properties = note.properties(Points.of(position));
    return with(tree.edit(position, walk -> walk.replace(Note.names(position), properties)));
  }

  /**
   * Returns this record with the moves that lead to a position, as far as it lacks them, after any
   * other variations. The main line stays as it is, even if the new moves go on from its end.
   */
  public GameRecord withVariation(Position end) {
    return with(tree.edit(end, Walk::extend));
  }

  /**
   * Returns this record without the move that leads to a position, and without all the moves and
   * notes after it. If the move is on the main line, that line then ends before it, as {@link
   * #withPosition} would make it.
   *
   * @throws IllegalArgumentException if the position is the start
   */
  public GameRecord withoutMove(Position position) {
    checkArgument(position.ply() > 0, "the start has no move to remove");
    boolean onMainLine =
        position.start().equals(position().start())
            && position.ply() <= position().ply()
            && position.moves().equals(position().moves().subList(0, position.ply()));
    GameRecord cut = onMainLine ? withPosition(position.undo()) : this;
    return cut.with(cut.tree.edit(position, Walk::drop));
  }

  /**
   * Returns this record without the move that leads to a position, if that move is bare: off the
   * main line, with no note or property, and with nothing after it. Any other move stays.
   */
  public GameRecord withoutBareVariation(Position end) {
    return with(tree.edit(end, Walk::dropIfBare));
  }

  /**
   * Returns this record with {@linkplain #withProperty(Position, String, String...) a property} of
   * the whole game, such as {@code DT} for its date or {@code EV} for the event.
   */
  public GameRecord withProperty(String name, String... values) {
    return withProperty(position().start(), name, values);
  }

  /**
   * Returns this record with an SGF property on a position, or without it if there are no values. A
   * position that the record does not reach is added as a variation.
   *
   * @throws IllegalArgumentException if the name is not in capitals, or is one that other methods
   *     of this class write, such as {@code SZ} or {@code C}
   */
  public GameRecord withProperty(Position position, String name, String... values) {
    checkArgument(
        name.matches("[A-Z]+"), "%s is not a property's name, such as DT", Text.quote(name));
    checkArgument(
        isFree(new Property(name, ""), position), "a record writes the property %s itself", name);
    List<Property> properties =
        Arrays.stream(values).map(value -> Property.of(name, Sgf.clean(value))).toList();
    return with(tree.edit(position, walk -> walk.replace(Set.of(name), properties)));
  }

  /**
   * Returns this record, ended by one side's resignation.
   *
   * @throws IllegalStateException if the game {@linkplain #isOver is over}
   */
  public GameRecord withResignation(Colour loser) {
    return with(new Concession(requireNonNull(loser), null));
  }

  /**
   * Returns this record, ended by one side's forfeit. The reason may be empty.
   *
   * @throws IllegalStateException if the game {@linkplain #isOver is over}
   */
  public GameRecord withForfeit(Colour loser, String reason) {
    return with(new Concession(requireNonNull(loser), Sgf.line(reason)));
  }

  /**
   * Returns this record, ended because one side's time ran out. That is the {@linkplain
   * #withForfeit forfeit} whose reason is {@code out of time}.
   *
   * @throws IllegalStateException if the game {@linkplain #isOver is over}
   */
  public GameRecord withLossOnTime(Colour loser) {
    return withForfeit(loser, OUT_OF_TIME);
  }

  /**
   * Returns this record, ended by the players' agreement to a draw.
   *
   * @throws IllegalStateException if the game {@linkplain #isOver is over}
   */
  public GameRecord withAgreedDraw() {
    return with(new Concession(null, null));
  }

  /**
   * Returns this record with its result as a file worded it; an empty text leaves our own words.
   */
  GameRecord withWording(String result) {
    return result.isEmpty() ? this : with(tree.withResult(result));
  }

  /** Returns the position after the last move, which holds the rules, the start and the moves. */
  public Position position() {
    return tree.position();
  }

  /** Returns the name of a side's player; empty if unknown. */
  public String player(Colour side) {
    return switch (side) {
      case WHITE -> info.white;
      case BLACK -> info.black;
    };
  }

  /** Returns the game's name; empty if it has none. */
  public String name() {
    return info.name;
  }

  /** Returns the comment on the whole game; empty if it has none. */
  public String comment() {
    return info.comment;
  }

  /**
   * Returns the name that another program gave this game's rules, such as {@code Renju}. The moves
   * were checked against the position's rules, which may differ, so tell the user. {@link #toSgf}
   * keeps the name.
   */
  public Optional<String> otherRules() {
    return tree.root().text(Sgf.OTHER_RULES).map(Sgf::line);
  }

  /** Returns the note on a position; an {@linkplain Note#empty empty} one if there is none. */
  public Note note(Position position) {
    return Note.read(tree.walkTo(position).properties(), position);
  }

  /**
   * Returns the positions that the record reaches from this one in one move: the main line's, if it
   * goes on from here, and then those of the variations. Where a file's variation breaks the rules
   * or sets up stones, the rest of it is left out here, though {@link #toSgf} still writes it.
   */
  public List<Position> continuations(Position position) {
    return tree.walkTo(position).nextMoves().stream()
        .filter(position.legalMoves()::contains)
        .map(position::play)
        .toList();
  }

  /** Returns the {@linkplain #properties(Position) properties} of the whole game. */
  public Map<String, List<String>> properties() {
    return properties(position().start());
  }

  /**
   * Returns a position's SGF properties by name, without those that other methods give. Each has
   * one value or more, free of escapes. The start's properties are those of the whole game.
   */
  public Map<String, List<String>> properties(Position position) {
    return Multimaps.asMap(
        tree.walkTo(position).properties().stream()
            .filter(property -> isFree(property, position))
            .collect(
                ImmutableListMultimap.toImmutableListMultimap(Property::name, Property::text)));
  }

  /** Returns whether the game has ended: on the board, by resignation, forfeit or agreement. */
  public boolean isOver() {
    return concession != null || position().isOver();
  }

  /** Returns the side that won in any way, or nothing if the game goes on or was drawn. */
  public Optional<Colour> winner() {
    return concession == null
        ? position().winner()
        : Optional.ofNullable(concession.loser).map(Colour::opposite);
  }

  /** Returns whether the loser resigned. */
  public boolean isResigned() {
    return concession != null && concession.loser != null && concession.forfeitReason == null;
  }

  /** Returns whether the loser ran out of time, which counts as a forfeit too. */
  public boolean isLostOnTime() {
    return concession != null && OUT_OF_TIME.equals(concession.forfeitReason);
  }

  /** Returns whether the players agreed to a draw before the game ended on the board. */
  public boolean isAgreedDraw() {
    return concession != null && concession.loser == null;
  }

  /** Returns why the loser forfeited, or nothing if the game did not end that way. */
  public Optional<String> forfeitReason() {
    return Optional.ofNullable(concession).map(Concession::forfeitReason);
  }

  /**
   * Returns the game as SGF, to be stored in UTF-8. The text ends with a closing bracket and a line
   * feed, and such texts one after another make a collection. Every later release can read it.
   */
  public String toSgf() {
    return SgfWriter.write(this, tree.whole());
  }

  private static boolean isFree(Property property, Position position) {
    return !property.isMove()
        && !property.definesGame()
        && !Note.names(position).contains(property.name());
  }

  private GameRecord with(GameTree changed) {
    return new GameRecord(changed, info, concession);
  }

  private GameRecord with(Info changed) {
    return new GameRecord(tree, changed, concession);
  }

  private GameRecord with(Concession end) {
    checkState(!isOver(), "the game is already over");
    return new GameRecord(tree.withResult(""), info, end);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord that
        && tree.equals(that.tree)
        && info.equals(that.info)
        && Objects.equals(concession, that.concession);
  }

  @Override
  public int hashCode() {
    return Objects.hash(tree, info, isResigned(), forfeitReason());
  }

  /** Returns the {@linkplain #toSgf SGF}. */
  @Override
  public String toString() {
    return toSgf();
  }
}
