package io.github.ferdos.examples.strategy;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Evaluator;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import java.util.Arrays;

/**
 * Two linear models over counts of threats and of stones in a line: one values a position, and one
 * gives priors. Each stage of the game has weights of its own, which start at zero. Threads may
 * share a model while it is not being trained.
 */
final class Model implements Evaluator {
  private static final int FEATURES = 5;
  private static final int STAGES = 12;

  /** Small enough for the noise of single games to average out. */
  private static final double LEARNING_RATE = 0.01;

  private final double[][] valueWeights = new double[2 * STAGES][FEATURES];
  private final double[][] moveWeights = new double[2 * STAGES][FEATURES];

  @Override
  public double value(Cursor cursor) {
    Counts counts = new Counts(cursor);
    return Math.tanh(dot(valueWeights[counts.stage], counts.ofPosition()));
  }

  @Override
  public void priors(Cursor cursor, int[] moves, int count, double[] priors) {
    Counts counts = new Counts(cursor);
    for (int i = 0; i < count; i++) {
      priors[i] = Math.exp(dot(moveWeights[counts.stage], counts.ofMove(moves[i])));
    }
  }

  /** Takes a step of gradient descent towards a game's result and the search's visits. */
  void train(Analysis analysis, double result) {
    Cursor cursor = analysis.position().cursor();
    Counts counts = new Counts(cursor);
    nudge(valueWeights[counts.stage], counts.ofPosition(), result - value(cursor));
    if (analysis.moves().get(0).value().isKnown()) {
      return; // A proof cuts the search short, so its visits say little.
    }
    int[] moves =
        analysis.moves().stream().mapToInt(rated -> Cursor.encode(rated.move())).toArray();
    double[] priors = new double[moves.length];
    priors(cursor, moves, moves.length, priors);
    double allPriors = Arrays.stream(priors).sum();
    double allVisits = analysis.moves().stream().mapToLong(Analysis.RatedMove::visits).sum();
    for (int i = 0; i < moves.length; i++) {
      double error = analysis.moves().get(i).visits() / allVisits - priors[i] / allPriors;
      nudge(moveWeights[counts.stage], counts.ofMove(moves[i]), error);
    }
  }

  private static double dot(double[] weights, double[] features) {
    double sum = 0;
    for (int i = 0; i < FEATURES; i++) {
      sum += weights[i] * features[i];
    }
    return sum;
  }

  private static void nudge(double[] weights, double[] features, double error) {
    for (int i = 0; i < FEATURES; i++) {
      weights[i] += LEARNING_RATE * error * features[i];
    }
  }

  /** What the model sees. At index 0 is the side to move, and at 1 the other. */
  private static final class Counts {
    final int stage;
    private final Cursor cursor;
    private final Colour me;
    private final int[] threats;
    private final int[][] inColumn;
    private final int[][] inRow;

    /** The pairs of stones in a line, from which threats grow. */
    private final int[] pairs = new int[2];

    Counts(Cursor cursor) {
      this.cursor = cursor;
      me = cursor.toMove();
      threats = new int[] {cursor.threatCount(me), cursor.threatCount(me.opposite())};
      inColumn = new int[2][cursor.size().columns()];
      inRow = new int[2][cursor.size().rows()];
      int stones = 0;
      for (int column = 0; column < cursor.size().columns(); column++) {
        for (int row = 0; row < cursor.size().rows(); row++) {
          Colour stone = cursor.stoneAt(column, row);
          if (stone != null) {
            int side = stone == me ? 0 : 1;
            pairs[side] += inColumn[side][column]++ + inRow[side][row]++;
            stones++;
          }
        }
      }
      stage = 2 * (stones * STAGES / cursor.size().area()) + (me == Colour.WHITE ? 0 : 1);
    }

    /** The features are scaled to lie near 1, so that one learning rate suits them all. */
    double[] ofPosition() {
      return new double[] {
        1,
        (threats[0] - threats[1]) / 3.0,
        threats[0] / 10.0,
        (pairs[0] - pairs[1]) / 3.0,
        pairs[0] / 20.0
      };
    }

    double[] ofMove(int move) {
      Cell cell = Cursor.decode(move).cell();
      cursor.play(move);
      int made = cursor.threatCount(me) - threats[0];
      int spoiled = threats[1] - cursor.threatCount(me.opposite());
      cursor.undo();
      int mine = inColumn[0][cell.column()] + inRow[0][cell.row()];
      int theirs = inColumn[1][cell.column()] + inRow[1][cell.row()];
      return new double[] {made, made < 0 ? 3 : 0, 3 * spoiled, mine, theirs};
    }
  }
}
