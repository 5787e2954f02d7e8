package io.github.ferdos.app.web;

import com.google.common.net.InetAddresses;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the board to this machine alone. It keeps no games: each request brings its own. */
public final class BoardServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  /** Requests at work beyond those that wait for a search, so that the page stays quick. */
  private static final int SPARE_REQUESTS = 16;

  static {
    // The JDK's server takes these from nowhere else. Without the first, every reply waits 40 ms
    // for an acknowledgement; without the second, a half-sent request holds a thread for ever.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "30");
  }

  private final HttpServer http;
  private final ExecutorService handlers;
  private final Searches searches;

  private BoardServer(HttpServer http, ExecutorService handlers, Searches searches) {
    this.http = http;
    this.handlers = handlers;
    this.searches = searches;
  }

  /** Starts a server on a port of 127.0.0.1; 0 is any free one. */
  public static BoardServer start(int port, Settings settings) throws IOException {
    HttpServer http =
        HttpServer.create(new InetSocketAddress(InetAddresses.forString(HOST), port), 0);
    Searches searches = new Searches(settings.maxSearches());
    // A request holds a thread while it arrives, so slow ones would use up any fixed number.
    ExecutorService handlers =
        Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ferdos-http-%d").build());
    http.setExecutor(handlers);
    http.createContext(
        "/",
        new Router(new Api(settings, searches).routes(), settings.maxSearches() + SPARE_REQUESTS));
    http.start();
    return new BoardServer(http, handlers, searches);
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
}
