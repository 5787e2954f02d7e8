package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.HOME;
import static org.openqa.selenium.Keys.PAGE_DOWN;
import static org.openqa.selenium.Keys.SPACE;
import static org.openqa.selenium.Keys.TAB;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.interactions.Actions;

/** Playing a game in the browser. */
class BrowserTest extends InBrowser {
  @Test
  void aPersonBeatsAComputerAndSeesTheRectangle() {
    page.open("");
    assertThat(page.address()).isEqualTo("game=normal+5x5&white=human&black=medium");
    page.click("#black [value=first]");
    page.play("c3 e3 c5 e5");
    assertThat(page.text("#status")).contains("White wins", "White made a rectangle, and so wins.");
    assertThat(page.cells(".deciding")).containsExactly("c3", "c5", "e3", "e5");
    assertThat(page.label("e5")).isEqualTo("e5, white, last move, deciding");
    page.play("b1");
    assertThat(page.address()).startsWith("game=normal+5x5+c3+a1+e3+a2+c5+a3+e5&");
  }

  @Test
  void twoComputersPlayAGameOut() {
    page.open("?game=misere+2x2&white=medium&black=perfect");
    assertThat(page.text("#status"))
        .contains("Draw", "The board is full, and nobody made a rectangle.");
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
    page.click("#pause");
    assertThat(page.address())
        .isEqualTo("game=normal+5x5+c3+a1+e3+a2&white=human&black=first&ply=2");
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
    page.press(TAB, TAB, TAB, ENTER); // b2
    page.press(END, PAGE_DOWN, SPACE); // c1
    page.press(ARROW_LEFT, ENTER); // b1
    page.press(END, ARROW_UP, ENTER); // c2
    page.press(HOME, HOME, ENTER); // a2
    page.press(ARROW_UP, ARROW_UP, ENTER); // a3
    page.press("h", PAGE_DOWN);
    assertThat(page.label("a1")).isEqualTo("a1, empty, loses at once");
    page.press(ENTER);
    assertThat(page.text("#status"))
        .contains("Black wins", "White made a rectangle, and so loses.");
    page.press("u");
    assertThat(page.text("#headline")).isEqualTo("White to move");
    page.press("r");
    assertThat(page.text("#headline")).isEqualTo("Black wins");
  }

  @Test
  void theMoverCanChooseTheStonesColour() {
    page.open("?game=wild+5x5+a1=b+a3=b");
    page.play("e5");
    page.press("c");
    page.play("c1 c3");
    assertThat(page.address()).startsWith("game=wild+5x5+a1=b+a3=b+e5=w+c1=b+c3=b&");
    assertThat(page.text("#status"))
        .contains("White wins", "White made a black rectangle, and so wins.");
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
    page.resize(320, 568);
    page.open("?game=wild+19x19");
    assertThat(page.holds("document.documentElement.scrollWidth === 320")).isTrue();
    assertThat(page.text("#detail")).endsWith("Tap twice to play.");
    int top = page.find("#board").getRect().y;
    page.tap("s1");
    assertThat(page.find("#board").getRect().y).isEqualTo(top);
    page.click("#new");
    page.submit("#start");
    assertThat(page.cells(".aimed")).isEmpty();
    page.tap("s19"); // On s1 this could count as a double tap through the dialog, which is dropped.
    page.tap("a19");
    assertThat(page.cells(".aimed")).containsExactly("a19");
    assertThat(page.text("#detail")).isEqualTo("Tap a19 again to play it.");
    page.tap("a19");
    assertThat(page.address()).isEqualTo("game=wild+19x19+a19=w" + PEOPLE);
  }

  @Test
  void aFaultyAddressIsExplainedAsTextAndStays() {
    page.open("?game=holed+5x5+%3Cb%3Ec3");
    assertThat(page.text("#notice")).contains("move 1, \"<b>c3\": not a move");
    assertThat(page.address()).isEqualTo("game=holed+5x5+%3Cb%3Ec3");
    page.open("?game=holed+5x5&white=gtp:cat");
    assertThat(page.text("#notice")).contains("no player \"gtp:cat\"");
    page.click("#notice-close");
    assertThat(page.text("#goal")).isEqualTo(TestServer.MARKUP);
  }

  @Test
  void aPlayerThatFailsCanBeReplaced() {
    page.open("?game=normal+5x5+c3&black=cheat");
    assertThat(page.text("#notice")).contains("cheat chose y25=w");
    page.click("#black [value=first]");
    assertThat(page.cells(".last")).containsExactly("a1");
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "568, 320", "844, 390"})
  void theResultTheGoalTheBoardAndTheDialogFitASmallScreen(int width, int height) {
    page.resize(width, height);
    page.open("?game=misere+9x9+b2+c1+b1+c2+a2+a3+a1");
    assertThat(List.of("#headline", "#detail", "#goal p", "#goal svg", "#board"))
        .allMatch(page::isInSight);
    page.click("#new");
    assertThat(List.of("#size", "#new-white", "#new-black")).allMatch(page::isInSight);
    page.click("#variants [value=shapes]");
    assertThat(List.of("#new-title", "#start")).allMatch(page::isInSight);
    page.click("#new-dialog .cancel");
    page.paste("");
    assertThat(page.isInSight("#notice")).isTrue();
    assertThat(page.overlapping("#notice", "main button:not(#notice-close), #board")).isZero();
  }

  @Test
  void twoComputersCanBePausedAndTheirMovesClickedOrReachedByTab() {
    page.driver.get(server.address() + "?game=tally+17x17+c3&white=first&black=first");
    page.await(() -> page.holds("document.querySelector('#moves [value=\"2\"]')"));
    page.click("#pause");
    String paused = page.address();
    page.reload();
    assertThat(page.address()).isEqualTo(paused);

    new Actions(page.driver).clickAndHold(page.find("#moves [value='1']")).sendKeys("p").perform();
    page.await(() -> !page.address().equals(paused));
    new Actions(page.driver).release().perform();
    page.settle();
    assertThat(page.address()).endsWith("&ply=1");
    page.find("#pause").sendKeys(TAB);
    page.press(ARROW_RIGHT);
    assertThat(page.address()).endsWith("&ply=2");
  }

  @Test
  void keysAfterChoosingAPlayerLeaveTheSeatsAlone() {
    page.open("?game=normal+5x5");
    page.click("#black [value=first]");
    page.press(ARROW_UP, "h");
    page.find("#black").sendKeys("r", END);
    page.settle();
    assertThat(page.address()).isEqualTo("game=normal+5x5&white=human&black=first");
    assertThat(page.find("#hints").isSelected()).isTrue();
  }

  @Test
  void aSeatChangedWhileAMoveIsOnItsWayKeepsTheMove() {
    page.open("?game=normal+5x5");
    page.driver.executeScript(
        """
        document.querySelector('[data-cell=c3]').click();
        const seat = document.getElementById('black');
        seat.value = 'first';
        seat.dispatchEvent(new Event('change'));
        """);
    page.settle();
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3+a1&white=human&black=first");
  }

  @Test
  void nothingIsSaidToBeSolvedWhileAComputerThinks() {
    page.open("?game=normal+3x2&black=first");
    page.press("v");
    page.driver.executeScript(
        """
        const send = fetch;
        fetch = (address, options) =>
            address.startsWith('api/move') ? new Promise(() => {}) : send(address, options);
        """);
    page.find("[data-cell=b1]").click();
    page.await(() -> page.text("#headline").equals("Black is thinking…"));
    assertThat(page.text("#verdict")).isEqualTo("Waiting for the move");
  }

  @Test
  void backWithTheServerStoppedShowsNoOtherGameAndRecovers() {
    page.open("?game=normal+5x5+c3");
    page.paste("misere 3x3 a1");
    page.agree();
    page.await(() -> page.address().startsWith("game=misere"));
    page.driver.executeScript(
        "window.send = fetch; fetch = () => Promise.reject(new TypeError()); history.back()");
    page.await(() -> page.text("#headline").equals("Waiting for the server…"));
    assertThat(page.find("#board").isDisplayed()).isFalse();
    page.driver.executeScript("fetch = window.send");
    page.await(() -> page.find("#board").isDisplayed());
    assertThat(page.cells(".last")).containsExactly("c3");
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3" + PEOPLE);
  }
}
