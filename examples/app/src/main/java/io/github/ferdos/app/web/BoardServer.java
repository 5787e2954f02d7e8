package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.app.web.Reply.Refusal;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the board to this machine alone. It keeps no games: each request brings its own. */
public final class BoardServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  /** Requests at work beyond those that wait for a search, so that the page stays quick. */
  private static final int SPARE_REQUESTS = 16;

  /** One plain name, so that no path leads out of the folder. */
  private static final Pattern FILE_NAME = Pattern.compile("/[a-z-]+\\.([a-z]+)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** Any port will do, so that a forwarded one works: a rebinding attack needs a foreign name. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?");

  static {
    // The JDK's server takes these from nowhere else. Without the first, every reply waits 40 ms
    // for an acknowledgement; without the second, a half-sent request holds a thread for ever.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
  }

  private final HttpServer http;
  private final Searches searches;
  private final Map<String, Function<Request, Reply>> routes;

  /** Bounds the requests at work. One that has not fully arrived does not count. */
  private final Semaphore atWork;

  /** A request holds a thread while it arrives, so slow ones would use up any fixed number. */
  private final ExecutorService handlers =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ferdos-http-%d").build());

  private BoardServer(int port, Settings settings) throws IOException {
    http = HttpServer.create(new InetSocketAddress(InetAddresses.forString(HOST), port), 0);
    searches = new Searches(settings.maxSearches());
    routes = new Api(settings, searches).routes();
    atWork = new Semaphore(settings.maxSearches() + SPARE_REQUESTS, /* fair= */ true);
  }

  /** Starts a server on a port of 127.0.0.1; 0 is any free one. */
  public static BoardServer start(int port, Settings settings) throws IOException {
    BoardServer server = new BoardServer(port, settings);
    server.http.setExecutor(server.handlers);
    server.http.createContext("/", server::handle);
    server.http.start();
    return server;
  }

  /** Returns the page's address. */
  public URI address() {
    return URI.create("http://" + HOST + ":" + http.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    http.stop(0);
    handlers.shutdownNow();
    searches.close();
  }

  /** Lets local requests through to a route or a file, and turns every failure into a reply. */
  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      replyTo(exchange).send(exchange);
    }
  }

  private Reply replyTo(HttpExchange exchange) throws IOException {
    try {
      checkLocal(exchange.getRequestHeaders());
      return route(exchange);
    } catch (Refusal e) {
      return Reply.error(e.status, String.valueOf(e.getMessage()), e);
    } catch (IllegalArgumentException e) {
      return Reply.error(400, e.getMessage() == null ? e.toString() : e.getMessage(), e);
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError e) {
      // A plug-in's fault ends one request, and the page can say what it was.
      return Reply.error(500, e.toString(), e);
    }
  }

  private Reply route(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    Function<Request, Reply> route = routes.get(path);
    if (route == null) {
      Reply file = pageFile(path);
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

  /** Returns one of the page's files, which travel in the jar. */
  private static Reply pageFile(String path) throws IOException {
    Matcher name = FILE_NAME.matcher(path.equals("/") ? "/index.html" : path);
    String type = name.matches() ? TYPES.get(name.group(1)) : null;
    if (type != null) {
      try (InputStream in = BoardServer.class.getResourceAsStream("page" + name.group())) {
        if (in != null) {
          return Reply.text(type, new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    throw new Refusal(404, "there is nothing at this address; the board is at /");
  }

  /**
   * What a server offers, and what it may spend.
   *
   * @param players the only ones that a page can set to work
   * @param start the game shown when the address names none
   * @param budget what a player may spend on a move; at most a minute
   * @param maxSearches how many searches may run at once
   */
  public record Settings(
      Variants variants, Strategies players, Position start, Budget budget, int maxSearches) {
    private static final Duration MAX_TIME = Duration.ofMinutes(1);
    private static final Duration SOLVER_TIME = Duration.ofSeconds(3);
    private static final Duration LONG_TIME = Duration.ofSeconds(10);

    public Settings {
      Duration time = budget.timeLimit().orElse(MAX_TIME);
      checkArgument(
          time.compareTo(MAX_TIME) <= 0,
          "a move in the browser may take at most 60s, not \"%ss\"",
          time.plusMillis(999).toSeconds());
    }

    /** Returns the budget, with the longest time allowed if it names none. */
    Budget playerBudget() {
      return budget.withTime(budget.timeLimit().orElse(MAX_TIME));
    }

    /** Returns the players' time, with a floor so that a quick opponent leaves no values blank. */
    Budget solverBudget() {
      return Budget.time(Comparators.max(SOLVER_TIME, budget.timeLimit().orElse(SOLVER_TIME)));
    }

    /** Returns the time for a whole review, or for finding a puzzle, with the players' seed. */
    Budget longBudget() {
      Budget time = Budget.time(Comparators.max(LONG_TIME, budget.timeLimit().orElse(LONG_TIME)));
      return budget.seed().isPresent() ? time.withSeed(budget.seed().getAsLong()) : time;
    }
  }
}
