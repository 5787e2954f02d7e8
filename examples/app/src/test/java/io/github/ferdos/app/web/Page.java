package io.github.ferdos.app.web;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The board in headless Chromium. Each action returns once the page has settled. */
final class Page implements AutoCloseable {
  /** Only a broken page waits this long. */
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** Warns that it has no bindings for this version of DevTools, which these tests do not use. */
  private static final Logger DEVTOOLS = Logger.getLogger("org.openqa.selenium.devtools");

  final ChromeDriver driver;
  private final URI server;

  /** Skips the test if there is no browser, unless {@code -Dferdos.requireBrowser} is set. */
  Page(URI server, Path downloads) {
    Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> chromedriver = onPath("chromedriver");
    if (browser.isEmpty() || chromedriver.isEmpty()) {
      String missing = "the browser tests need chromium and chromedriver on PATH";
      assertThat(System.getProperty("ferdos.requireBrowser")).as(missing).isNull();
      System.err.println("Skipped: " + missing);
      assumeTrue(false, missing);
    }
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser.orElseThrow())
            .setExperimentalOption("prefs", Map.of("download.default_directory", "" + downloads))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    DEVTOOLS.setLevel(Level.SEVERE);
    this.server = server;
    this.driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .withTimeout(PATIENCE)
                .build(),
            options);
  }

  private static Optional<File> onPath(String... names) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Sets the window's size in pixels. A small one is a phone, with a touch screen. */
  void resize(int width, int height) {
    boolean phone = Math.min(width, height) < 500;
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
  }

  void open(String query) {
    driver.get(server + query);
    settle();
  }

  void reload() {
    driver.navigate().refresh();
    settle();
  }

  /** Returns the query of the page's address. */
  String address() {
    return URI.create(driver.getCurrentUrl()).getRawQuery();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  String text(String selector) {
    return find(selector).getText();
  }

  /** Clicks an element, after opening any section that hides it. */
  void click(String selector) {
    WebElement element = find(selector);
    driver.executeScript("arguments[0].closest('details')?.setAttribute('open', '')", element);
    element.click();
    settle();
  }

  /**
   * Presses a button twice, so that any dialog has gone by the second press.
   *
   * @param quickly whether the browser counts it as a double-click
   */
  void pressTwice(String button, boolean quickly) {
    Map<?, ?> point = centre(button);
    for (int count = 1; count <= 2; count++) {
      for (String type : List.of("mousePressed", "mouseReleased")) {
        driver.executeCdpCommand(
            "Input.dispatchMouseEvent",
            Map.of(
                "type",
                type,
                "x",
                point.get("x"),
                "y",
                point.get("y"),
                "button",
                "left",
                "clickCount",
                quickly ? count : 1));
      }
      await(() -> holds("!document.querySelector('dialog[open]')"));
      settle();
    }
  }

  /** Pastes text on the page, and does not wait for what comes of it. */
  void paste(String text) {
    driver.executeScript(
        """
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', arguments[0]);
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        """,
        text);
  }

  /** Waits for the page to ask what a text means, and returns the readings that it offers. */
  List<String> readings() {
    await(() -> holds("document.querySelector('#ask-dialog[open]')"));
    return driver.findElements(By.cssSelector("#readings button:has(svg)")).stream()
        .map(button -> button.getDomAttribute("aria-label"))
        .toList();
  }

  /** Takes the first reading, by Enter, and waits for what comes of it. */
  void agree() {
    readings();
    driver.executeScript("document.getElementById('news-text').textContent = ''");
    press(Keys.ENTER);
    await(() -> holds("document.getElementById('news-text').textContent"));
    settle();
  }

  /** Drops a file or a folder on the board, and does not wait for what comes of it. */
  void drop(Path file) {
    Map<?, ?> point = centre("#board");
    Object data = Map.of("items", List.of(), "files", List.of("" + file), "dragOperationsMask", 1);
    for (String type : List.of("dragEnter", "dragOver", "drop")) {
      driver.executeCdpCommand(
          "Input.dispatchDragEvent",
          Map.of("type", type, "x", point.get("x"), "y", point.get("y"), "data", data));
    }
  }

  /** Returns whether an element is wholly on the screen, with none of its content cut off. */
  boolean isInSight(String selector) {
    String script =
        """
        const element = arguments[0], box = element.getBoundingClientRect();
        return box.height > 0 && box.top >= 0 && box.left >= 0 && box.right <= innerWidth
            && box.bottom <= innerHeight && element.scrollHeight <= element.clientHeight + 1;
        """;
    return Boolean.TRUE.equals(driver.executeScript(script, find(selector)));
  }

  /** Returns how many of some elements share any of the screen with one. */
  long overlapping(String selector, String others) {
    String script =
        """
        const a = arguments[0].getBoundingClientRect();
        return [...document.querySelectorAll(arguments[1])].map(e => e.getBoundingClientRect())
            .filter(b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
            .length;
        """;
    return (Long) requireNonNull(driver.executeScript(script, find(selector), others));
  }

  private Map<?, ?> centre(String selector) {
    String script =
        "const box = arguments[0].getBoundingClientRect();"
            + "return {x: box.x + box.width / 2, y: box.y + box.height / 2}";
    return (Map<?, ?>) requireNonNull(driver.executeScript(script, find(selector)));
  }

  /** Clicks cells in turn, such as {@code a1 b2}. */
  void play(String cells) {
    Splitter.on(' ').split(cells).forEach(cell -> click(cell(cell)));
  }

  /** Touches a cell with a finger. */
  void tap(String cell) {
    Object point = centre(cell(cell));
    driver.executeScript("window.tapped = false; onclick = () => window.tapped = true");
    String touch = "Input.dispatchTouchEvent";
    driver.executeCdpCommand(touch, Map.of("type", "touchStart", "touchPoints", List.of(point)));
    driver.executeCdpCommand(touch, Map.of("type", "touchEnd", "touchPoints", List.of()));
    await(() -> holds("window.tapped"));
    settle();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    settle();
  }

  /** Replaces the text in a field. */
  void fill(String selector, String text) {
    find(selector).clear();
    find(selector).sendKeys(text);
  }

  /** Presses a dialog's button, and waits until the dialog has closed or says why not. */
  void submit(String button) {
    find(button).click();
    await(() -> holds("!document.querySelector('dialog[open] .problem:empty')"));
    settle();
  }

  /** Returns what a screen reader says of a cell. */
  String label(String cell) {
    return find(cell(cell)).getDomAttribute("aria-label");
  }

  /** Returns the names of the cells that match a selector, in order. */
  List<String> cells(String selector) {
    String script = "return [...document.querySelectorAll(arguments[0])].map(e => e.dataset.cell)";
    List<?> names = (List<?>) driver.executeScript(script, ".cell" + selector);
    return names.stream().map(String.class::cast).sorted().toList();
  }

  boolean holds(String expression) {
    return Boolean.TRUE.equals(driver.executeScript("return Boolean(" + expression + ")"));
  }

  void await(BooleanSupplier condition) {
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("the page never got there").isBefore(end);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
    }
  }

  void settle() {
    await(() -> holds("document.querySelector('#table[aria-busy=false]')"));
  }

  /** Returns the errors logged since the last call, but for the refusals that the page explains. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(entry -> entry.getMessage())
        .filter(message -> !message.matches(".*/api/.*responded with a status of [45]00.*"))
        .toList();
  }

  private static String cell(String name) {
    return "[data-cell=" + name + "]";
  }

  @Override
  public void close() {
    driver.quit();
  }
}
