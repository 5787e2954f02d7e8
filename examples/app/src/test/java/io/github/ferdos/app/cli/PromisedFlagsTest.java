package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands and flags of every release. Scripts depend on them: add, and never remove. */
class PromisedFlagsTest {
  private static final String SHARED =
      "--variant --size --plugin --seed --threads --time --steps --json --help --version ";

  @ParameterizedTest
  @CsvSource({
    // Since 0.1.0
    "play, --white --black --board --to-move --input --game",
    "serve, --port",
    "show, --board --to-move --input --game --output",
    "move, --player --board --to-move --positions",
    "solve, --winner-only --board --to-move --positions",
    "count, --depth --board --to-move",
    "check, --player",
    "list, ''",
    "simulate, --games --board --to-move",
    "match, --games --opening --forfeit-after --grade --output --resume --isolate --board --to-move",
    "gtp, --player",
    // Since 0.2.0
    "solve, --within",
    "analyse, --board --to-move --positions",
    "review, --board --to-move --input --game --output",
    "puzzles, --plies --count",
    "match, --sprt --clock --openings --shard --merge --report",
    // Since 0.3.0
    "study, --vary --report --board --to-move",
    "openings, --plies --count --board --to-move",
    "match, --swap",
    "play, --swap",
    "selfplay, --games --output --player --noise --temperature --opening --symmetries --board",
    "solve, --proof --split --job",
    "verify, ''",
    // Since 0.4.0
    "show, --force",
  })
  void theCommandStillTakesItsFlags(String command, String own) {
    Run run = Run.of(command + " --unheard-of");
    run.assertRefused(command + " takes ");
    assertThat(run.err().split("[,\\s]+")).contains((SHARED + own).split(" "));
  }
}
