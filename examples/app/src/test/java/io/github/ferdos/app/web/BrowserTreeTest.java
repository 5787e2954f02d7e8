package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.app.web.BoardServer.Settings;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Exploring and pasting lose no move. */
class BrowserTreeTest extends InBrowser {
  private static final String RECORD = "(;SZ[4]PW[Ann]RE[W+R];W[aa]C[A corner.];B[bb];W[cc])";

  private static final String LINK = "http://localhost:1/?game=normal+";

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

  /** Pastes a text that needs no question. */
  private static void paste(String text, String news) {
    page.paste(text);
    page.await(() -> page.text("#news").contains(news));
    page.settle();
  }

  private static List<String> ask(String text) {
    page.paste(text);
    return page.readings();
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
    assertThat(save())
        .doesNotContain("RE[")
        .endsWith("(;B[dd];W[dc])(;B[bb];W[cc]C[Black resigned.]))");
    assertThat(page.text("#record")).doesNotContain("resigned");
    page.click("#moves [value='5']");
    assertThat(page.text("#record")).contains("Black resigned.");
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
  void aMoveAboveAQuotedLinkAnswersThatLinkEvenInAFreshTab() {
    page.open("");
    paste("e4\n\nYou wrote:\n> " + LINK + "5x5+a1+e5+a3", "Black plays e4 as move 4 of a new game");
    assertThat(page.address()).isEqualTo("game=normal+5x5+a1+e5+a3+e4" + PEOPLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I play e5.\n> %s",
        "> %s\n\ne5",
        "e5\n-- \nAnn",
        "Hi,\nnormal 5x5 c3 e5\nBye!",
        "Hi,\nnormal 5x5 c3 e5",
        "I played e5: %s+e5"
      })
  void aReplyWithOneReadingNeedsNoQuestion(String mail) {
    page.open("?game=normal+5x5+c3");
    paste(mail.replace("%s", LINK + "5x5+c3"), "Black plays e5 as move 2 of this game.");
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3+e5" + PEOPLE);
  }

  @Test
  void aReplyMayTakeThePlaceOfATryAndThenIsTheMainLine() throws IOException {
    page.open("?game=normal+4x4+c3");
    page.play("b2");
    assertThat(ask("d4"))
        .containsExactly(
            "White plays d4 as move 3 of this game.",
            "Black plays d4 as move 2 of this game. The old move 2, b2, becomes a variation.");
    assertThat(listed()).isEqualTo("c3 b2");
    page.click("#readings > :nth-child(2)");
    page.await(() -> listed().equals("c3 d4 ~b2"));
    page.play("c1 d3 a3 d2 b1");
    page.click("#undo");
    page.play("a1");
    page.driver.executeScript("navigator.clipboard.writeText = async () => {}");
    page.click("#copy-address");
    page.await(() -> listed().toString().endsWith("a1 ~b1"));
    assertThat(save()).contains("RE[W+]");
  }

  @Test
  void severalMovesGoOnWithThisGameBeforeTheyStartAnother() {
    page.open("?game=normal+5x5+c3+b2+a1");
    assertThat(ask("e5 d4"))
        .startsWith("Black plays e5 as move 4 of this game, then d4.")
        .endsWith("White plays e5 as move 1 of a new game, normal 5x5, then d4.");
    page.agree();
    paste("1. c3 b2 2. a1 e5 3. d4 e1", "Black plays e1 as move 6");
    assertThat(listed()).isEqualTo("c3 b2 a1 e5 d4 e1");
  }

  @Test
  void underGravityAReplyMayBeAColumnsNumber() {
    page.open("?game=gravity+5x5+d1");
    paste("I play 4.", "Black plays d2 as move 2");
    assertThat(ask("4453")).startsWith("White plays e1 as move 3 of this game, then c1.");
  }

  @Test
  void aFaultyReplyChangesNothingAndIsNoSuccess() {
    page.open("?game=shapes:turn=2+9x9+e5+d4+d5");
    for (String reply : List.of("c3 e5", "e5\n> http://localhost:1/?" + page.address())) {
      page.paste(reply);
      page.await(() -> page.holds("/taken/.test(document.body.innerText)"));
      page.press(Keys.ESCAPE);
    }
    assertThat(listed()).isEqualTo("e5 d4 d5");
  }

  @Test
  void aFriendsLinkOrLineContinuesARecord() throws IOException {
    String link = LINK + "4x4+a4+b3+c2";
    load(RECORD.replace("RE[W+R]", ""));
    paste(link + "+d1\n\n> " + link, "d1 as move 4");
    paste("normal 4x4 a4 b3 c2 d1 d2 d3", "d2 as move 5 of this game, then d3.");
    assertThat(ask("a1\n\nOn Monday you wrote:\n> " + link)).hasSizeGreaterThan(1);
    page.click("#readings [aria-label^='White plays a1 as move 7']");
    page.await(() -> listed().toString().endsWith("a1"));
    assertThat(save())
        .contains("PW[Ann]")
        .endsWith("corner.];B[bb];W[cc];B[dd];W[dc];B[db];W[ad])");
  }

  @Test
  void aLongerCopyOfARecordJoinsItAndNeitherLosesAnything() throws IOException {
    load(RECORD.replace("RE[W+R]", "EV[Cup]"));
    page.click("#undo");
    page.play("a1");
    page.paste("(;SZ[4]PB[Bob]RE[B+R];W[aa]TR[dd];B[bb];W[cc];B[dd]C[Mine.])");
    page.agree();
    assertThat(listed()).isEqualTo("a4 b3 c2 ~a1 d1");
    assertThat(save())
        .contains("PW[Ann]", "PB[Bob]", "EV[Cup]", "RE[B+R]", "C[A corner.]", "TR[dd]", "C[Mine.]");
  }

  @Test
  void aFriendsResignationEndsTheGameThoughLaterMovesWereTried() throws IOException {
    page.open("?game=normal+4x4+a4+b3+c2+d1");
    page.paste(RECORD);
    page.agree();
    assertThat(listed()).isEqualTo("a4 b3 c2 ~d1");
    assertThat(save()).contains("RE[W+R]");
  }

  @Test
  void aComputerInASideLineLeavesTheRecordsNames() throws IOException {
    load(RECORD.replace("RE[W+R]", "PB[Bob]"));
    page.click("#undo");
    page.click("#black [value=first]");
    page.play("d1");
    assertThat(save()).contains("PW[Ann]", "PB[Bob]");
  }

  @Test
  void strayTextReplacesTheGameOnlyIfAllowedAndCanBeTakenBack() {
    page.open("?game=normal+5x5+c3+b2&ply=1");
    page.play("a1");
    assertThat(ask("xo")).singleElement().asString().startsWith("A new game opens");
    page.agree();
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
      paste(RECORD, "The record opens");
      page.click("#moves [value='1']");
      page.play("d1");
    }
    page.driver.navigate().refresh();
    assertThat(page.holds("document.getElementById('board')")).isFalse();
    try (BoardServer second = BoardServer.start(port, settings)) {
      page.reload();
      assertThat(page.driver.getCurrentUrl()).startsWith(second.address().toString());
      assertThat(listed()).isEqualTo("a4 b3 ~d1 c2");
    }
    page.driver.navigate().refresh();
    try (BoardServer third = BoardServer.start(port, settings)) {
      page.driver.navigate().back();
      page.await(() -> page.cells("").size() == 25);
      page.driver.navigate().forward();
      page.await(() -> page.cells("").size() == 16);
      assertThat(page.driver.getCurrentUrl()).startsWith(third.address().toString());
      assertThat(listed()).isEqualTo("a4 b3 ~d1 c2");
      assertThat(page.text("#record")).contains("Ann");
    }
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
    paste("a1", "plays a1");
    paste("normal 5x5 c3 a1 a2", "plays a2");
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
