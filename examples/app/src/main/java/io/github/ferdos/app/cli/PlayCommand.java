package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.play.TerminalGame;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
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

  @Mixin GameOptions source = new GameOptions();

  @Override
  public Integer call() throws IOException {
    GameRecord game = GameFiles.only(source.games(this).get());
    Map<Colour, Strategy> computers = new EnumMap<>(Colour.class);
    try {
      for (Colour side : Colour.values()) {
        String player = player(side);
        if (!player.strip().equalsIgnoreCase(HUMAN)) {
          computers.put(side, computer(side, player, game.position()));
        }
        // A person who goes on with a saved game keeps the name that it gives them.
        boolean named = !computers.containsKey(side) && !game.player(side).isEmpty();
        game = named ? game : game.withPlayer(side, player);
      }
      new TerminalGame(game, computers, playerBudget(), dialogue()).play(this::printLast);
    } finally {
      computers.values().forEach(Strategy::close);
    }
    return 0;
  }

  private String player(Colour side) {
    return side == Colour.WHITE
        ? Objects.toString(white, HUMAN)
        : Objects.toString(black, white == null ? "mcts" : HUMAN);
  }

  private Strategy computer(Colour side, String player, Position start) {
    checkArgument(
        !GtpPlayer.isNamedBy(player) || GtpPlayer.canPlay(start),
        "--%s \"%s\": GTP cannot express this game",
        side,
        player);
    try {
      return strategy(player);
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
    if (json) {
      console().printJson(GameSummary.of(game));
    } else {
      console().out().println((game.isOver() ? "Game: " : "Game so far: ") + game.position());
    }
  }
}
