package io.github.ferdos.app.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Lets local requests through to a route or a file, and turns every failure into a reply. */
final class Router implements HttpHandler {
  /** Any port will do, so that a forwarded one works: a rebinding attack needs a foreign name. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?");

  private final Map<String, Function<Request, Reply>> routes;
  private final Semaphore atWork;

  /** Works on so many requests at once. One that has not fully arrived does not count. */
  Router(Map<String, Function<Request, Reply>> routes, int maxAtWork) {
    this.routes = routes;
    this.atWork = new Semaphore(maxAtWork, /* fair= */ true);
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      replyTo(exchange).send(exchange);
    }
  }

  private Reply replyTo(HttpExchange exchange) throws IOException {
    try {
      checkLocal(exchange.getRequestHeaders());
      return route(exchange);
    } catch (Refusal e) {
      return Reply.error(e.status, String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException e) {
      return Reply.error(400, e.getMessage() == null ? e.toString() : e.getMessage());
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
      // A plug-in's fault ends one request, and the page can say what it was.
      return Reply.error(500, e.toString());
    }
  }

  private Reply route(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    Function<Request, Reply> route = routes.get(path);
    if (route == null) {
      Reply file = PageFiles.read(path);
      checkMethod(exchange, List.of("GET", "HEAD"));
      return file;
    }
    // Browsers name the origin of every POST, whereas any site can cause a GET with an image.
    checkMethod(exchange, List.of("POST"));
    Request request = Request.read(exchange);
    atWork.acquireUninterruptibly();
    try {
      return route.apply(request);
    } finally {
      atWork.release();
    }
  }

  private static void checkLocal(Headers headers) {
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !LOCAL_HOST.matcher(hosts.get(0)).matches()) {
      throw new Refusal(403, "the Host header must be localhost or 127.0.0.1");
    }
    String own = "http://" + hosts.get(0);
    if (!headers.getOrDefault("Origin", List.of()).stream().allMatch(own::equalsIgnoreCase)) {
      throw new Refusal(403, "the Origin header must be " + own);
    }
  }

  private static void checkMethod(HttpExchange exchange, List<String> allowed) {
    if (!allowed.contains(exchange.getRequestMethod())) {
      exchange.getResponseHeaders().set("Allow", String.join(", ", allowed));
      throw new Refusal(405, "this route takes " + String.join(" or ", allowed));
    }
  }
}
