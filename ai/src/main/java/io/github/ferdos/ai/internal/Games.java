package io.github.ferdos.ai.internal;

import io.github.ferdos.ai.knowledge.AnyRules;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.avoiding.ShapeAvoiding;
import io.github.ferdos.ai.knowledge.making.LongTurnMaking;
import io.github.ferdos.ai.knowledge.making.MakingAndAvoiding;
import io.github.ferdos.ai.knowledge.making.ShapeMaking;
import io.github.ferdos.ai.knowledge.making.SmallGravityMaking;
import io.github.ferdos.ai.knowledge.making.SmallShapeMaking;
import io.github.ferdos.ai.knowledge.rectangle.Lines;
import io.github.ferdos.ai.knowledge.rectangle.MisereRectangles;
import io.github.ferdos.ai.knowledge.rectangle.NormalRectangles;
import io.github.ferdos.ai.knowledge.rectangle.SetUp;
import io.github.ferdos.ai.knowledge.rectangle.SmallMisereRectangles;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.RectangleEngine;
import io.github.ferdos.core.engine.ShapeEngine;

/** The one place that tells the kinds of game apart, and picks the knowledge for a position. */
public final class Games {
  private Games() {}

  /** Returns a new engine that stands at this position. */
  public static Engine engine(Position position) {
    return ((Engine.Owner) position.cursor()).engine();
  }

  /** Returns the most that is known about a position, on a new engine. */
  public static Knowledge knowledge(Position position) {
    Engine engine = engine(position);
    if (engine instanceof RectangleEngine rectangles) {
      return ofRectangles(rectangles);
    }
    return engine instanceof ShapeEngine shapes ? ofShape(shapes) : ofCode(engine, position);
  }

  /** A likeness to more code says nothing. */
  private static Knowledge ofCode(Engine engine, Position position) {
    return position
        .ruleset()
        .rules()
        .resembles()
        .filter(data -> data instanceof ShapeRules || data instanceof RectangleRules)
        .map(data -> Resembling.of(engine, Ruleset.of(Variant.of("likeness", data))))
        .orElseGet(() -> new AnyRules(engine));
  }

  private static Knowledge ofShape(ShapeEngine engine) {
    if (engine.goal() == Goal.AVOID) {
      return new ShapeAvoiding(engine);
    }
    if (engine.hasLosing()) {
      return new MakingAndAvoiding(engine);
    }
    if (engine.turns().areLong()) {
      return new LongTurnMaking(engine);
    }
    // What the small boards prove from pairs, zugzwang and keys needs a stone never to spoil a row.
    if (!engine.fitsWord() || engine.isExact()) {
      return new ShapeMaking(engine);
    }
    return engine.hasGravity() ? new SmallGravityMaking(engine) : new SmallShapeMaking(engine);
  }

  private static Knowledge ofRectangles(RectangleEngine engine) {
    Lines lines = new Lines(engine);
    Knowledge game =
        engine.goal() == Goal.MAKE
            ? new NormalRectangles(lines)
            : SmallMisereRectangles.fits(engine)
                ? new SmallMisereRectangles(lines)
                : new MisereRectangles(lines);
    return engine.turns().alternate(engine.clock()) ? game : new SetUp(lines, game);
  }
}
