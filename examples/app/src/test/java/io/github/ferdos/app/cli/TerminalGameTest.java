package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.record.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TerminalGameTest {
  private final StringWriter screen = new StringWriter();

  private static final class EitherColour implements Rules {
    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      return Stream.of(Colour.values()).flatMap(colour -> board.moves(colour).stream()).toList();
    }
  }

  @Test
  void aPersonWhoMayChooseTheColourIsAskedForIt() throws IOException {
    GameRecord end = play(new EitherColour(), Map.of(), "a1\na1=w a2=W b1=white b2=w\n");

    assertThat(screen.toString())
        .contains("with either colour", "name the stone's colour", "Black wins with a1 a2 b1 b2.");
    assertThat(end.position().notations()).containsExactly("a1=w", "a2=w", "b1=w", "b2=w");
  }

  @Test
  void aComputerThatPlaysAnIllegalMoveForfeits() throws IOException {
    Strategy copycat = (position, budget) -> position.lastMove().orElseThrow();

    GameRecord end = play(RectangleRules.normal(), Map.of(Colour.BLACK, copycat), "c3\n");

    assertThat(screen.toString()).contains("White wins: Black forfeited", "the cell is taken");
    assertThat(end.winner()).contains(Colour.WHITE);
  }

  private GameRecord play(Rules rules, Map<Colour, Strategy> computers, String typed)
      throws IOException {
    PrintWriter out = new PrintWriter(screen, true);
    Console console =
        new Console(new BufferedReader(new StringReader(typed)), out, out, false, false);
    GameRecord start = GameRecord.of(Ruleset.of(Variant.of("test", rules)).start());
    List<GameRecord> handedOver = new ArrayList<>();
    new TerminalGame(
            start,
            Seats.of(computers, 0, start.position()),
            Budget.steps(1),
            console,
            /* force= */ false)
        .play(handedOver::add);
    return Iterables.getOnlyElement(handedOver);
  }
}
