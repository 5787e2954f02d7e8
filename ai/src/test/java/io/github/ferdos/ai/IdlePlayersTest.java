package io.github.ferdos.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variant;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdlePlayersTest {
  /** Keeps players whose trees or tables together would not fit in its heap. */
  static final class Host {
    public static void main(String[] args) {
      Position position = Ruleset.of(Variant.of("misere", RectangleRules.misere())).start();
      Strategies strategies = Strategies.load();
      List<Strategy> players = new ArrayList<>();
      while (players.size() < 200) {
        Strategy player = strategies.create(args[0]);
        player.choose(position.play("a1 b2"), Budget.steps(2000).withSeed(1));
        players.add(player);
      }
      System.out.print(players.size() + " players");
    }

    private Host() {}
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"mcts", "perfect"})
  void playersThatWaitForTheirTurnDoNotFillTheHeap(String player) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String path =
        System.getProperty("java.class.path")
            + File.pathSeparator
            + System.getProperty("jdk.module.path", "");
    Process host =
        new ProcessBuilder(java, "-Xmx12m", "-cp", path, Host.class.getName(), player)
            .redirectErrorStream(true)
            .start();
    assertThat(new String(host.getInputStream().readAllBytes(), UTF_8)).endsWith("200 players");
  }
}
