package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import io.github.ferdos.app.web.Response;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import org.junit.jupiter.api.Test;

class ServeCommandTest {
  @Test
  void theSharedOptionsChooseTheFirstGame() throws IOException {
    String line = "serve --port 0 --json --variant handicap:stones=1 --size 7x5";
    try (Serving serving = new Serving(line.split(" ", -1))) {
      URI url = serving.readAddress();
      assertThat(url).hasHost("127.0.0.1");
      assertThat(Response.post(url, "list", new byte[0]).text("game"))
          .isEqualTo("handicap:stones=1 7x5");
    }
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
