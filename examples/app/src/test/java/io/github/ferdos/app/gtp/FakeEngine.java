package io.github.ferdos.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * An outside engine that logs its process id and its commands to the file named first. It accepts
 * everything but a pass, and meets {@code genmove} with the next of the second argument's parts: a
 * fault's name, or a reply. Given a third argument, it knows none of our extensions, and given a
 * fourth it refuses its time.
 */
final class FakeEngine {
  private FakeEngine() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 0) {
      Thread.sleep(120_000);
      return;
    }
    Path log = Path.of(args[0]);
    log(log, "pid " + ProcessHandle.current().pid());
    Iterator<String> script = List.of(args[1].split(";", -1)).iterator();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      log(log, line);
      if (line.equals("protocol_version") && args[1].matches("crash|hang")) {
        log(log, "pid " + startIdleChild().pid());
      }
      boolean known = args.length < 3 || !line.contains("ferdos-");
      boolean refused = line.endsWith(" pass") || (args.length > 3 && line.startsWith("time_"));
      String reply = line.startsWith("known_command") ? "= " + known : refused ? "? no" : "=";
      System.out.print((line.startsWith("genmove") ? generate(script.next()) : reply) + "\r\n\r\n");
      System.out.flush();
    }
  }

  private static String generate(String behaviour) throws InterruptedException {
    switch (behaviour) {
      case "crash" -> System.exit(7);
      case "hang" -> Thread.sleep(120_000);
      case "flood" -> System.out.print("=".repeat(1_000_000));
      default -> {}
    }
    return behaviour;
  }

  /** The child shares this engine's output, so the pipe stays open after a crash. */
  private static Process startIdleChild() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), FakeEngine.class.getName())
        .redirectOutput(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  private static void log(Path file, String line) throws IOException {
    Files.writeString(file, line + "\n", CREATE, APPEND);
  }
}
