package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import com.google.gson.JsonParser;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.web.Answer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.ServerSocket;
import java.net.URI;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  @Test
  void theSharedOptionsChooseTheFirstGame() throws Exception {
    PipedReader printed = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(printed), true);
    Console console = new Console(new BufferedReader(Reader.nullReader()), out, out, false, false);
    String[] args = "serve --port 0 --json --variant handicap:stones=1 --size 7x5".split(" ", -1);
    FutureTask<Integer> exit = new FutureTask<>(() -> FerdosCommand.run(console, args));
    Thread serving = new Thread(exit);
    serving.start();
    try {
      String line = new BufferedReader(printed).readLine();
      URI url = URI.create(JsonParser.parseString(line).getAsJsonObject().get("url").getAsString());
      assertThat(url).hasHost("127.0.0.1");
      assertThat(Answer.post(url, "list", new byte[0]).text("game"))
          .isEqualTo("handicap:stones=1 7x5");
    } finally {
      serving.interrupt();
    }
    assertThat(exit.get()).isZero();
  }

  @Test
  void aPortInUseIsRefused() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddresses.forString("127.0.0.1"))) {
      Run.of("serve --port " + taken.getLocalPort())
          .assertRefused("\"" + taken.getLocalPort() + "\"", "--port");
    }
  }

  @Test
  void badOptionsAreRefusedBeforeListening() {
    Run.of("serve --port 65536").assertRefused("\"65536\"");
    Run.of("serve --port 0 --time 2m").assertRefused("at most 60s", "\"120s\"");
    Run.of("serve --port 0 --variant chess").assertRefused("unknown variant");
  }
}
