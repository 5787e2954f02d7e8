package io.github.ferdos.ai;

import io.github.ferdos.ai.knowledge.AnyRules;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.rectangle.MisereRectangles;
import io.github.ferdos.ai.knowledge.rectangle.NormalRectangles;
import io.github.ferdos.ai.knowledge.rectangle.SetUp;
import io.github.ferdos.ai.knowledge.rectangle.SmallMisereRectangles;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.RectangleEngine;

/** The one place that tells the kinds of game apart, and picks the knowledge for a position. */
final class Games {
  private Games() {}

  /** Returns a new engine that stands at this position. */
  static Engine engine(Position position) {
    return ((Engine.Owner) position.cursor()).engine();
  }

  /** Returns the most that is known about a position, on a new engine. */
  static Knowledge knowledge(Position position) {
    Engine engine = engine(position);
    if (engine instanceof RectangleEngine rectangles) {
      Knowledge game = afterSetUp(rectangles);
      return rectangles.turns().alternate(engine.stones()) ? game : new SetUp(rectangles, game);
    }
    return new AnyRules(engine);
  }

  private static Knowledge afterSetUp(RectangleEngine engine) {
    if (engine.goal() == Goal.MAKE) {
      return new NormalRectangles(engine);
    }
    return SmallMisereRectangles.fits(engine)
        ? new SmallMisereRectangles(engine)
        : new MisereRectangles(engine);
  }
}
