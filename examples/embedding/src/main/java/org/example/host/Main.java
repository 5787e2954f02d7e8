package org.example.host;

import io.github.ferdos.ai.Budget;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Plays two games through the service, and prints its answers. */
public final class Main {
  public static void main(String[] args) {
    ExecutorService thinkers = Executors.newFixedThreadPool(2);
    Service service = new Service(thinkers);
    System.out.println("variants: " + service.variants);
    System.out.println("players: " + service.players);

    service.start("own", "row 3x3", "first");
    service.move("own", "b1");
    service.reply("own", Budget.steps(1)).join();
    System.out.println("refused: " + service.move("own", "a1"));
    System.out.println("won: " + service.move("own", "c3"));

    // The computer could think for an hour, but the resignation stops it.
    service.start("long", "misere 19x19 j10", "mcts");
    CompletableFuture<String> reply = service.reply("long", Budget.time(Duration.ofHours(1)));
    service.resign("long");
    System.out.println("resigned: " + reply.join());
    System.out.println("late: " + service.move("long", "a1"));
    thinkers.shutdown();
  }
}
