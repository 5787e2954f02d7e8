package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.classics.Classics;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.check.RulesContract;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = {
      "Runs the contract checks on a variant or a player.",
      "With neither named, it checks all from the plug-ins, or else all built in."
    })
final class CheckCommand extends BaseCommand {
  @Option(
      names = "--player",
      paramLabel = "P",
      description = "Checked in --variant, or in all but the classics.")
  @Nullable String player;

  @Override
  void run() {
    boolean named = namesVariant();
    if (player != null) {
      List<Ruleset> rulesets = named ? List.of(ruleset()) : soundRulesets(found -> false);
      // A mistyped name is bad input. The player's own code must run only under the check's watch.
      if (GtpPlayer.isNamedBy(player)) {
        size = size == null ? Size.of(5) : size; // The contract's own sizes are not square.
        rulesets = GtpPlayer.playable(rulesets, size);
        strategy(player).close();
      } else {
        plugins().strategies().factory(player);
      }
      checkPlayer(player, rulesets);
    } else if (named) {
      Ruleset ruleset = ruleset();
      checkArgument(!refusesSize(ruleset), "%s cannot be played at --size \"%s\"", ruleset, size);
      checkRules(ruleset);
    } else {
      checkAll();
    }
  }

  private void checkAll() {
    plugins().failures().forEach(failure -> print("failure", null, false, failure));
    List<Ruleset> sound = soundRulesets(this::isWanted);
    plugins().strategies().all().stream()
        .filter(this::isWanted)
        .forEach(found -> checkPlayer(found.id(), sound));
  }

  /**
   * Checks some variants, and returns those that players get: all that are not known to be broken,
   * but for the classics, which a player need not have been written for.
   */
  private List<Ruleset> soundRulesets(Predicate<Variant> toCheck) {
    Set<Ruleset> sound = new LinkedHashSet<>();
    for (Variant found : plugins().variants().all()) {
      boolean checked = toCheck.test(found);
      try {
        // Looking a variant up also shows whether its id is its alone.
        Ruleset ruleset = checked ? plugins().variants().get(found.id()) : Ruleset.of(found);
        if (!refusesSize(ruleset) && (!checked || checkRules(ruleset))) {
          sound.add(ruleset);
        }
      } catch (RuntimeException | LinkageError e) {
        String cause = e instanceof IllegalArgumentException ? e.getMessage() : "it failed: " + e;
        print("variant", found.id(), false, cause);
      }
    }
    sound.removeIf(ruleset -> Classics.contains(ruleset.variant()));
    return List.copyOf(sound);
  }

  private boolean isWanted(Plugin plugin) {
    return jars.isEmpty() || plugins().jarOf(plugin).isPresent();
  }

  private boolean refusesSize(Ruleset ruleset) {
    try {
      Optional.ofNullable(size).ifPresent(ruleset.rules()::start);
      return false;
    } catch (IllegalArgumentException refused) {
      return true;
    }
  }

  private boolean checkRules(Ruleset ruleset) {
    List<String> warnings = new CopyOnWriteArrayList<>();
    RulesContract contract = RulesContract.of(ruleset).withWarnings(warnings::add);
    contract = size == null ? contract : contract.withSize(size);
    contract = seed == null ? contract : contract.withSeed(seed);
    boolean passed = passes("variant", ruleset.toString(), contract::check);
    warnings.forEach(warning -> print("warning", ruleset.toString(), true, warning));
    return passed;
  }

  private void checkPlayer(String id, List<Ruleset> rulesets) {
    StrategyContract contract = StrategyContract.of(() -> strategy(id)).withRulesets(rulesets);
    contract = size == null ? contract : contract.withSize(size);
    contract = seed == null ? contract : contract.withSeed(seed);
    passes("player", id, contract::check);
  }

  private boolean passes(String kind, String id, Runnable check) {
    try {
      check.run();
    } catch (AssertionError breach) {
      print(kind, id, false, breach.getMessage());
      return false;
    }
    print(kind, id, true, null);
    return true;
  }

  private void print(String kind, @Nullable String id, boolean passed, @Nullable String message) {
    failed |= !passed;
    String subject = id == null ? "loading" : kind + " " + id;
    String line = passed ? "ok    " + subject : "FAIL  " + subject + ": " + message;
    printResult(
        Json.of("kind", kind).put("id", id).put("passed", passed).put("message", message),
        Console.printable(kind.equals("warning") ? "warn  variant " + id + ": " + message : line));
  }
}
