package io.github.ferdos.ai.study;

import static io.github.ferdos.ai.study.Tally.percent;
import static java.util.Locale.ROOT;

import com.google.common.base.Ascii;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
    return new Sentences().verdict();
  }

  /** Returns the {@link #verdict}, and then a sentence for each other finding. */
  public List<String> summary() {
    return new Sentences().summary();
  }

  private boolean hasShortWin() {
    return perfect.plies().orElse(Integer.MAX_VALUE) <= SHORT_WIN;
  }

  private boolean isStrongEnough() {
    return perfect.isDraw() || strongest().steps() >= (long) LEAST_STEPS_FOR_A_CELL * emptyCells;
  }

  /** Returns the game and the {@link #verdict}. */
  @Override
  public String toString() {
    return game + ": " + verdict();
  }

  /** The study in plain English. */
  private final class Sentences {
    private final Tally top = strongest();

    String verdict() {
      Colour winner = perfect.winner().orElse(null);
      if (winner == null) {
        return perfect.isDraw()
            ? "Perfect play is a draw, and in practice %s.".formatted(practice())
            : "In practice %s%s.".formatted(practice(), isLead() ? "" : "; this is unproved");
      }
      int plies = perfect.plies().orElse(0);
      String length = plies == 0 ? "" : " in " + plies + (plies == 1 ? " ply" : " plies");
      String proof = winner.displayName() + " wins" + length + " with perfect play";
      return favours() == Favours.of(winner)
          ? proof + ", so the game is not fair."
          : proof + ", but in practice " + practice() + ".";
    }

    List<String> summary() {
      List<String> lines = new ArrayList<>(List.of(verdict()));
      if (!perfect.isKnown()) {
        lines.add("The solver did not settle who wins with perfect play.");
      }
      if (top.games() == 0) {
        return List.copyOf(lines);
      }
      lines.add(
          String.format(
              ROOT,
              "At the strongest level, %,d steps a move, White takes %s of the points in %s.",
              top.steps(),
              top,
              top.games() == 1 ? "one game" : top.games() + " games"));
      perfect
          .winner()
          .filter(winner -> hasShortWin() && inPractice() != Favours.of(winner))
          .ifPresent(
              winner -> lines.add("Those games do not show the forced win: trust the proof."));
      trend().ifPresent(lines::add);
      lines.add(
          String.format(
              ROOT,
              "%s drawn, and they last %.1f plies on average.",
              top.draws() == 0
                  ? "None of the games is"
                  : percent(top.drawRate()) + " of the games are",
              top.meanPlies()));
      if (top.isMostlyRepeats()) {
        lines.add(
            "They are mostly repeats: up to symmetry they end in only %s."
                .formatted(top.distinctGames() == 1 ? "one way" : top.distinctGames() + " ways"));
      }
      if (skill.games() > 0) {
        lines.add(skill());
      }
      return List.copyOf(lines);
    }

    private String practice() {
      return switch (inPractice()) {
        case WHITE -> lead(Colour.WHITE);
        case BLACK -> lead(Colour.BLACK);
        case NEITHER ->
            top.drawRate() > 0.5
                ? "neither side is favoured, but most games are drawn"
                : (perfect.isDraw()
                        ? "the game is fair: "
                        : perfect.isKnown() ? "" : "the game looks fair: ")
                    + "neither side is favoured";
        case UNCLEAR -> "it is unclear whether the game is fair: " + doubt();
      };
    }

    private boolean isLead() {
      return inPractice() == Favours.WHITE || inPractice() == Favours.BLACK;
    }

    private String lead(Colour side) {
      return "the game favours %s, who takes %s of the points"
          .formatted(side.displayName(), percent(share(top, side)));
    }

    private String doubt() {
      if (top.games() >= LEAST_GAMES && top.isNearEven() && !isStrongEnough()) {
        return "the games are near even, but the play is too weak to tell";
      }
      return top.isEven()
          ? "the games are even, but too much alike to tell"
          : "there are too few games to tell";
    }

    /** Compares the strongest level with the weakest. */
    private Optional<String> trend() {
      Tally weakest = levels.get(0);
      if (weakest.games() == 0) {
        return Optional.empty();
      }
      double noise = Math.hypot(weakest.high() - weakest.low(), top.high() - top.low()) / 2;
      if (Math.abs(top.share() - weakest.share()) <= noise) {
        return Optional.of("That share shows no clear change with skill.");
      }
      boolean grows = Math.abs(top.share() - 0.5) > Math.abs(weakest.share() - 0.5);
      Colour leader = (grows ? top : weakest).share() > 0.5 ? Colour.WHITE : Colour.BLACK;
      return Optional.of(
          "%s's lead %s with skill: from %s of the points at the weakest level to %s."
              .formatted(
                  leader.displayName(),
                  grows ? "grows" : "shrinks",
                  percent(share(weakest, leader)),
                  percent(share(top, leader))));
    }

    private String skill() {
      return "%s: the strongest level takes %s of the points from the one below it."
          .formatted(
              skill.low() > 0.5 ? "Skill pays" : "There is no clear sign of more to learn", skill);
    }

    private static double share(Tally level, Colour side) {
      return side == Colour.WHITE ? level.share() : 1 - level.share();
    }
  }
}
