package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "play", description = "Plays a game in the terminal.")
final class PlayCommand extends BaseCommand {
  private static final String HUMAN = "human";

  @Option(names = "--white", paramLabel = "P", description = "Who plays White (default: human).")
  @Nullable String white;

  @Option(
      names = "--black",
      paramLabel = "P",
      description = "Who plays Black (default: mcts, or human if --white is given).")
  @Nullable String black;

  @Option(
      names = "--swap",
      paramLabel = "N",
      description = "The pie rule: who starts makes N plies, and the other player chooses a side.")
  int swap;

  @Mixin Source.Games source = new Source.Games();

  @Override
  void run() throws IOException {
    GameRecord game = GameFiles.only(source.games(this));
    Map<Colour, Strategy> computers = new EnumMap<>(Colour.class);
    try {
      for (Colour side : Colour.values()) {
        String saved = game.player(side);
        String player = player(side, saved);
        boolean person = player.strip().equalsIgnoreCase(HUMAN);
        if (!person) {
          computers.put(side, computer(side, player, game.position()));
        }
        game = game.withPlayer(side, person && isPersonsName(saved) ? saved : player);
      }
      Seats seats = Seats.of(computers, swap, game.position());
      new TerminalGame(game, seats, playerBudget(), dialogue(), force).play(this::printLast);
    } finally {
      computers.values().forEach(Strategy::close);
    }
  }

  /** A saved game goes on with its own players, except that a record never starts a program. */
  private String player(Colour side, String saved) {
    String given = side == Colour.WHITE ? white : black;
    if (given != null) {
      return given;
    }
    if (isStrategy(saved)) {
      return saved;
    }
    return side == Colour.WHITE || white != null || isPersonsName(saved) ? HUMAN : "mcts";
  }

  private boolean isPersonsName(String name) {
    return !name.isEmpty() && !isStrategy(name) && !GtpPlayer.isNamedBy(name);
  }

  private boolean isStrategy(String name) {
    String id = name.split(":", 2)[0];
    return !GtpPlayer.isNamedBy(name) // A plug-in may be called gtp.
        && plugins().strategies().all().stream().anyMatch(provider -> provider.id().equals(id));
  }

  private Strategy computer(Colour side, String player, Position start) {
    if (GtpPlayer.isNamedBy(player)) {
      GtpPlayer.checkPlayable(start);
    }
    try {
      return GtpPlayer.isNamedBy(player)
          ? strategy(player)
          : plugins().strategies().factory(player, start).get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "--%s: %s; a person is \"%s\"".formatted(side, e.getMessage(), HUMAN), e);
    }
  }

  /** Under {@code --json}, standard output holds nothing but the game. */
  private Console dialogue() {
    Console all = console();
    return json ? new Console(all.in(), all.err(), all.err(), false, all.progress()) : all;
  }

  private void printLast(GameRecord game) {
    printResult(Json.game(game), (game.isOver() ? "Game: " : "Game so far: ") + game.position());
  }
}
