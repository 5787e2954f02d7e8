package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.Console.SPACE;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.cli.Seats.Choice;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One game in the terminal. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread writes.
final class TerminalGame {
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

  private final Budget budget;
  private final Console console;
  private final boolean force;
  private final Keyboard keyboard = new Keyboard();

  /** What this game last wrote to each file. */
  private final Map<Path, OutputFile.Content> saved = new HashMap<>();

  /** Also read by the thread that Ctrl-C starts. */
  private volatile GameRecord game;

  private Seats seats;

  /** Whether the board on the screen is out of date. */
  private boolean stale = true;

  /** With {@code force}, saving replaces any file without asking. */
  TerminalGame(GameRecord game, Seats seats, Budget budget, Console console, boolean force) {
    this.game = game;
    this.seats = seats;
    this.budget = budget;
    this.console = console;
    this.force = force;
  }

  /** Plays. However that ends, by a failure or Ctrl-C too, it hands over the game as it stands. */
  void play(Consumer<GameRecord> atEnd) throws IOException {
    Runnable handOver =
        () -> {
          say("");
          atEnd.accept(game);
        };
    Thread onCtrlC = new Thread(handOver);
    Runtime.getRuntime().addShutdownHook(onCtrlC);
    try {
      introduce();
      for (boolean goesOn = true; goesOn; ) {
        goesOn = takeTurn();
      }
    } finally {
      if (withdraws(onCtrlC)) {
        handOver.run();
      }
    }
  }

  private static boolean withdraws(Thread hook) {
    try {
      return Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException hookIsRunning) {
      return false;
    }
  }

  private void introduce() {
    say(GameText.heading(game));
    Briefing briefing = Briefing.of(game.position());
    (briefing.goal() + "\n" + briefing.details())
        .lines()
        .map(Console::printable)
        .forEach(this::say);
    if (seats.swapPlies() > 0) {
      say(
          "Pie rule: %s's player makes an opening of %s, and the other then chooses a side."
              .formatted(first().displayName(), GameText.plies(seats.swapPlies())));
    }
    if (seats.hasPerson()) {
      say("Type a cell such as b2, or " + COMMANDS + ".");
    }
  }

  /** Returns whether to go on. A person stays after the end, to save the game or take it back. */
  private boolean takeTurn() throws IOException {
    Position position = game.position();
    if (position.isOver() && seats.isChoosing(position)) {
      choose(position.winner().equals(Optional.of(first()))); // An opening has ended the game.
    }
    Strategy computer = game.isOver() ? null : seats.computer(position).orElse(null);
    if (computer == null || !seats.hasPerson()) {
      showBoard();
    }
    if (computer != null) {
      askComputer(computer);
      return true;
    }
    return seats.hasPerson() && askPerson();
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
      if (seats.isChoosing(position)) {
        choose(computer.swaps(position, first(), budget));
        return;
      }
      Optional<Move> move =
          seats.isOpening(position)
              ? Optional.of(
                  computer.chooseOpening(position, seats.swapPlies() - position.ply(), budget))
              : computer.chooseOrResign(position, budget);
      if (move.isPresent()) {
        advance(position.play(move.get()));
      } else {
        game = game.withResignation(position.toMove());
        stale = true;
      }
    } catch (RuntimeException e) {
      game =
          game.withForfeit(seats.decider(position), Objects.toString(e.getMessage(), e.toString()));
      stale = true;
    }
  }

  private boolean askPerson() throws IOException {
    String word = keyboard.word(prompt()).orElse("quit");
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
        default -> enter(word);
      }
    } catch (IllegalArgumentException | ExplainedException e) {
      // The moves after a mistake were meant for a position that has not come about.
      keyboard.dropLine();
      String help = e instanceof NotationException ? ", or " + COMMANDS : "";
      say(Console.printable(e.getMessage() + help));
    }
    return true;
  }

  private String prompt() {
    Position position = game.position();
    if (game.isOver()) {
      return "Type save FILE, undo or quit";
    }
    String stage =
        seats.isChoosing(position)
            ? ". Choose your side, white or black"
            : seats.isOpening(position) ? ", in the opening" : "";
    return GameText.turn(position) + stage;
  }

  private void enter(String word) {
    Position position = unfinished();
    if (seats.isChoosing(position)) {
      checkArgument(word.matches("(?i)w|white|b|black"), "choose a side first: white or black");
      choose(Colour.parse(word) == first());
      return;
    }
    // Moves that are run together must not run past the choice.
    Position next = position.play(word);
    checkArgument(
        !seats.isOpening(position) || next.ply() <= seats.swapPlies(),
        "the opening has only %s",
        GameText.plies(seats.swapPlies()));
    advance(next);
  }

  private void choose(boolean swaps) {
    seats = seats.with(swaps ? Choice.SWAPPED : Choice.STAYED);
    game = swaps ? withPlayersSwapped() : game;
    say("The chooser takes " + (swaps ? first() : first().opposite()).displayName() + ".");
    say(GameText.heading(game));
  }

  private GameRecord withPlayersSwapped() {
    return game.withPlayer(Colour.WHITE, game.player(Colour.BLACK))
        .withPlayer(Colour.BLACK, game.player(Colour.WHITE));
  }

  private Colour first() {
    return game.position().start().toMove();
  }

  /** A typed move number alone leads to the same position. */
  private void advance(Position next) {
    Position position = game.position();
    if (next.ply() > position.ply()) {
      moveTo(next);
      String move = position.notation(next.lastMove().orElseThrow());
      say("%s. %s plays %s".formatted(next.ply(), position.toMove().displayName(), move));
      if (Briefing.of(next).isAfterPass()) {
        say(next.toMove().opposite().displayName() + " has no move, and passes.");
      }
    }
  }

  /** Goes back to a person's last choice, so that a computer does not at once replay its reply. */
  private void undo() {
    Position position = game.position();
    boolean conceded = game.isOver() && !position.isOver();
    Seats before = seats;
    if (!conceded) {
      do {
        if (before.hasJustChosen(position)) {
          before = before.with(Choice.TO_COME);
        } else {
          checkArgument(position.ply() > 0, "there is no move of yours to undo");
          position = position.undo();
        }
      } while (position.isOver() || before.computer(position).isPresent());
    }
    if (seats.choice() == Choice.SWAPPED && before.choice() == Choice.TO_COME) {
      game = withPlayersSwapped();
    }
    seats = before;
    moveTo(position);
  }

  private void hint() {
    Position position = unfinished();
    if (seats.isOpening(position)) {
      Move move = Mcts.create().chooseOpening(position, seats.swapPlies() - position.ply(), budget);
      say("Hint: " + position.notation(move) + " leads to the most even opening found");
    } else if (seats.isChoosing(position)) {
      boolean swaps = Mcts.create().swaps(position, first(), budget);
      say("Hint: take " + (swaps ? first() : first().opposite()).displayName());
    } else {
      Hint hint = Hint.of(position, budget);
      boolean lost = hint.value().winner().equals(Optional.of(position.toMove().opposite()));
      boolean unsaid = lost && !hint.reason().equals(Hint.Reason.DELAYS_LOSS);
      say("Hint: " + hint + (unsaid ? ", but the game is lost" : ""));
    }
  }

  private void save() throws IOException {
    Path file =
        keyboard
            .file()
            .orElseThrow(() -> new IllegalArgumentException("name a file, as in save game.sgf"));
    GameRecord now = game;
    OutputFile.Content content = GameFiles.content(file, () -> Stream.of(now));
    OutputFile output = OutputFile.claim(file, /* replace= */ true);
    Path key = file.toAbsolutePath().normalize();
    boolean ours = saved.containsKey(key) && OutputFile.holds(file, saved.get(key));
    if (force || ours || !Files.exists(file) || confirms(file + " exists. Replace it")) {
      output.write(content);
      saved.put(key, content);
      say("Saved " + file);
    } else {
      say("Not saved.");
    }
  }

  private boolean confirms(String question) throws IOException {
    String answer = keyboard.word(question + ", yes or no?").orElse("no");
    keyboard.dropLine();
    return answer.matches("(?i)y|yes");
  }

  private void resign() {
    game = game.withResignation(seats.decider(unfinished()));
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

  private void say(String line) {
    console.out().println(line);
  }

  /** What a person types, an entry at a time. A line may hold several moves. */
  private final class Keyboard {
    private static final CharMatcher SEPARATOR = SPACE.or(CharMatcher.anyOf(",;"));

    private String rest = "";

    /** Returns the next word: empty for a blank line, and nothing at the end of the input. */
    Optional<String> word(String prompt) throws IOException {
      if (rest.isEmpty()) {
        // In a pipe nobody's Enter ends the prompt's line.
        console.out().print(console.terminal() ? prompt + " > " : prompt + System.lineSeparator());
        console.out().flush();
        String line = console.in().readLine();
        if (line == null) {
          return Optional.empty();
        }
        rest = SEPARATOR.trimLeadingFrom(line);
      }
      String word = Splitter.on(SEPARATOR).split(rest).iterator().next();
      rest = SEPARATOR.trimLeadingFrom(rest.substring(word.length()));
      return Optional.of(word);
    }

    /** Takes the rest of the line as a file's name. No shell is here to read quotes or a tilde. */
    Optional<Path> file() {
      String name = SPACE.trimFrom(rest).replaceFirst("^([\"'])(.*)\\1$", "$2");
      dropLine();
      if (name.startsWith("~/")) {
        return Optional.of(UserFiles.path(System.getProperty("user.home") + name.substring(1)));
      }
      return name.isEmpty() ? Optional.empty() : Optional.of(UserFiles.path(name));
    }

    /** Forgets the rest of the line. */
    void dropLine() {
      rest = "";
    }
  }
}
