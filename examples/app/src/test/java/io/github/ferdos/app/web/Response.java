package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.StringJoiner;

/** A reply from a test's own server. A plain socket asks, since clients refuse to set Host. */
public record Response(int status, String headers, String body) {
  /** Posts to a route; the query is keys and values in turn. */
  public static Response post(URI server, String route, byte[] body, String... query)
      throws IOException {
    StringJoiner target = new StringJoiner("&", "POST /api/" + route + "?", "");
    for (int i = 0; i < query.length; i += 2) {
      target.add(query[i] + "=" + URLEncoder.encode(query[i + 1], UTF_8));
    }
    return send(server, target.toString(), body, "Host: " + server.getAuthority());
  }

  static Response send(URI server, String methodAndPath, byte[] body, String... headers)
      throws IOException {
    StringJoiner head = new StringJoiner("\r\n", "", "\r\n\r\n").add(methodAndPath + " HTTP/1.1");
    head.add("Connection: close").add("Content-Length: " + body.length);
    List.of(headers).forEach(head::add);
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket.getOutputStream().write(head.toString().getBytes(UTF_8));
      socket.getOutputStream().write(body);
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Response(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    }
  }

  public JsonObject json() {
    assertThat(status).as(body).isEqualTo(200);
    return JsonParser.parseString(body).getAsJsonObject();
  }

  public String text(String key) {
    return json().get(key).getAsString();
  }

  List<String> list(String key) {
    return json().getAsJsonArray(key).asList().stream().map(JsonElement::getAsString).toList();
  }

  void assertRefused(int expected, String... words) {
    assertThat(status).as(body).isEqualTo(expected);
    assertThat(JsonParser.parseString(body).getAsJsonObject().get("error").getAsString())
        .hasLineCount(1)
        .contains(words);
  }
}
