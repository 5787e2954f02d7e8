package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameViewTest {
  @Test
  void rulesThatRefuseToAnswerOutOfTurnShowNoPass() {
    Rules whiteAlone =
        new Rules() {
          @Override
          public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
            return Optional.empty();
          }

          @Override
          public Colour nextMover(Board board, Move move, Colour mover) {
            return mover;
          }

          @Override
          public List<Move> legalMoves(Board board, Colour mover, Move last) {
            checkState(mover == Colour.WHITE, "it is not Black's turn");
            return board.moves(mover);
          }
        };
    GameView view = GameView.of(Ruleset.of(Variant.of("alone", whiteAlone)).start().play("a1 b2"));
    assertThat(view.history()).hasSize(2);
    assertThat(view.passes()).isEmpty();
  }
}
