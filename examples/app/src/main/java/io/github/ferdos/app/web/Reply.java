package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.IllegalMoveException;
import java.io.IOException;
import java.io.OutputStream;

/** An answer to a request. Every one is text in UTF-8. */
record Reply(int status, String type, String body) {

  private static final String JSON = "application/json";

  /** The page loads nothing from elsewhere, runs no inline script, and cannot be framed. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  static Reply text(String type, String body) {
    return new Reply(200, type, body);
  }

  static Reply json(Json value) {
    return text(JSON, value.toString());
  }

  /** Returns a failure in one line, and for an illegal move also its code and its explanation. */
  static Reply error(int status, String message, Throwable cause) {
    Json body = Json.of("error", Console.printable(message));
    if (cause instanceof IllegalMoveException e) {
      body.put("refusal", e.code()).put("explanation", e.explanation());
    }
    return new Reply(status, JSON, body.toString());
  }

  void send(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-cache");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.getResponseBody().flush();
    // Closing on an unread request resets the connection, and the client may then lose the reply.
    exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
  }

  /** A request that is turned down with an HTTP status of its own. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String message) {
      super(message);
      this.status = status;
    }
  }
}
