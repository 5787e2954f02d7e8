package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tests in a real browser. The player {@code first} takes a1, a2 and so on. */
abstract class InBrowser extends WithServer {
  static final String PEOPLE = "&white=human&black=human";

  @TempDir static Path downloads;
  static Page page;

  @BeforeAll
  static void start() {
    page = new Page(server.address(), downloads);
  }

  @AfterAll
  static void stop() {
    if (page != null) {
      page.close();
    }
  }

  @BeforeEach
  void useADesktop() {
    page.resize(1440, 900);
  }

  @AfterEach
  void noScriptFailed() {
    page.driver.executeScript("sessionStorage.clear()");
    assertThat(page.errors()).isEmpty();
  }
}
