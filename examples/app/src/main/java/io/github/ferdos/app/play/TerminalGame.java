package io.github.ferdos.app.play;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.text.BoardText;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One game in the terminal. A side that has no computer player is a person's. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread writes.
public final class TerminalGame {
  private static final String COMMANDS = "undo, hint, save FILE, resign, help or quit";
  private static final String HELP =
      """
      c3         puts a stone on column c, row 3; c3=w or c3=b also names its colour
      undo       takes back your last move, and any reply
      hint       suggests a move, and says why
      save FILE  saves the game as .sgf, .txt, .svg, .png or .gif
      resign     gives up the game
      quit       leaves, and prints the moves so far
      O is white and X is black. ( ) marks the last move, and [ ] the cells that decided.
      """;

  private final Map<Colour, Strategy> computers;
  private final Budget budget;
  private final Console console;
  private final BiConsumer<Path, GameRecord> saver;
  private final Keyboard keyboard;

  /** Also read by the thread that Ctrl-C starts. */
  private volatile GameRecord game;

  /** Whether the board on the screen is out of date. */
  private boolean stale = true;

  public TerminalGame(
      GameRecord game,
      Map<Colour, Strategy> computers,
      Budget budget,
      Console console,
      BiConsumer<Path, GameRecord> saver) {
    this.game = game;
    this.computers = Map.copyOf(computers);
    this.budget = budget;
    this.console = console;
    this.saver = saver;
    this.keyboard = new Keyboard(console);
  }

  /** Plays. However that ends, by a failure or Ctrl-C too, it hands over the game as it stands. */
  public void play(Consumer<GameRecord> atEnd) throws IOException {
    ExitAction handOver =
        new ExitAction(
            () -> {
              say("");
              atEnd.accept(game);
            });
    try (handOver) {
      introduce();
      for (boolean goesOn = true; goesOn; ) {
        goesOn = takeTurn();
      }
    }
  }

  private void introduce() {
    say(GameText.heading(game));
    Briefing briefing = Briefing.of(game.position());
    (briefing.goal() + "\n" + briefing.details())
        .lines()
        .map(Console::printable)
        .forEach(this::say);
    if (hasPerson()) {
      say("Type a cell such as b2, or " + COMMANDS + ".");
    }
  }

  /** Returns whether to go on. A person stays after the end, to save the game or take it back. */
  private boolean takeTurn() throws IOException {
    Strategy computer = game.isOver() ? null : computers.get(game.position().toMove());
    if (computer == null || !hasPerson()) {
      showBoard();
    }
    if (computer != null) {
      askComputer(computer);
      return true;
    }
    return hasPerson() && askPerson();
  }

  private void showBoard() {
    if (stale) {
      say("");
      BoardText.lines(game.position(), console.coloured()).forEach(this::say);
      say("");
      if (game.isOver()) {
        say(GameText.status(game));
      }
      stale = false;
    }
  }

  /** A player that fails or cheats forfeits, so that the game can still be saved. */
  private void askComputer(Strategy computer) {
    Position position = game.position();
    try {
      Optional<Move> move = computer.chooseOrResign(position, budget);
      if (move.isPresent()) {
        advance(position.play(move.get()));
      } else {
        game = game.withResignation(position.toMove());
        stale = true;
      }
    } catch (RuntimeException e) {
      game = game.withForfeit(position.toMove(), Objects.toString(e.getMessage(), e.toString()));
      stale = true;
    }
  }

  private boolean askPerson() throws IOException {
    String prompt = game.isOver() ? "Type save FILE, undo or quit" : GameText.turn(game.position());
    String word = keyboard.word(prompt).orElse("quit");
    try {
      switch (Ascii.toLowerCase(word)) {
        case "quit", "exit" -> {
          return false;
        }
        case "" -> {}
        case "help", "?" -> HELP.lines().forEach(this::say);
        case "undo" -> undo();
        case "hint" -> hint();
        case "save" -> save();
        case "resign" -> resign();
        default -> advance(unfinished().play(word));
      }
    } catch (IllegalArgumentException | ExplainedException e) {
      // The moves after a mistake were meant for a position that has not come about.
      keyboard.dropLine();
      String help = e instanceof NotationException ? ", or " + COMMANDS : "";
      say(Console.printable(e.getMessage() + help));
    }
    return true;
  }

  /** A typed move number alone leads to the same position. */
  private void advance(Position next) {
    Position position = game.position();
    if (next.ply() > position.ply()) {
      moveTo(next);
      String move = position.notation(next.lastMove().orElseThrow());
      say("%s. %s plays %s".formatted(next.ply(), GameText.side(position.toMove()), move));
    }
  }

  /** Goes back to a person's last choice, so that a computer does not at once replay its reply. */
  private void undo() {
    Position position = game.position();
    boolean conceded = game.isOver() && !position.isOver();
    if (!conceded) {
      do {
        checkArgument(position.ply() > 0, "there is no move of yours to undo");
        position = position.undo();
      } while (computers.containsKey(position.toMove()));
    }
    moveTo(position);
  }

  private void hint() {
    say("Hint: " + Hint.of(unfinished(), budget));
  }

  private void save() {
    Path file =
        keyboard
            .file()
            .orElseThrow(() -> new IllegalArgumentException("name a file, as in save game.sgf"));
    saver.accept(file, game);
    say("Saved " + file);
  }

  private void resign() {
    game = game.withResignation(unfinished().toMove());
    say(GameText.status(game));
  }

  private Position unfinished() {
    checkArgument(!game.isOver(), "the game is over");
    return game.position();
  }

  private void moveTo(Position position) {
    game = game.withPosition(position);
    stale = true;
  }

  private boolean hasPerson() {
    return computers.size() < 2;
  }

  private void say(String line) {
    console.out().println(line);
  }
}
