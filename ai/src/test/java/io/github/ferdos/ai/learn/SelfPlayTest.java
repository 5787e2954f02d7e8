package io.github.ferdos.ai.learn;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Network;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.TestGames;
import io.github.ferdos.ai.learn.SelfPlay.Augmentation;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import io.github.ferdos.core.Variants;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelfPlayTest {
  private static final Position MISERE = Variants.load().get("misere").start(Size.of(6, 5));
  private static final Budget BUDGET = Budget.steps(20).withSeed(1);

  @TempDir Path folder;

  private static Strategy network() {
    return Mcts.builder().network(TestGames.NONSENSE, 4).build();
  }

  private static List<Example> play(SelfPlay.Builder builder, int games, Budget budget) {
    List<Example> examples = new ArrayList<>();
    assertThat(builder.build().play(games, budget, examples::add)).isEqualTo(games);
    return examples;
  }

  private byte[] npz(List<Example> examples) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (NpzWriter writer = NpzWriter.open(examples.get(0).size(), folder)) {
      examples.forEach(writer::add);
      writer.writeTo(bytes);
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @MethodSource({TestGames.SMALL, TestGames.AWKWARD})
  void theExamplesReplayAsGamesWithTheirResults(Position start) {
    for (Supplier<Strategy> player :
        List.<Supplier<Strategy>>of(SelfPlayTest::network, Strategies::mcts)) {
      for (int steps : List.of(0, 2, 30)) {
        play(SelfPlay.builder(start, player), 6, BUDGET.withSteps(steps)).stream()
            .collect(groupingBy(Example::game))
            .values()
            .forEach(game -> replay(start, game));
      }
    }
  }

  private static void replay(Position start, List<Example> game) {
    assertThat(game.get(0).planes()).isEqualTo(Network.planes(start));
    Position at = start;
    for (Example next : game.subList(1, game.size())) {
      at =
          favoured(at, game.get(at.ply() - start.ply())).stream()
              .filter(to -> !to.isOver() && Arrays.equals(Network.planes(to), next.planes()))
              .findFirst()
              .orElseThrow();
    }
    assertThat(favoured(at, game.get(game.size() - 1)))
        .anyMatch(end -> end.isOver() && game.stream().allMatch(one -> hasResult(one, end)));
  }

  private static boolean hasResult(Example example, Position end) {
    Colour mover = example.planes()[9 * example.size().area()] == 1 ? Colour.WHITE : Colour.BLACK;
    return example.value() == end.winner().map(winner -> winner == mover ? 1 : -1).orElse(0);
  }

  /** Checks a policy, and returns the positions to which it may lead. */
  private static List<Position> favoured(Position at, Example example) {
    List<Move> moves = at.legalMoves().stream().filter(m -> share(at, example, m) > 0).toList();
    assertThat(moves.stream().mapToDouble(move -> share(at, example, move)).sum())
        .isCloseTo(1, within(1e-5));
    if (at.cursor().winningMoves(new int[1250]) > 0) {
      assertThat(example.score()).as("%s", at).isOne();
      assertThat(example.value()).as("%s", at).isOne();
    }
    return moves.stream().map(at::play).toList();
  }

  private static float share(Position at, Example example, Move move) {
    Size size = example.size();
    int row = (move.colour() == at.toMove() ? 0 : size.rows()) + move.cell().row();
    return example.policy()[row * size.columns() + move.cell().column()];
  }

  @ParameterizedTest
  @ValueSource(strings = {"network", "mcts:threads=2", "random"})
  void aSeedRepeatsOnAnyNumberOfThreads(String id) throws IOException {
    SelfPlay.Builder builder =
        SelfPlay.builder(
                MISERE,
                id.equals("network") ? SelfPlayTest::network : Strategies.load().factory(id))
            .openingPlies(3)
            .symmetries(3);
    byte[] alone = npz(play(builder, 10, BUDGET));
    assertThat(npz(play(builder.threads(3), 10, BUDGET))).isEqualTo(alone);
    assertThat(npz(play(builder, 10, BUDGET.withSeed(2)))).isNotEqualTo(alone);
  }

  @Test
  void gamesShareBatches() {
    List<Integer> counts = new ArrayList<>();
    Network watched =
        (planes, count, size) -> {
          counts.add(count);
          return TestGames.NONSENSE.evaluate(planes, count, size);
        };
    Position start = Variants.load().get("shapes:shape=line5").start(Size.of(7));
    play(SelfPlay.builder(start, () -> Mcts.builder().network(watched, 8).build()), 8, BUDGET);
    assertThat(counts.subList(0, 100)).containsOnly(8);
  }

  @Test
  void noiseVariesTheSearchOfOnePosition() {
    Position start = Variants.load().get("shapes:shape=line4").start(Size.of(6, 5));
    Network stubborn =
        (planes, count, size) -> {
          float[] policy = new float[count * 2 * size.area()];
          IntStream.range(0, policy.length).forEach(i -> policy[i] = i % size.area() / 8f);
          return Network.Output.of(policy, new float[count]);
        };
    Mcts player = Mcts.builder().network(stubborn, 2).build();
    for (double noise : List.of(0.0, 0.25)) {
      assertThat(
              player.explore(List.of(start, start), BUDGET.withSteps(100), noise).stream()
                  .map(analysis -> analysis.policy())
                  .distinct())
          .hasSize(noise == 0 ? 1 : 2);
    }
  }

  @Test
  void withNoTemperatureTheLargestShareIsPlayed() {
    List<Example> game =
        play(SelfPlay.builder(MISERE, SelfPlayTest::network).temperature(0), 1, BUDGET);
    int area = MISERE.board().size().area();
    for (int ply = 1; ply < game.size(); ply++) {
      float[] policy = game.get(ply - 1).policy();
      float[] before = game.get(ply - 1).planes();
      float[] after = game.get(ply).planes();
      int cell = IntStream.range(0, area).filter(i -> after[area + i] > before[i]).sum();
      assertThat(IntStream.range(0, area)).allMatch(i -> policy[i] <= policy[cell]);
    }
  }

  @Test
  void aFormIsTheExampleOfTheTransformedGame() {
    Position at = MISERE.play("a1 c2 a2 d5 b1");
    Move move = at.parseMove("f3");
    for (Transform form : new Augmentation(at).draw(20, new Random(1))) {
      Position image = MISERE.play(at.moves().stream().map(form::apply).toList());
      Example moved = Example.of(0, at, Map.of(move, 1.0), 1, 0).transformed(form);
      assertThat(moved.planes()).isEqualTo(Network.planes(image));
      assertThat(share(image, moved, form.apply(move))).isOne();
    }
  }

  @Test
  void thereAreNoMoreFormsThanTheRulesAllow() {
    Position start = Variants.load().get("shapes:shape=line4,gravity=yes").start(Size.of(5, 4));
    SelfPlay.Builder builder = SelfPlay.builder(start, Strategies::mcts);
    int plain = play(builder, 2, BUDGET).size();
    assertThat(play(builder.symmetries(8), 2, BUDGET)).hasSize(2 * plain);
  }

  @Test
  void cancellationDropsTheUnfinishedGames() {
    List<Example> examples = new ArrayList<>();
    Budget budget = BUDGET.withCancellation(() -> !examples.isEmpty());
    assertThat(
            SelfPlay.builder(MISERE, SelfPlayTest::network)
                .build()
                .play(1000, budget, examples::add))
        .isEqualTo(4);
  }

  @Test
  void theFileHoldsFiveArraysInNumPysFormat() throws IOException {
    List<Example> examples = play(SelfPlay.builder(MISERE, SelfPlayTest::network), 2, BUDGET);
    Map<String, String> headers = new LinkedHashMap<>();
    Map<String, ByteBuffer> data = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(npz(examples)))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        assertThat(new String(zip.readNBytes(8), ISO_8859_1)).isEqualTo("\223NUMPY\1\0");
        int length = zip.read() + 256 * zip.read();
        assertThat((10 + length) % 64).isZero();
        headers.put(entry.getName(), new String(zip.readNBytes(length), ISO_8859_1).strip());
        data.put(entry.getName(), ByteBuffer.wrap(zip.readAllBytes()).order(LITTLE_ENDIAN));
      }
    }
    String header =
        "{'descr': '%s', 'fortran_order': False, 'shape': (" + examples.size() + ", %s)}";
    assertThat(headers)
        .isEqualTo(
            Map.of(
                "planes.npy", header.formatted("|u1", "10, 5, 6"),
                "policy.npy", header.formatted("<f4", "2, 5, 6"),
                "value.npy", header.formatted("<f4", ""),
                "score.npy", header.formatted("<f4", ""),
                "game.npy", header.formatted("<i4", "")));
    for (Example example : examples) {
      for (float mark : example.planes()) {
        assertThat((float) data.get("planes.npy").get()).isEqualTo(mark);
      }
      for (float share : example.policy()) {
        assertThat(data.get("policy.npy").getFloat()).isEqualTo(share);
      }
      assertThat(data.get("value.npy").getFloat()).isEqualTo(example.value());
      assertThat(data.get("score.npy").getFloat()).isEqualTo(example.score());
      assertThat(data.get("game.npy").getInt()).isEqualTo(example.game());
    }
    assertThat(data.values()).noneMatch(ByteBuffer::hasRemaining);
    assertThat(folder).isEmptyDirectory();
  }
}
