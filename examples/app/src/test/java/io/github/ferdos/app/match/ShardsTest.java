package io.github.ferdos.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.app.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardsTest {
  private static final String MATCH = "match random greedy random --games 7 --steps 1 --size 4";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        MATCH + " --opening 2 --grade",
        MATCH + " --json",
        "match greedy random --games 200 --steps 1 --sprt 0,80 --size 4 --grade"
      })
  void shardsMergeToTheReportOfASingleRun(String match) throws IOException {
    for (int index = 1; index <= 3; index++) {
      assertThat(shard(match + " --seed 5", index + "/3", index + ".sgf").exit()).isZero();
    }
    Files.writeString(folder.resolve("notes.txt"), "not a shard");
    Path single = folder.resolve("single.html");
    Path merged = folder.resolve("merged.html");
    Run whole = Run.of(match + " --seed 5", "--report", single);
    assertThat(whole.exit()).isZero();
    assertThat(Run.of(match, "--merge", folder, "--report", merged)).isEqualTo(whole);
    assertThat(merged).hasSameBinaryContentAs(single);
  }

  @Test
  void anUnfinishedShardIsNamedAndResumesByItself() throws IOException {
    shard(MATCH + " --seed 5", "1/2", "one.sgf");
    Run unbroken = shard(MATCH + " --seed 5", "2/2", "two.sgf");
    assertThat(unbroken.out()).startsWith("normal 4x4, seed 5, shard 2/2");
    Path two = folder.resolve("two.sgf");
    String stored = Files.readString(two);
    Files.writeString(two, stored.substring(0, stored.length() / 2));
    merge().assertRefused("shard 2/2, in \"two.sgf\", is unfinished", "is missing");
    shard(MATCH + " --resume", "1/2", "two.sgf").assertRefused("--shard 2/2, not 1/2");
    assertThat(shard(MATCH + " --resume", "2/2", "two.sgf")).isEqualTo(unbroken);
    assertThat(merge()).isEqualTo(Run.of(MATCH + " --seed 5"));
  }

  @Test
  void everyMissingRepeatedAndForeignShardIsNamed() throws IOException {
    merge().assertRefused("no .sgf file");
    shard(MATCH + " --seed 6", "2/4", "another-seed.sgf");
    shard(MATCH + " --seed 5", "1/4", "first.sgf");
    shard(MATCH + " --seed 5", "1/4", "copy.sgf");
    shard(MATCH + " --seed 5", "3/4", "third.sgf");
    shard(MATCH + " --seed 5", "2/3", "thirds.sgf");
    shard(MATCH.replace("greedy", "easy") + " --seed 5", "4/4", "others.sgf");
    Files.writeString(folder.resolve("plain.sgf"), "(;SZ[4];W[aa])");
    Files.createFile(folder.resolve("killed-at-once.sgf"));
    merge()
        .assertRefused(
            "\"plain.sgf\" is not a shard of this match",
            "\"another-seed.sgf\" is not a shard of this match: it has --seed 6, not 5",
            "\"others.sgf\" is not a shard of this match: it has other players",
            "\"thirds.sgf\" is shard 2/3, but this match has 4 shards",
            "shard 1/4 is repeated, in \"copy.sgf\" and \"first.sgf\"",
            "shard 2/4 is missing; shard 4/4 is missing");
  }

  private Run shard(String match, String shard, String file) {
    return Run.of(match, "--shard", shard, "--output", folder.resolve(file));
  }

  private Run merge() {
    return Run.of(MATCH, "--merge", folder);
  }
}
