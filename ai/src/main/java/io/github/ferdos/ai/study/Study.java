package io.github.ferdos.ai.study;

import com.google.common.base.Ascii;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;

/** What an {@link Examiner} found out about a game's fairness. Immutable and thread-safe. */
public final class Study {
  /** People can learn a win of this length by heart, so it settles the matter. */
  private static final int SHORT_WIN = 20;

  // Any game looks even between players that hardly search, or that repeat a few games.
  private static final int LEAST_STEPS_FOR_A_CELL = 10;
  private static final int LEAST_DISTINCT_GAMES = 10;

  /** An interval is too rough to name a side after fewer games. */
  static final int LEAST_GAMES = 8;

  /** Whom a game favours. */
  public enum Favours {
    WHITE,
    BLACK,
    /** The strongest level's whole interval lies between 40% and 60%. */
    NEITHER,
    /** There is too little to tell. */
    UNCLEAR;

    static Favours of(Colour side) {
      return side == Colour.WHITE ? WHITE : BLACK;
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
      return Ascii.toLowerCase(name());
    }
  }

  // Not the position: a sweep keeps thousands of studies, and rules may hold large tables.
  private final String game;
  private final String variant;
  private final Size size;
  private final int emptyCells;

  private final Value perfect;
  private final List<Tally> levels;
  private final Tally skill;

  Study(Position start, Value perfect, List<Tally> levels, Tally skill) {
    this.game = start.toString();
    this.variant = start.ruleset().toString();
    this.size = start.board().size();
    this.emptyCells = start.board().emptyCells().size();
    this.perfect = perfect;
    this.levels = List.copyOf(levels);
    this.skill = skill;
  }

  /** Returns the position studied, on one line, such as {@code misere 5x5}. */
  public String game() {
    return game;
  }

  /** Returns the variant with its options, such as {@code handicap:stones=3}. */
  public String variant() {
    return variant;
  }

  /** Returns the board's size. */
  public Size size() {
    return size;
  }

  /** Returns what the solver proved. */
  public Value perfect() {
    return perfect;
  }

  /** Returns White's results in self-play at three strengths or more, weakest first. */
  public List<Tally> levels() {
    return levels;
  }

  /** Returns the last of the {@link #levels}, on which the verdict rests. */
  public Tally strongest() {
    return levels.get(levels.size() - 1);
  }

  /** Returns the results of the strongest level against the one below it, with both colours. */
  public Tally skill() {
    return skill;
  }

  /**
   * Returns the verdict. It is the winner of a proved win of up to 20 plies, or of any proved win
   * if self-play cannot tell; otherwise it is the verdict {@linkplain #inPractice in practice}.
   */
  public Favours favours() {
    Favours practice = inPractice();
    return hasShortWin() || practice == Favours.UNCLEAR
        ? perfect.winner().map(Favours::of).orElse(practice)
        : practice;
  }

  /**
   * Returns the verdict of the strongest level's games, whatever win is proved. It is neither side
   * if their interval lies between 40% and 60%, and else a side if the interval leaves out a half.
   * A share between 40% and 60% is unclear if the level has fewer than ten steps for each empty
   * cell, and so is an even result from a few repeated games; unless a draw is proved.
   */
  public Favours inPractice() {
    Tally top = strongest();
    if (top.isEven()) {
      boolean varied = perfect.isDraw() || top.distinctGames() >= LEAST_DISTINCT_GAMES;
      return varied && isStrongEnough() ? Favours.NEITHER : Favours.UNCLEAR;
    }
    if (top.games() < LEAST_GAMES || (top.isNearEven() && !isStrongEnough())) {
      return Favours.UNCLEAR;
    }
    return top.low() > 0.5 ? Favours.WHITE : top.high() < 0.5 ? Favours.BLACK : Favours.UNCLEAR;
  }

  /**
   * Returns a number from 0 to 1 by which to rank games: higher for one that is surely near even,
   * is seldom drawn and rewards skill. A proved win halves it, and a short one makes it 0.
   */
  public double merit() {
    Tally top = strongest();
    double fair = 2 * Math.min(top.low(), 1 - top.high());
    double unsolved = hasShortWin() ? 0 : perfect.winner().isPresent() ? 0.5 : 1;
    double decisive = 1 - (0.9 * top.drawRate());
    return fair * unsolved * decisive * Math.max(0.5, skill.share());
  }

  /** Returns the verdict as one English sentence, with any proof first. The wording may change. */
  public String verdict() {
    return new Sentences(this).verdict();
  }

  /** Returns the {@link #verdict}, and then a sentence for each other finding. */
  public List<String> summary() {
    return new Sentences(this).summary();
  }

  boolean hasShortWin() {
    return perfect.plies().orElse(Integer.MAX_VALUE) <= SHORT_WIN;
  }

  boolean isStrongEnough() {
    return perfect.isDraw() || strongest().steps() >= (long) LEAST_STEPS_FOR_A_CELL * emptyCells;
  }

  /** Returns the game and the {@link #verdict}. */
  @Override
  public String toString() {
    return game + ": " + verdict();
  }
}
