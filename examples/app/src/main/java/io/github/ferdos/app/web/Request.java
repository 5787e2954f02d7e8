package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The query and the body of a request, both within their limits. */
record Request(Map<String, String> query, byte[] body) {
  /** Over twice what a full 25x25 game takes, with a diagram and a colour on every move. */
  private static final int MAX_QUERY_KIB = 16;

  private static final int MAX_BODY_MIB = 1;

  static Request read(HttpExchange exchange) throws IOException {
    String raw = Strings.nullToEmpty(exchange.getRequestURI().getRawQuery());
    if (raw.length() > MAX_QUERY_KIB << 10) {
      throw new Refusal(414, "the address is longer than " + MAX_QUERY_KIB + " KiB");
    }
    byte[] body = exchange.getRequestBody().readNBytes((MAX_BODY_MIB << 20) + 1);
    if (body.length > MAX_BODY_MIB << 20) {
      throw new Refusal(413, "the text is larger than " + MAX_BODY_MIB + " MiB");
    }
    Map<String, String> query = new HashMap<>();
    for (String pair : Splitter.on('&').split(raw)) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
      if (parts.size() == 2 && !parts.get(1).isEmpty()) {
        query.put(parts.get(0), URLDecoder.decode(parts.get(1), UTF_8));
      }
    }
    return new Request(query, body);
  }

  Optional<String> optional(String key) {
    return Optional.ofNullable(query.get(key));
  }

  String required(String key) {
    return optional(key)
        .orElseThrow(() -> new IllegalArgumentException("the query has no \"" + key + "\""));
  }
}
