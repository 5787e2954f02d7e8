package io.github.ferdos.app.web;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import io.github.ferdos.core.Position;
import java.util.List;

/**
 * Whether a game is fair, and where to start it so that it is. The records' names are JSON keys.
 */
final class Fairness {
  private static final int OPENINGS = 5;

  record StudyView(String verdict, String favours) {}

  /** The score is White's. */
  record OpeningView(String position, double score) {}

  record OpeningsView(List<OpeningView> openings) {}

  private Fairness() {}

  static StudyView study(Position game, Budget budget) {
    Study study = Examiner.create().study(game, budget);
    return new StudyView(study.verdict(), study.favours().toString());
  }

  static OpeningsView openings(Position game, int plies, Budget budget) {
    return new OpeningsView(
        Examiner.create().openings(game, plies, OPENINGS, budget).stream()
            .map(opening -> new OpeningView(opening.position().toString(), opening.score()))
            .toList());
  }
}
