package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.core.IllegalMoveException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** An answer to a request. Every one is text in UTF-8. */
record Reply(int status, String type, String body) {
  static final Gson GSON = new GsonBuilder().serializeNulls().create();
  private static final String JSON = "application/json";

  /** The page loads nothing from elsewhere, runs no inline script, and cannot be framed. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  static Reply text(String type, String body) {
    return new Reply(200, type, body);
  }

  static Reply json(Object value) {
    return text(JSON, GSON.toJson(value));
  }

  static Reply error(int status, String message) {
    return new Reply(status, JSON, GSON.toJson(Map.of("error", Console.printable(message))));
  }

  static Reply refused(IllegalMoveException e) {
    String error = Console.printable(String.valueOf(e.getMessage()));
    return new Reply(
        400,
        JSON,
        GSON.toJson(Map.of("error", error, "refusal", e.code(), "explanation", e.explanation())));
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
