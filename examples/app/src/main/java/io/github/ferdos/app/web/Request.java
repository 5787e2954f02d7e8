package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import com.sun.net.httpserver.HttpExchange;
import io.github.ferdos.app.web.Reply.Refusal;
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

  /** The route whose body holds the largest record that loads, escaped, and a tree besides. */
  static final String SAVE_TREE = "/api/save-tree";

  static Request read(HttpExchange exchange) throws IOException {
    String raw = Strings.nullToEmpty(exchange.getRequestURI().getRawQuery());
    if (raw.length() > MAX_QUERY_KIB << 10) {
      throw new Refusal(414, "the address is longer than " + MAX_QUERY_KIB + " KiB");
    }
    int mib = MAX_BODY_MIB * (exchange.getRequestURI().getPath().equals(SAVE_TREE) ? 4 : 1);
    byte[] body = exchange.getRequestBody().readNBytes((mib << 20) + 1);
    if (body.length > mib << 20) {
      throw new Refusal(413, "the text is larger than " + mib + " MiB");
    }
    Map<String, String> query = new HashMap<>();
    for (String pair : Splitter.on('&').split(raw)) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
      if (parts.size() == 2 && !parts.get(1).isEmpty()) {
        query.put(parts.get(0), decode(parts.get(1)));
      }
    }
    return new Request(query, body);
  }

  /** The JDK's server gives a character for each byte, so escaped and bare bytes join up here. */
  private static String decode(String value) {
    return new String(URLDecoder.decode(value, ISO_8859_1).getBytes(ISO_8859_1), UTF_8);
  }

  /** Returns a whole number within a range, if the query has the key. */
  Optional<Integer> number(String key, int min, int max) {
    Optional<Integer> number = optional(key).map(Ints::tryParse).filter(n -> n >= min && n <= max);
    checkArgument(
        number.isPresent() || !query.containsKey(key),
        "%s must be a whole number from %s to %s, not \"%s\"",
        key,
        min,
        max,
        query.get(key));
    return number;
  }

  Optional<String> optional(String key) {
    return Optional.ofNullable(query.get(key));
  }

  String required(String key) {
    return optional(key)
        .orElseThrow(() -> new IllegalArgumentException("the query has no \"" + key + "\""));
  }
}
