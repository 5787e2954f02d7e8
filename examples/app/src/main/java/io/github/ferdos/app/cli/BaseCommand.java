package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** The options that every command takes, and what follows from them. */
abstract class BaseCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 256;

  @ParentCommand private @Nullable FerdosCommand parent;

  @Option(names = "--variant", paramLabel = "ID", description = "The rules (default: normal).")
  String variant = "normal";

  @Option(names = "--size", paramLabel = "S", description = "The board: 5, or 7x5.")
  @Nullable Size size;

  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "A plug-in jar or a folder of them.")
  List<Path> jars = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Makes random choices repeat.")
  @Nullable Long seed;

  @Option(names = "--threads", paramLabel = "N", description = "Search threads, or games at once.")
  @Nullable Integer threads;

  @Option(
      names = "--time",
      paramLabel = "T",
      description = "A time limit, usually for each move: 100ms, 2s, 5m.")
  @Nullable Duration time;

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "A limit on search steps, usually for each move.")
  @Nullable Long steps;

  @Option(names = "--json", description = "Prints one JSON object a line.")
  boolean json;

  @Option(names = "--force", description = "Replaces an output file that exists.")
  boolean force;

  @Spec private @Nullable CommandSpec spec;

  private @Nullable Plugins plugins;

  /** Whether a command that ran to its end has found a fault, which its exit code must tell. */
  boolean failed;

  abstract void run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    run();
    return failed ? FerdosCommand.FAILURE : 0;
  }

  final Console console() {
    return requireNonNull(parent).console;
  }

  final Plugins plugins() {
    if (plugins == null) {
      plugins = Plugins.load(jars);
    }
    return plugins;
  }

  final Ruleset ruleset() {
    return ruleset(variant);
  }

  final Ruleset ruleset(String text) {
    Ruleset ruleset = plugins().variants().get(text);
    Plugins.preferContextOf(ruleset.variant());
    return ruleset;
  }

  /** Returns whether {@code --variant} was given, and is not just the default. */
  final boolean namesVariant() {
    return requireNonNull(spec).commandLine().getParseResult().hasMatchedOption("--variant");
  }

  /** Returns the variant's own start, at {@code --size} if that is given. */
  final Position usualStart() {
    // Only for a person at a terminal: a script may mean just this.
    if (console().progress() && !namesVariant() && plugins().hasJarVariants()) {
      console().printError("the game is normal; name a plug-in's with --variant");
    }
    return size == null ? ruleset().start() : ruleset().start(size);
  }

  final void println(Object line) {
    console().out().println(line);
  }

  /** Prints a result as {@code --json} chooses: as an object, or as text. */
  final void printResult(Json object, String text) {
    println(json ? object : text);
  }

  /** Does some work {@linkplain Console#withStatus under a status line}. */
  final <T> T withStatus(Supplier<String> status, Supplier<T> work) {
    return console().withStatus(status, work);
  }

  final void warnOfLoadFailures() {
    plugins().failures().forEach(failure -> console().err().println("left out: " + failure));
  }

  /** Creates the player that the command line names, which may be an outside program. */
  final Strategy strategy(String spec) {
    return GtpPlayer.isNamedBy(spec) ? GtpPlayer.start(spec) : plugins().strategies().create(spec);
  }

  /** Returns {@code --threads}, or else the number of cores. */
  final int threadCount() {
    return threadsOr(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
  }

  /** Returns {@code --threads}, or else this number. */
  final int threadsOr(int usual) {
    int count = threads == null ? usual : threads;
    checkArgument(
        count >= 1 && count <= MAX_THREADS, "--threads \"%s\" is not 1 to %s", count, MAX_THREADS);
    return count;
  }

  /**
   * Returns an examiner with all the threads. Its tables and its trees each get a part of the heap.
   */
  final Examiner examiner() {
    return Examiner.create()
        .withThreads(threadCount())
        .withMaxMemory(Runtime.getRuntime().maxMemory() / 4);
  }

  /** Returns the limits and the seed given, and no others. */
  final Budget budget() {
    Budget budget = time == null ? Budget.unlimited() : Budget.time(time);
    checkArgument(steps == null || steps >= 0, "--steps \"%s\" is negative", steps);
    budget = steps == null ? budget : budget.withSteps(steps);
    return seed == null ? budget : budget.withSeed(seed);
  }

  /** Returns the {@link #budget}, with one second if no limit is given. */
  final Budget playerBudget() {
    return budgetOr(Duration.ofSeconds(1));
  }

  /** Returns the {@link #budget}, with this time if no limit is given. */
  final Budget budgetOr(Duration usual) {
    return time == null && steps == null ? budget().withTime(usual) : budget();
  }
}
