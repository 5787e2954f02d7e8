package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterators;
import com.google.common.collect.Multisets;
import com.google.common.collect.Streams;
import com.google.common.io.Closer;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.match.MatchFile.StoredGames;
import io.github.ferdos.app.match.MatchSettings.Shard;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code .sgf} files in a folder, which must be all the shards of one match. It only reads. */
public final class ShardFolder {
  private static final int MAX_FAULTS_SHOWN = 10;

  private final Path folder;
  private final RecordReader reader;

  /** The first game of each file, which says what match and what shard the file is of. */
  private final Map<Path, GameRecord> firstGames = new LinkedHashMap<>();

  private final List<String> faults = new ArrayList<>();

  /** Finds the files. One that holds no game yet belongs to no shard, and is passed over. */
  public ShardFolder(Path folder, RecordReader reader) {
    this.folder = folder;
    this.reader = reader;
    for (Path file : list(folder)) {
      try {
        read(file, games -> Streams.stream(games).findFirst())
            .map(MatchSettings::checkMarked)
            .ifPresent(game -> firstGames.put(file, game));
      } catch (IllegalArgumentException e) {
        faults.add(foreign(file, e));
      }
    }
    if (firstGames.isEmpty()) {
      throwFaults();
      throw new IllegalArgumentException(
          "cannot merge \"" + folder + "\": no .sgf file in it holds a game");
    }
  }

  /** Returns the seed that most of the files have. */
  public Optional<Long> seed() {
    return commonest(
        firstGames.values().stream().map(MatchSettings::seedOf).filter(Objects::nonNull));
  }

  /**
   * Checks every shard, and then passes all the games, nearly in order, to what merges them.
   *
   * @throws IllegalArgumentException naming each shard that is missing, repeated, unfinished or
   *     foreign
   */
  <T> T merge(MatchSettings whole, Function<Iterable<GameRecord>, T> merger) {
    check(whole);
    try (Closer closer = Closer.create()) {
      List<Iterator<GameRecord>> shards = new ArrayList<>();
      for (Path file : firstGames.keySet()) {
        shards.add(StoredGames.of(closer.register(FileChannel.open(file)), reader).iterator());
      }
      return merger.apply(
          () -> Iterators.mergeSorted(shards, comparingInt(game -> Integer.parseInt(game.name()))));
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotRead(folder, e), e);
    }
  }

  private void check(MatchSettings whole) {
    Map<Path, Shard> ours = new LinkedHashMap<>();
    firstGames.forEach(
        (file, game) -> {
          try {
            Shard shard = MatchSettings.shardOf(game);
            whole.withShard(shard).check(game);
            ours.put(file, shard);
          } catch (IllegalArgumentException e) {
            faults.add(foreign(file, e));
          }
        });
    int count = commonest(ours.values().stream().map(Shard::count)).orElse(0);
    ours.forEach(
        (file, shard) -> {
          if (shard.count() != count) {
            faults.add(
                "%s is shard %s, but this match has %s shards".formatted(name(file), shard, count));
          }
        });
    for (int index = 1; index <= count; index++) {
      Shard shard = new Shard(index, count);
      checkShard(
          whole.withShard(shard),
          ours.keySet().stream().filter(file -> shard.equals(ours.get(file))).toList());
    }
    throwFaults();
  }

  private void checkShard(MatchSettings settings, List<Path> files) {
    String shard = "shard " + settings.shard();
    String names = files.stream().map(ShardFolder::name).collect(joining(" and "));
    if (files.size() != 1) {
      faults.add(shard + (files.isEmpty() ? " is missing" : " is repeated, in " + names));
      return;
    }
    try {
      read(
          files.get(0),
          games ->
              settings
                  .builderForMerging()
                  .build()
                  .merge(() -> Iterators.transform(games, settings::check)));
    } catch (IllegalArgumentException e) {
      faults.add("%s, in %s, is unfinished or damaged: %s".formatted(shard, names, e.getMessage()));
    }
  }

  private void throwFaults() {
    int more = faults.size() - MAX_FAULTS_SHOWN;
    checkArgument(
        faults.isEmpty(),
        "cannot merge \"%s\": %s%s",
        folder,
        faults.stream().limit(MAX_FAULTS_SHOWN).collect(joining("; ")),
        more > 0 ? "; and " + more + " more" : "");
  }

  private <T> T read(Path file, Function<Iterator<GameRecord>, T> use) {
    try (FileChannel channel = FileChannel.open(file)) {
      return use.apply(StoredGames.of(channel, reader).iterator());
    } catch (IOException e) {
      throw new ExplainedException(UserFiles.cannotRead(file, e), e);
    }
  }

  /** Returns the files that a merge of a folder reads. */
  public static List<Path> list(Path folder) {
    checkArgument(Files.isDirectory(folder), "--merge \"%s\" is not a folder", folder);
    // A hidden file is what an editor, macOS or a copy under way has left beside a shard.
    return UserFiles.list(folder, "sgf").stream()
        .filter(file -> Files.isRegularFile(file) && !file.getFileName().toString().startsWith("."))
        .toList();
  }

  private static <T> Optional<T> commonest(Stream<T> values) {
    return Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(values.iterator())).stream()
        .findFirst();
  }

  private static String foreign(Path file, IllegalArgumentException why) {
    return name(file) + " is not a shard of this match: " + why.getMessage();
  }

  private static String name(Path file) {
    return "\"" + file.getFileName() + "\"";
  }
}
