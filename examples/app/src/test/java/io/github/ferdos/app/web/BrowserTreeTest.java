package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.app.web.BoardServer.Settings;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Exploring and pasting lose no move. */
class BrowserTreeTest extends InBrowser {
  private static final String RECORD = "(;SZ[4]PW[Ann]RE[W+R];W[aa]C[A corner.];B[bb];W[cc])";

  private static void load(String record) {
    page.open("?game=normal+5x5");
    page.paste(record);
    page.await(() -> page.address().startsWith("game=normal+4x4"));
    page.settle();
  }

  private static String save() throws IOException {
    Path file = downloads.resolve("ferdos-normal-4x4.sgf");
    Files.deleteIfExists(file);
    page.click("#save");
    page.await(() -> file.toFile().length() > 0);
    return Files.readString(file).replace("\n", "");
  }

  private static Object listed() {
    return page.driver.executeScript(
        """
        return [...document.querySelectorAll('#moves li')]
            .map(li => (li.matches('.variation') ? '~' : '') + li.firstChild.lastChild.data).join(' ')
        """);
  }

  private static void paste(String text, String news) {
    page.paste(text);
    page.await(() -> page.text("#news").contains(news));
    page.settle();
  }

  @Test
  void aVariationLeavesTheRecordAndCanBePromotedOrDeleted() throws IOException {
    load(RECORD);
    page.click("#moves [value='1']");
    page.play("d1 d2");
    assertThat(listed()).isEqualTo("a4 b3 ~d1 ~d2 c2");
    assertThat(save()).contains("RE[W+R]").endsWith("C[A corner.](;B[bb];W[cc])(;B[dd];W[dc]))");

    page.click("#promote");
    page.await(() -> listed().equals("a4 d1 ~b3 ~c2 d2"));
    assertThat(save()).doesNotContain("RE[").endsWith("(;B[dd];W[dc])(;B[bb];W[cc]))");
    page.click("#moves [value='5']");
    page.click("#delete");
    page.await(() -> listed().equals("a4 d1 d2"));
    assertThat(save()).endsWith("C[A corner.];B[dd];W[dc])");
    page.click("#restore");
    page.await(() -> listed().equals("a4 d1 ~b3 ~c2 d2"));
  }

  @Test
  void aMoveThatIsThereAlreadyIsFollowedWithItsReply() {
    page.open("?game=normal+5x5+c3+e5+d4+e4&black=first&ply=0");
    page.play("c3");
    assertThat(page.address()).endsWith("c3+e5+d4+e4&white=human&black=first&ply=2");
    assertThat(listed()).isEqualTo("c3 e5 d4 e4");
  }

  @Test
  void playingOnPastAResignationKeepsIt() throws IOException {
    load(RECORD);
    page.click("#record-resume");
    page.play("d1");
    assertThat(listed()).isEqualTo("a4 b3 c2 ~d1");
    assertThat(save()).contains("RE[W+R]", "B[dd]");
  }

  @Test
  void aReplyIsPlayedAtTheEndAndAFaultyOneChangesNothing() {
    page.open("?game=shapes:turn=2+9x9+e5+d4+d5+f5+f6&ply=1");
    for (String reply : new String[] {"c3 e5", "d4 c3"}) {
      page.paste(reply);
      page.await(
          () -> page.text("#notice").contains(reply.replace("c3", "").strip() + " is taken"));
    }
    page.play("a1");
    paste("c3 c4", "Played c3 c4.");
    assertThat(page.address()).isEqualTo("game=shapes:turn=2+9x9+e5+d4+d5+f5+f6+c3+c4" + PEOPLE);
  }

  @Test
  void aFriendsLinkOrLineContinuesARecord() throws IOException {
    String link = "http://localhost:1/?game=normal+4x4+a4+b3+c2";
    load(RECORD.replace("RE[W+R]", ""));
    paste(link + "+d1\n\n> " + link, "Added 1 move.");
    paste("normal 4x4 a4 b3 c2 d1 d2 d3", "Added 2 moves.");
    paste("a1\n\nOn Monday you wrote:\n> " + link, "Played a1.");
    assertThat(save())
        .contains("PW[Ann]")
        .endsWith("corner.];B[bb];W[cc];B[dd];W[dc];B[db];W[ad])");
  }

  @Test
  void strayTextThatReplacesTheGameCanBeTakenBack() {
    page.open("?game=normal+5x5+c3+b2&ply=1");
    page.play("a1");
    paste("xo", "Another game");
    page.click("#restore");
    page.await(() -> listed().equals("c3 b2 ~a1"));
    assertThat(page.cells(".last")).containsExactly("a1");
  }

  @Test
  void aReloadWhileTheServerIsStoppedKeepsTheTree() throws IOException {
    Variants variants = Variants.load();
    Settings settings =
        new Settings(
            variants, Strategies.load(), variants.get("normal").start(), Budget.steps(1), 1);
    int port;
    try (BoardServer first = BoardServer.start(0, settings)) {
      port = first.address().getPort();
      page.driver.get(first.address().toString());
      page.settle();
      paste(RECORD, "Another game");
      page.click("#moves [value='1']");
      page.play("d1");
    }
    page.driver.navigate().refresh();
    assertThat(page.holds("document.getElementById('board')")).isFalse();
    try (BoardServer second = BoardServer.start(port, settings)) {
      page.reload();
      assertThat(page.driver.getCurrentUrl()).startsWith(second.address().toString());
      assertThat(listed()).isEqualTo("a4 b3 ~d1 c2");
      assertThat(page.text("#record")).contains("Ann");
    }
  }

  @Test
  void aReplyFollowsThePositionThatWasSentAndNotTheTriesAfterIt() {
    page.open("?game=normal+5x5+c3+b2+d4+e5+a1&ply=3");
    page.click("#copy-moves");
    page.reload();
    paste("e4", "Played e4.");
    page.play("e3");
    paste("e2", "Played e2.");
    assertThat(listed()).isEqualTo("c3 b2 d4 e5 ~e4 ~e3 ~e2 a1");
  }

  @Test
  void deletingLaterMovesLeavesNoneOfTheirVariations() throws IOException {
    load(RECORD);
    page.click("#moves [value='1']");
    page.play("d1 d2");
    page.click("#moves [value='1']");
    page.click("#delete");
    page.await(() -> listed().equals("a4"));
    assertThat(save()).endsWith(";W[aa]C[A corner.])");
  }

  @Test
  void aDoubleClickTakesBackOneChange() {
    page.open("?game=normal+5x5+c3");
    paste("a1", "Played a1.");
    paste("a2", "Played a2.");
    page.driver.executeScript("window.steps = 0; history.back = () => steps++");
    page.pressTwice("#restore", true);
    assertThat(page.driver.executeScript("return steps")).isEqualTo(1L);
  }

  @Test
  void aResignationGoesOnceTheMainLineIsPlayedPastIt() {
    load(RECORD);
    page.click("#record-resume");
    page.play("d1");
    page.click("#promote");
    page.await(() -> listed().equals("a4 b3 c2 d1"));
    page.click("#undo");
    assertThat(page.text("#headline")).isEqualTo("Black to move");
  }
}
