package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.HOME;
import static org.openqa.selenium.Keys.PAGE_DOWN;
import static org.openqa.selenium.Keys.SPACE;
import static org.openqa.selenium.Keys.TAB;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games in a real browser. The player {@code first} takes a1, a2 and so on. */
class BrowserTest {
  private static final String PEOPLE = "&white=human&black=human";

  @TempDir static Path downloads;
  private static BoardServer server;
  private static Page page;

  @BeforeAll
  static void start() throws IOException {
    server = TestServer.start();
    page = new Page(server.address(), downloads);
  }

  @AfterAll
  static void stop() {
    server.close();
    if (page != null) {
      page.close();
    }
  }

  @BeforeEach
  void useADesktop() {
    page.resize(1200);
  }

  @AfterEach
  void noScriptFailed() {
    page.driver.executeScript("sessionStorage.clear()");
    assertThat(page.errors()).isEmpty();
  }

  @Test
  void aPersonBeatsAComputerAndSeesTheRectangle() {
    page.open("");
    assertThat(page.address()).isEqualTo("game=normal+5x5&white=human&black=medium");
    page.click("#black [value=first]");
    page.play("c3 e3 c5 e5");
    assertThat(page.text("#status")).contains("White wins", "White rectangle from c3 to e5");
    assertThat(page.cells(".deciding")).containsExactly("c3", "c5", "e3", "e5");
    assertThat(page.label("e5")).isEqualTo("e5, white, last move, deciding");
    page.play("b1");
    assertThat(page.address()).startsWith("game=normal+5x5+c3+a1+e3+a2+c5+a3+e5&");
  }

  @Test
  void twoComputersPlayAGameOut() {
    page.open("?game=misere+2x2&white=medium&black=perfect");
    assertThat(page.text("#status")).contains("Draw", "after 4 moves");
  }

  @Test
  void undoReturnsToThePersonsTurnAndAReloadKeepsTheRedo() {
    page.open("?game=normal+5x5+c3+a1+e3+a2&black=first");
    page.click("#undo");
    page.reload();
    assertThat(page.address()).endsWith("c3+a1+e3+a2&white=human&black=first&ply=2");
    assertThat(page.label("e3")).isEqualTo("e3, empty");
    page.click("#redo");
    assertThat(page.cells(".last")).containsExactly("a2");
    page.click("#moves [value='1']");
    assertThat(page.text("#detail")).startsWith("Paused");
    page.click("#resume");
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3+a1&white=human&black=first");
  }

  @Test
  void anAnswerThatComesAfterAnUndoIsDropped() {
    page.open("?game=normal+5x5&black=first");
    page.driver.executeScript(
        """
        const send = fetch;
        fetch = async (address, options) => {
          if (!address.startsWith('api/move')) return send(address, options);
          const answer = await send(address, { ...options, signal: null });
          document.getElementById('undo').click();
          setTimeout(() => window.late = true, 600);
          return answer;
        };
        """);
    page.play("c3");
    page.await(() -> page.holds("window.late"));
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3&white=human&black=first&ply=0");
  }

  @Test
  void aWholeGameCanBePlayedByKeyboard() {
    page.open("?game=misere+3x3");
    page.press(TAB, TAB, ENTER); // b2
    page.press(END, PAGE_DOWN, SPACE); // c1
    page.press(ARROW_LEFT, ENTER); // b1
    page.press(END, ARROW_UP, ENTER); // c2
    page.press(HOME, HOME, ENTER); // a2
    page.press(ARROW_UP, ARROW_UP, ENTER); // a3
    page.press("h", PAGE_DOWN);
    assertThat(page.label("a1")).isEqualTo("a1, empty, loses at once");
    page.press(ENTER);
    assertThat(page.text("#status")).contains("Black wins", "White rectangle from a1 to b2");
    page.press("u");
    assertThat(page.text("#headline")).isEqualTo("White to move");
    page.press("r");
    assertThat(page.text("#headline")).isEqualTo("Black wins");
  }

  @Test
  void theHandicapSetUpSaysWhoChoosesAndWhichColour() {
    page.open("?game=normal+5x5+c3");
    page.click("#new");
    page.click("#variants [value=handicap]");
    page.fill("#options input", "9");
    page.submit("#start");
    assertThat(page.text("#new-dialog .problem")).contains("from 1 to 3");
    page.fill("#options input", "1");
    page.fill("#size", "7 x 5");
    page.submit("#start");
    assertThat(page.text("#status")).contains("Black sets up", "places a white stone (2 to go)");
    page.play("g5");
    assertThat(page.text("#status")).contains("Black sets up", "places a black stone (1 to go)");
    page.play("a1");
    assertThat(page.text("#headline")).isEqualTo("White to move");
    assertThat(page.address()).isEqualTo("game=handicap:stones=1+7x5+g5+a1" + PEOPLE);

    page.driver.navigate().back();
    page.await(() -> page.cells(".last").contains("c3"));
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3" + PEOPLE);
  }

  @Test
  void aPastedDiagramGetsHintsAndValues() {
    page.open("?game=normal+3x2");
    page.click("#paste");
    page.fill("#text", "O.X\nOO.");
    page.click("#to-move [value=white]");
    page.submit("#open");
    page.click("#values");
    page.reload();
    assertThat(page.text("#verdict")).isEqualTo("White wins in 1 move");
    assertThat(page.text("[data-cell=b2]")).isEqualTo("+1");
    assertThat(page.label("c1")).isEqualTo("c1, empty, A draw");
    page.click("#hints");
    assertThat(page.label("b2")).isEqualTo("b2, empty, wins at once");
  }

  @Test
  void aFriendsLinkOpensOnAnyPortAndNoComputerMovesInIt() {
    page.open("");
    page.click("#paste");
    page.fill("#text", "http://localhost:1/?game=misere+5x5+c3");
    page.submit("#open");
    assertThat(page.address()).isEqualTo("game=misere+5x5+c3" + PEOPLE);
  }

  @Test
  void aSavedRecordLoadsBack() throws IOException {
    String address = "game=misere+7x5+c3+g5&white=human&black=first";
    page.open("?" + address);
    page.click("#save");
    Path saved = downloads.resolve("ferdos-misere-7x5.sgf");
    page.await(() -> saved.toFile().length() > 0);
    assertThat(saved).content().contains("RU[ferdos:misere]", "PB[first]");

    page.open("?game=normal+5x5+a1");
    page.find("#file").sendKeys("" + Files.writeString(downloads.resolve("bad.txt"), "c3 c3"));
    page.await(() -> page.text("#notice").contains("bad.txt: move 2"));
    assertThat(page.address()).isEqualTo("game=normal+5x5+a1" + PEOPLE);
    page.find("#file").sendKeys(saved.toString());
    page.await(() -> page.address().equals(address));
  }

  @Test
  void theMoverCanChooseTheStonesColour() {
    page.open("?game=wild+5x5+a1=b+a3=b");
    page.play("e5");
    page.press("c");
    page.play("c1 c3");
    assertThat(page.address()).startsWith("game=wild+5x5+a1=b+a3=b+e5=w+c1=b+c3=b&");
    assertThat(page.text("#status")).contains("White wins", "Black rectangle");
  }

  @Test
  void onlyLegalCellsTakeAStone() {
    page.open("?game=gravity+3x3+b1");
    assertThat(page.cells(".open")).containsExactly("a1", "b2", "c1");
    page.open("?game=holed+3x3");
    page.play("b2");
    assertThat(page.label("b2")).isEqualTo("b2, blocked");
    assertThat(page.address()).isEqualTo("game=holed+3x3" + PEOPLE);
  }

  @Test
  void aComputerTakesBothMovesOfItsTurn() {
    page.open("?game=double+5x5&black=first");
    page.play("c3 c4");
    assertThat(page.address()).startsWith("game=double+5x5+c3+a1+a2+c4&");
    assertThat(page.text("#headline")).isEqualTo("White moves again");
  }

  @Test
  void aTiltedSquareIsDrawnWithNoSidesCrossing() {
    page.open("?game=hip+5x5+b1+a1+a3+a2+c4+e5+d2");
    assertThat(page.find(".figure").getDomAttribute("points")).isEqualTo("0,2 2,1 3,3 1,4");
  }

  @Test
  void nineteenLinesFitAPhoneWhereTheFirstTapOnlyAims() {
    page.resize(320);
    page.open("?game=normal+19x19");
    assertThat(page.holds("document.documentElement.scrollWidth === 320")).isTrue();
    page.tap("s1");
    page.tap("a19");
    assertThat(page.cells(".aimed")).containsExactly("a19");
    page.tap("a19");
    assertThat(page.address()).isEqualTo("game=normal+19x19+a19" + PEOPLE);
  }

  @Test
  void aFaultyAddressIsExplainedAsTextAndStays() {
    page.open("?game=holed+5x5+%3Cb%3Ec3");
    assertThat(page.text("#notice")).contains("move 1, \"<b>c3\": not a move");
    assertThat(page.address()).isEqualTo("game=holed+5x5+%3Cb%3Ec3");
    page.open("?game=holed+5x5&white=gtp:cat");
    assertThat(page.text("#notice")).contains("no player \"gtp:cat\"");
    assertThat(page.text("#description")).isEqualTo(TestServer.MARKUP);
  }

  @Test
  void aPlayerThatFailsCanBeReplaced() {
    page.open("?game=normal+5x5+c3&black=cheat");
    assertThat(page.text("#notice")).contains("cheat chose y25=w");
    page.click("#black [value=first]");
    assertThat(page.cells(".last")).containsExactly("a1");
  }
}
