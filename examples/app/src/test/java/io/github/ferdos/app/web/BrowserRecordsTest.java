package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Games into and out of the browser. */
class BrowserRecordsTest extends InBrowser {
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
    page.agree();
    page.await(() -> page.address().equals(address));
  }

  @Test
  void aGameOfACollectionKeepsItsNamesCommentsAndResignation() throws IOException {
    page.open("?game=normal+5x5");
    String second =
        "(;SZ[4]GN[<b>Final</b>]PW[first]PB[random]EV[Cup]RE[W+R];W[aa]C[A corner.];B[bb];W[cc])";
    Path file = Files.writeString(downloads.resolve("two.sgf"), "(;SZ[3];W[aa])" + second);
    page.find("#file").sendKeys(file.toString());
    page.await(() -> page.address().startsWith("game=normal+3x3"));
    page.click("#games :nth-child(2)");
    page.await(() -> page.address().startsWith("game=normal+4x4"));
    page.reload();
    assertThat(page.text("#status")).contains("White wins", "Black resigned.");
    assertThat(page.text("#record")).contains("<b>Final</b>", "White: first", "Black: random");
    assertThat(page.cells(".open")).isEmpty();
    page.click("#moves [value='1']");
    assertThat(page.text("#record-note")).isEqualTo("A corner.");

    page.click("#save");
    Path saved = downloads.resolve("ferdos-normal-4x4.sgf");
    page.await(() -> saved.toFile().length() > 0);
    assertThat(saved)
        .content()
        .contains("PW[first]", "RE[W+R]", "EV[Cup]", "C[A corner.]", "W[cc]");
    assertThat(page.find("#notice-text").getDomProperty("textContent"))
        .isEqualTo("Saved the whole game, with 2 moves after this position.");

    page.click("#moves [value='3']");
    page.click("#record-resume");
    assertThat(page.text("#headline")).isEqualTo("Black to move");
  }

  @Test
  void undoneMovesDoNotReachAFriendAsPlayed() {
    page.open("?game=misere+5x5+c3+b2+a1&ply=1");
    page.driver.executeScript(
        "window.copied = []; navigator.clipboard.writeText = async text => copied.push(text)");
    page.click("#copy-moves");
    page.click("#copy-address");
    assertThat(page.driver.executeScript("return copied"))
        .isEqualTo(List.of("misere 5x5 c3", server.address() + "?game=misere+5x5+c3" + PEOPLE));
    page.paste("http://localhost:1/?game=normal+5x5+c3+b2&ply=1");
    page.agree();
    page.await(() -> page.address().startsWith("game=normal"));
    assertThat(page.cells(".last")).containsExactly("c3");
  }

  @Test
  void afterAFailedPickTheListNamesTheGameOnTheBoard() {
    page.open("?game=normal+5x5");
    page.paste("(;SZ[3];W[aa])(;SZ[3];W[aa];B[aa])");
    page.await(() -> page.address().startsWith("game=normal+3x3"));
    page.click("#games :nth-child(2)");
    page.await(() -> page.text("#notice").contains("taken"));
    assertThat(page.text("#games :checked")).startsWith("1 of 2");
    page.driver.navigate().back();
    page.await(() -> page.cells("").size() == 25);
    assertThat(page.find("#notice").isDisplayed()).isFalse();
  }

  @Test
  void aCollectionKeepsEachGamesVariationsAndDropsAnOldError() {
    page.open("?game=normal+5x5");
    page.paste("(;SZ[3];W[aa];B[bb])(;SZ[3];W[aa];B[aa])(;SZ[4];W[aa])");
    page.await(() -> page.address().startsWith("game=normal+3x3"));
    page.click("#undo");
    page.play("c1");
    page.click("#games :nth-child(2)");
    page.await(() -> page.text("#notice").contains("taken"));
    page.find("#games").sendKeys("3");
    page.await(() -> page.address().startsWith("game=normal+4x4"));
    assertThat(page.find("#notice").isDisplayed()).isFalse();
    page.click("#games :nth-child(1)");
    page.await(() -> page.address().startsWith("game=normal+3x3+a3+c1"));
    page.settle();
    assertThat(page.text("#moves .variation")).contains("c1");
  }

  @Test
  void whatHoldsNoGameIsNamedForWhatItIs() {
    page.open("?game=normal+5x5+c3");
    page.paste(" ");
    page.await(() -> page.text("#notice").contains("There is nothing to paste"));
    page.driver.executeScript(
        """
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File(['x'], 'image.png', { type: 'image/png' }));
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        """);
    page.await(() -> page.text("#notice").contains("That is a picture"));
    page.drop(downloads);
    page.await(() -> page.text("#notice").contains("it is a folder"));
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3" + PEOPLE);
  }
}
