package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.internal.Catalog;
import io.github.ferdos.core.internal.Effects;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Variant} with its options chosen, from which games start. Two rulesets are equal when
 * their ids and options are. Immutable and thread-safe.
 */
public final class Ruleset {
  private final Variant variant;
  private final Options options;
  private final Rules rules;
  private final String text;
  final Legality legality;

  // What the rules leave to the defaults. Once a JVM has seen several kinds of rules each call to
  // them is slow, so random games skip these.
  final boolean hasNoEffects;
  final boolean alternates;
  final boolean offersEveryCell;

  private final Map<Size, String> fingerprints = new ConcurrentHashMap<>();
  private final Map<Size, Boolean> remembers = new ConcurrentHashMap<>();

  private Ruleset(Variant variant, Options options) {
    String id = Catalog.checkId(variant.id());
    this.variant = variant;
    this.options = options;
    this.rules = requireNonNull(variant.rules(options), () -> id + " gave null for its rules");
    this.text = options.toString().isEmpty() ? id : id + ":" + options;
    this.legality = new Legality(rules, text);
    hasNoEffects = !Legality.overrides(rules, "after", Move.class, Colour.class);
    alternates = !Legality.overrides(rules, "nextMover", Move.class, Colour.class);
    offersEveryCell = !Legality.overrides(rules, "legalMoves", Colour.class, Move.class);
  }

  /** Returns a variant with its default options. */
  public static Ruleset of(Variant variant) {
    return of(variant, "");
  }

  /**
   * Returns a variant with options such as {@code stones=3}.
   *
   * @throws IllegalArgumentException if the variant does not take these options
   */
  public static Ruleset of(Variant variant, String options) {
    return new Ruleset(variant, Options.parse(variant, options));
  }

  /** Returns the variant. */
  public Variant variant() {
    return variant;
  }

  /** Returns the options chosen. */
  public Options options() {
    return options;
  }

  /** Returns the variant's rules under these options. */
  public Rules rules() {
    return rules;
  }

  /**
   * Returns 16 hexadecimal digits that tell these rules from others by how they behave at one size,
   * whatever their id. It is a digest of the boards, sides, legal moves and winners of some fixed
   * random games, so it outlives a rewrite of the rules, and every later release gives the same.
   * Store it with anything that only these rules may use. Rules that differ only in rare positions
   * may share one.
   *
   * @throws IllegalArgumentException if the rules refuse the size
   */
  public String fingerprint(Size size) {
    return fingerprints.computeIfAbsent(size, any -> Fingerprint.of(start(size)));
  }

  /** Returns whether a board has had a memory in some fixed random games. It may yet in others. */
  boolean remembers(Size size) {
    return remembers.computeIfAbsent(
        size,
        any ->
            startingBoard(size).memory() != 0
                || (!hasNoEffects && Fingerprint.remembers(start(size))));
  }

  /** Starts a game at the variant's default size. */
  public Position start() {
    return start(variant.defaultSize());
  }

  /**
   * Starts a game at this size.
   *
   * @throws IllegalArgumentException if the rules refuse the size
   */
  public Position start(Size size) {
    Board board = startingBoard(size);
    return new Position(this, board, rules.firstMover(board), null);
  }

  /**
   * Starts a game from a {@linkplain Board#parse(String) diagram}. A board's printed form, with its
   * coordinates, keeps its size. Any other diagram {@linkplain #start(String, Size) goes on} the
   * variant's default board, which grows if it must. A diagram with neither slashes nor row numbers
   * has its rows as the variant {@linkplain Conventions#hasFirstRowOnTop draws them}.
   *
   * @throws IllegalArgumentException as {@link #start(Board, Colour)} does, or if the text is not a
   *     diagram
   */
  public Position start(String diagram) {
    Diagram read = Diagram.read(diagram, variant);
    Size least = read.labelled() ? Size.of(Size.MIN) : variant.defaultSize();
    return start(read.on(read.sizeAtLeast(least), this));
  }

  /**
   * Starts a game from a {@linkplain Board#parse(String) diagram} on a board of this size: at its
   * top left, or under gravity at its bottom left. No stone falls within the diagram.
   *
   * @throws IllegalArgumentException as {@link #start(Board, Colour)} does, or if the text is not a
   *     diagram that fits
   */
  public Position start(String diagram, Size size) {
    return start(Diagram.read(diagram, variant).on(size, this));
  }

  /** Starts a game {@linkplain #start(Board, Colour) from a board}; the rules say who moves. */
  public Position start(Board board) {
    return DiagramStart.of(this, board, null);
  }

  /**
   * Starts a game from a board, to which the cells that the variant blocks are added. A board with
   * a memory of 0, as any diagram is, gets the memory of the rules' start. If some stone would have
   * ended the game as the last move, the game is over. A side that has no legal move passes, if
   * {@link Rules#nextMover} would have passed it over.
   *
   * @throws IllegalArgumentException if the rules refuse the size, a stone stands on a cell that
   *     they block, both sides have won, or the board has any other memory, which no record could
   *     store
   */
  public Position start(Board board, Colour toMove) {
    return DiagramStart.of(this, board, requireNonNull(toMove));
  }

  Board startingBoard(Size size) {
    Board board = rules.start(size);
    checkState(board.size().equals(size), "%s gave a %s board for %s", this, board.size(), size);
    return board;
  }

  /**
   * Returns the board that the rules make of one with a move's stone on it, checked.
   *
   * @param limited whether the rules give {@link Rules#maxPlies}
   * @param game gives the game before the move, should the rules be at fault
   */
  @SuppressWarnings("ReferenceEquality") // Most rules hand the very board back.
  Board after(Board placed, Move move, Colour mover, boolean limited, Supplier<Position> game) {
    Board next = hasNoEffects ? placed : rules.after(placed, move, mover);
    String fault = next == placed ? null : Effects.fault(placed, next, limited);
    if (fault != null) {
      Position before = game.get();
      throw new IllegalStateException(
          "Rules.after %s, in: %s %s".formatted(fault, before, before.notation(move)));
    }
    return next;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ruleset that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns the form {@code handicap:stones=3}, which {@link Variants#get} reads. */
  @Override
  public String toString() {
    return text;
  }
}
