package io.github.ferdos.ai.study;

import static io.github.ferdos.ai.study.Tally.percent;
import static java.util.Locale.ROOT;

import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.study.Study.Favours;
import io.github.ferdos.core.Colour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A study in plain English. */
final class Sentences {
  private final Study study;
  private final Value perfect;
  private final Tally top;

  Sentences(Study study) {
    this.study = study;
    this.perfect = study.perfect();
    this.top = study.strongest();
  }

  String verdict() {
    Colour winner = perfect.winner().orElse(null);
    if (winner == null) {
      return perfect.isDraw()
          ? "Perfect play is a draw, and in practice %s.".formatted(practice())
          : "In practice %s%s.".formatted(practice(), isLead() ? "" : "; this is unproved");
    }
    int plies = perfect.plies().orElse(0);
    String length = plies == 0 ? "" : " in " + plies + (plies == 1 ? " ply" : " plies");
    String proof = name(winner) + " wins" + length + " with perfect play";
    return study.favours() == Favours.of(winner)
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
        .filter(winner -> study.hasShortWin() && study.inPractice() != Favours.of(winner))
        .ifPresent(winner -> lines.add("Those games do not show the forced win: trust the proof."));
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
    if (study.skill().games() > 0) {
      lines.add(skill());
    }
    return List.copyOf(lines);
  }

  private String practice() {
    return switch (study.inPractice()) {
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
    return study.inPractice() == Favours.WHITE || study.inPractice() == Favours.BLACK;
  }

  private String lead(Colour side) {
    return "the game favours %s, who takes %s of the points"
        .formatted(name(side), percent(share(top, side)));
  }

  private String doubt() {
    if (top.games() >= Study.LEAST_GAMES && top.isNearEven() && !study.isStrongEnough()) {
      return "the games are near even, but the play is too weak to tell";
    }
    return top.isEven()
        ? "the games are even, but too much alike to tell"
        : "there are too few games to tell";
  }

  /** Compares the strongest level with the weakest. */
  private Optional<String> trend() {
    Tally weakest = study.levels().get(0);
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
                name(leader),
                grows ? "grows" : "shrinks",
                percent(share(weakest, leader)),
                percent(share(top, leader))));
  }

  private String skill() {
    Tally skill = study.skill();
    return "%s: the strongest level takes %s of the points from the one below it."
        .formatted(
            skill.low() > 0.5 ? "Skill pays" : "There is no clear sign of more to learn", skill);
  }

  private static double share(Tally level, Colour side) {
    return side == Colour.WHITE ? level.share() : 1 - level.share();
  }

  private static String name(Colour side) {
    return side == Colour.WHITE ? "White" : "Black";
  }
}
