package io.github.ferdos.app.web;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Tests that share one {@link TestServer}. */
abstract class WithServer {
  static BoardServer server;

  @BeforeAll
  static void startServer() throws IOException {
    server = TestServer.start();
  }

  @AfterAll
  static void stopServer() {
    server.close();
  }

  static Response post(String route, String... query) throws IOException {
    return Response.post(server.address(), route, new byte[0], query);
  }
}
