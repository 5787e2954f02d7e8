package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Text;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game with its players and its result, which the board need not show. {@link RecordReader} reads
 * back an equal record from what {@link #toSgf} writes. So that it can, text is stored trimmed,
 * with a space for each control code; only the comment keeps its line breaks.
 *
 * <p>Immutable and thread-safe.
 */
public final class GameRecord {
  private record Labels(String white, String black, String name, String comment) {}

  /** An end that the board does not show: a forfeit, a resignation, or with no loser a draw. */
  private record Concession(@Nullable Colour loser, @Nullable String forfeitReason) {}

  private static final String OUT_OF_TIME = "out of time";

  private final Position position;
  private final Labels labels;
  private final @Nullable Concession concession;

  private GameRecord(Position position, Labels labels, @Nullable Concession concession) {
    this.position = position;
    this.labels = labels;
    this.concession = concession;
  }

  /** Returns a record of a game, finished or not, with no names. */
  public static GameRecord of(Position position) {
    return new GameRecord(requireNonNull(position), new Labels("", "", "", ""), null);
  }

  /** Returns this record's names and comment with another position, and no other result. */
  public GameRecord withPosition(Position position) {
    return new GameRecord(requireNonNull(position), labels, null);
  }

  /** Returns this record with a name for the player of one side. */
  public GameRecord withPlayer(Colour side, String player) {
    return with(
        switch (side) {
          case WHITE -> new Labels(line(player), labels.black, labels.name, labels.comment);
          case BLACK -> new Labels(labels.white, line(player), labels.name, labels.comment);
        });
  }

  /** Returns this record with a name for the game, such as its number in a match. */
  public GameRecord withName(String name) {
    return with(new Labels(labels.white, labels.black, line(name), labels.comment));
  }

  /** Returns this record with a comment on the whole game. */
  public GameRecord withComment(String comment) {
    return with(new Labels(labels.white, labels.black, labels.name, lines(comment)));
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
    return with(new Concession(requireNonNull(loser), line(reason)));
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

  /** Returns the position after the last move, which holds the rules, the start and the moves. */
  public Position position() {
    return position;
  }

  /** Returns the name of a side's player; empty if unknown. */
  public String player(Colour side) {
    return switch (side) {
      case WHITE -> labels.white;
      case BLACK -> labels.black;
    };
  }

  /** Returns the game's name; empty if it has none. */
  public String name() {
    return labels.name;
  }

  /** Returns the comment on the whole game; empty if it has none. */
  public String comment() {
    return labels.comment;
  }

  /** Returns whether the game has ended: on the board, by resignation, forfeit or agreement. */
  public boolean isOver() {
    return concession != null || position.isOver();
  }

  /** Returns the side that won in any way, or nothing if the game goes on or was drawn. */
  public Optional<Colour> winner() {
    return concession == null
        ? position.winner()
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
    return SgfWriter.write(this);
  }

  private GameRecord with(Labels changed) {
    return new GameRecord(position, changed, concession);
  }

  private GameRecord with(Concession end) {
    checkState(!isOver(), "the game is already over");
    return new GameRecord(position, labels, end);
  }

  private static String line(String text) {
    return lines(text).replace('\n', ' ');
  }

  private static String lines(String text) {
    return Text.SPACE.trimFrom(
        text.replaceAll("\\R", "\n")
            .replaceAll("[\\p{Cc}&&[^\\n]]", " ")
            .replaceAll("\\p{Cs}", "\uFFFD"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord that
        && position.equals(that.position)
        && labels.equals(that.labels)
        && Objects.equals(concession, that.concession);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position, labels, isResigned(), forfeitReason());
  }

  /** Returns the {@linkplain #toSgf SGF}. */
  @Override
  public String toString() {
    return toSgf();
  }
}
