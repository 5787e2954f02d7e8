package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, which travel in the jar. */
final class PageFiles {
  /** One plain name, so that no path leads out of the folder. */
  private static final Pattern NAME = Pattern.compile("/[a-z-]+\\.([a-z]+)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private PageFiles() {}

  static Reply read(String path) throws IOException {
    Matcher name = NAME.matcher(path.equals("/") ? "/index.html" : path);
    String type = name.matches() ? TYPES.get(name.group(1)) : null;
    if (type != null) {
      try (InputStream in = PageFiles.class.getResourceAsStream("page" + name.group())) {
        if (in != null) {
          return Reply.text(type, new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    throw new Refusal(404, "there is nothing at this address; the board is at /");
  }
}
