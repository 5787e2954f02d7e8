package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouterTest extends WithServer {
  private static final String LOCAL = "Host: localhost:8080";

  private static Response send(String methodAndPath, String... headers) throws IOException {
    return Response.send(server.address(), methodAndPath, new byte[0], headers);
  }

  @ParameterizedTest
  @CsvSource({
    "/, text/html",
    "/?game=misere+5x5, text/html",
    "/main.js, text/javascript",
    "/board.css, text/css",
    "/icon.svg, image/svg+xml"
  })
  void filesComeWithTheirTypeAndMayLoadNothingFromElsewhere(String path, String type)
      throws IOException {
    Response answer = send("GET " + path, LOCAL);
    assertThat(answer.status()).isEqualTo(200);
    assertThat(answer.headers()).contains(type, "default-src 'self'", "nosniff");
    assertThat(answer.body()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/none.js", "/../Api.class", "/%2e%2e/page/main.js", "/page/main.js", "/api/none"})
  void nothingButThePageIsServed(String path) throws IOException {
    send("GET " + path, LOCAL).assertRefused(404, "nothing at this address");
  }

  @ParameterizedTest
  @ValueSource(strings = {"localhost", "LOCALHOST:80", "127.0.0.1:9000", "[::1]:9000"})
  void everyLoopbackNameIsWelcomeWithItsOwnOrigin(String host) throws IOException {
    assertThat(send("POST /api/list", "Host: " + host, "Origin: http://" + host).status())
        .isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"other.test", "localhost.other.test", "127.0.0.1.other.test:80", ""})
  void aForeignHostIsRefusedOnEveryRoute(String host) throws IOException {
    send("GET /", "Host: " + host).assertRefused(403, "Host");
    send("POST /api/list", "Host: " + host).assertRefused(403, "Host");
  }

  @Test
  void aRequestNamesExactlyOneHost() throws IOException {
    send("GET /").assertRefused(403, "Host");
    send("GET /", LOCAL, "Host: other.test").assertRefused(403, "Host");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"http://other.test", "null", "http://localhost:8081", "https://localhost:8080"})
  void aForeignOriginIsRefused(String origin) throws IOException {
    send("POST /api/list", LOCAL, "Origin: " + origin).assertRefused(403, "Origin");
  }

  @Test
  void aGetCannotStartASearch() throws IOException {
    Response answer = send("GET /api/solve?game=normal+5x5", LOCAL);
    answer.assertRefused(405, "POST");
    assertThat(answer.headers()).contains("Allow: POST");
  }

  @Test
  void filesAreOnlyRead() throws IOException {
    send("PUT /main.js", LOCAL).assertRefused(405, "GET");
    assertThat(send("HEAD /", LOCAL)).extracting("status", "body").containsExactly(200, "");
  }

  @Test
  void requestsPastTheLimitsAreRefused() throws IOException {
    Response.post(server.address(), "load", new byte[(1 << 20) + 1]).assertRefused(413, "1 MiB");
    Response.post(server.address(), "load", new byte[20 << 20]).assertRefused(413, "1 MiB");
    send("POST /api/show?game=" + "x".repeat(16 << 10), LOCAL).assertRefused(414, "16 KiB");
  }

  @Test
  void bareAndEscapedUtf8AreTheSame() throws IOException {
    assertThat(send("POST /api/save?game=normal+5&white=Zoë&black=Zo%C3%AB", LOCAL).body())
        .contains("PW[Zoë]", "PB[Zoë]");
  }

  @Test
  void halfSentRequestsHoldUpNobody() throws IOException {
    try (Closer closer = Closer.create()) {
      List<Socket> slow = new ArrayList<>();
      for (int i = 0; i < 40; i++) {
        slow.add(
            closer.register(new Socket(server.address().getHost(), server.address().getPort())));
        String head = "POST /api/load HTTP/1.1\r\n" + LOCAL + "\r\nContent-Length: 2\r\n\r\nc";
        slow.get(i).getOutputStream().write(head.getBytes(UTF_8));
      }
      assertThat(send("POST /api/list", LOCAL).status()).isEqualTo(200);
      // The first is still waited for, so the answer did not come from giving up on it.
      slow.get(0).getOutputStream().write('3');
      assertThat(slow.get(0).getInputStream().readNBytes(12))
          .asString(UTF_8)
          .isEqualTo("HTTP/1.1 200");
    }
  }
}
