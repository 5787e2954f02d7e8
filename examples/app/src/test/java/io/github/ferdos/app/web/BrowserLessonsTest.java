package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Starting, inventing and learning a game in the browser. */
class BrowserLessonsTest extends InBrowser {
  @Test
  void theHandicapSetUpSaysWhoChoosesAndWhichColour() {
    page.open("?game=normal+5x5+c3");
    page.click("#new");
    page.click("#variants [value=handicap]");
    page.fill("#options input", "9");
    page.submit("#start");
    assertThat(page.text("#new-dialog .problem")).contains("from 1 to 3");
    page.fill("#options input", "1");
    page.fill("#size", "c3");
    page.submit("#start");
    assertThat(page.text("#new-dialog .problem")).contains("\"c3\" is not a size");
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
  void newGameChoosesBothSeatsBeforeAnyoneMoves() {
    page.open("");
    page.click("#new");
    page.click("#variants [value=handicap]");
    page.click("#new-swap");
    page.click("#new-white [value=first]");
    page.submit("#start");
    assertThat(page.address()).isEqualTo("game=handicap+5x5&white=first&black=human");
  }

  @Test
  void aComputerThatIsFirstOnTheOpeningPageWaitsForStart() throws IOException {
    try (BoardServer handicap = TestServer.start("handicap:stones=1")) {
      page.driver.get(handicap.address().toString());
      page.settle();
      assertThat(page.text("#pause")).isEqualTo("Start");
      assertThat(page.cells(".last")).isEmpty();
      page.click("#pause");
      assertThat(page.text("#headline")).isEqualTo("White to move");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theSecondPressOnADialogsButtonDoesNotReachTheBoard(boolean quickly) {
    page.open("?game=normal+5x5");
    page.click("#paste");
    page.fill("#text", "misere 5x5");
    page.pressTwice("#open", quickly);
    page.press(Keys.ENTER);
    assertThat(page.holds("document.querySelector('.cell:hover')")).isTrue();
    assertThat(page.address()).isEqualTo("game=misere+5x5" + PEOPLE);
  }

  @Test
  void aDrawnShapeIsPlayedAtOnceAndKeptInTheAddress() {
    page.open("?game=normal+5x5");
    page.click("#new");
    page.click("#variants [value=shapes]");
    page.click("#presets [value='1']");
    page.await(() -> page.text("#preview").startsWith("Make four in a row to win."));
    page.fill("#size", "3");
    page.await(() -> page.text("#preview").contains("fits nowhere on a 3x3 board"));
    page.click("#clear");
    List.of("1'][data-y='1", "1'][data-y='2", "2'][data-y='2")
        .forEach(point -> page.click("#grid [data-x='" + point + "']"));
    page.click("[name=goal] [value=avoid]");
    page.submit("#start");
    page.play("a1 c1 a2 c2 b1");
    page.reload();
    assertThat(page.address()).startsWith("game=shapes:goal=avoid,gravity=yes,shape=x./xx+3x3+a1");
    assertThat(page.text("#detail")).isEqualTo("White made the shape, and so loses.");
  }

  @Test
  void aDrawingWithEveryShapeOutlastsTheDialog() {
    page.open("?game=normal+5x5");
    page.click("#new");
    page.click("#variants [value=shapes]");
    page.click("#presets [value='4']");
    page.click("#tabs :has([value=black])");
    page.fill("[name=black]", "line3");
    page.await(() -> page.text("#preview").equals("The same shape cannot both win and lose."));
    page.fill("[name=black]", "line5");
    page.click("[name=exact] [value=yes]");
    page.click("#new-dialog .cancel");
    page.click("#new");
    page.click("#variants [value=misere]");
    page.click("#variants [value=shapes]");
    page.fill("#size", "5");
    page.submit("#start");
    assertThat(page.address())
        .startsWith("game=shapes:black=line5,exact=yes,losing=line3,shape=line4+5x5&");
  }

  @Test
  void anEvaluationThatFailedIsTriedAgain() {
    page.open("?game=normal+5x5");
    page.driver.executeScript(
        "const send = fetch; fetch = () => { fetch = send; return Promise.reject(new Error()); }");
    page.press("e");
    page.await(() -> page.holds("document.querySelector('#best button')"));
    assertThat(page.find("#notice").isDisplayed()).isFalse();
  }

  @Test
  void aPuzzlesMoveThatCannotBeCheckedIsNotCalledRight() {
    page.open("?game=shapes:shape=line4,gravity=yes+7x6+d1+d2+c1+a1&from=4&within=3");
    page.driver.executeScript(
        """
        const send = fetch;
        fetch = async (address, options) => address.startsWith('api/solve')
            ? Response.json({ winner: 'unknown', best: [] }) : send(address, options);
        """);
    page.play("g1");
    assertThat(page.text("#detail")).isEqualTo("g1 is not checked.");
  }

  @Test
  void aPlusTypedBetweenShapesIsUnderstoodAndThenEscaped() {
    page.open("?game=shapes:shape=xx./.xx+line4,turn=2+7x7+a1");
    page.reload();
    assertThat(page.address())
        .isEqualTo("game=shapes:shape=xx./.xx%2Bline4,turn=2+7x7+a1" + PEOPLE);
    assertThat(page.holds("document.querySelectorAll('#goal svg').length === 2")).isTrue();
  }

  @Test
  void aHintMarksItsMoveAndSaysWhy() {
    page.open("?game=normal+19x19+a1+e5+a3+d4+c1");
    page.click("#hint");
    assertThat(page.text("#detail"))
        .isEqualTo("Hint: c3 blocks White, who would win there. White can still force a win.");
    assertThat(page.cells(".involved")).containsExactly("a1", "a3", "c1", "c3");
    page.play("c3");
    assertThat(page.cells(".involved")).isEmpty();
  }

  @Test
  void aClickOnAHintPlacesItsColour() {
    page.open("?game=wild+4x4+a1=b+a2=b+b1=b");
    page.click("#hint");
    page.play("b2");
    assertThat(page.address()).contains("b2=b");
  }

  @Test
  void theBarShowsWhitesShareAndABestMoveCanBePlayed() {
    page.open("?game=normal+19x19+e5+a1+d4+a3+h7+c1+j9");
    page.press("e");
    assertThat(page.text("#outlook")).isEqualTo("Black can force a win");
    assertThat(page.find("#bar").getDomAttribute("aria-valuenow")).isEqualTo("0");
    assertThat(page.label("c3")).isEqualTo("c3, empty, choice 1");
    page.click("#best button");
    assertThat(page.text("#headline")).isEqualTo("Black wins");
  }

  @Test
  void aReviewStepsThroughTheMistakesAndOutlastsATry() {
    page.open("?game=" + LessonsTest.SLIPS.replace(' ', '+'));
    page.click("#review");
    assertThat(page.text("#review-title")).isEqualTo("3 mistakes");
    assertThat(page.text("#detail")).isEqualTo("Black’s c1 was a mistake. b2 is better.");
    assertThat(page.label("b2")).isEqualTo("b2, empty, a good move");
    page.play("b2");
    page.click("#next-mistake");
    assertThat(page.address()).contains("a1+c1+b1").endsWith("&ply=2");
    assertThat(page.text("#detail")).startsWith("White’s");
  }

  @Test
  void aReviewShowsALongerDefenceWhichCanBeTriedEvenForAComputer() {
    page.open("?game=normal+5x5+a1+e5+a3+d4+c1+e4+c3&black=first");
    page.click("#review");
    assertThat(page.text("#review-title")).contains("hasty move");
    page.click("#mistakes :last-child");
    assertThat(page.text("#detail")).isEqualTo("Black’s e4 lost too soon. c3 holds out longer.");
    page.play("c3");
    assertThat(page.address()).startsWith("game=normal+5x5+a1+e5+a3+d4+c1+c3&");
  }

  @Test
  void oneSliderSetsTheComputersLevel() {
    page.open("");
    page.click("#new");
    assertThat(page.find("#new-white + input").isDisplayed()).isFalse();
    page.find("#new-black + input").sendKeys(Keys.ARROW_RIGHT);
    assertThat(page.text("#new-black :checked")).isEqualTo("Level 6");
    page.submit("#start");
    page.play("c3");
    page.reload();
    assertThat(page.address())
        .matches("game=normal.5x5.c3.\\w+&white=human&black=level:strength=6");
    page.click("#black [value=hard]");
    assertThat(page.find("#black + input").getDomProperty("value")).isEqualTo("8");
  }

  @Test
  void theSliderShowsTheLevelThatANamedPlayerSaysItIs() {
    for (String name : List.of("easy", "medium", "hard")) {
      page.open("?black=" + name);
      page.click("#new");
      String level = page.find("#new-black + input").getDomProperty("value");
      assertThat(page.find("#new-black :checked").getDomAttribute("title"))
          .contains("level " + level + ".");
    }
  }

  @Test
  void newGameOffersOnlySizesThatTheGameAccepts() {
    page.open("?game=normal+9x9");
    page.click("#new");
    page.click("#variants [value=othello]");
    assertThat(page.find("#size").getDomProperty("value")).isEqualTo("8");
    page.click("#sizes button:nth-child(2)");
    page.submit("#start");
    assertThat(page.address()).isEqualTo("game=othello+6x6" + PEOPLE);
  }

  @Test
  void aPuzzleTakesBackAWrongMoveAndAnswersARightOne() {
    page.open("?game=shapes:shape=line4,gravity=yes+7x6+d1+d2+c1+a1&from=4&within=3");
    assertThat(page.text("#headline")).isEqualTo("White to play and win");
    page.play("g1");
    assertThat(page.text("#detail")).isEqualTo("g1 does not win in time. Try again.");
    page.play("e1");
    assertThat(page.text("#detail")).isEqualTo("Right. Win with this move.");
    page.play(page.cells(".open").contains("b1") ? "b1" : "f1");
    assertThat(page.text("#headline")).isEqualTo("Solved!");
  }

  @Test
  void leavingThePuzzlesReturnsToTheGame() {
    page.open("?game=normal+5x5+c3");
    page.click("#puzzles");
    assertThat(page.address()).endsWith("&within=3");
    page.reload();
    page.click("#puzzle-close");
    page.await(() -> page.address().equals("game=normal+5x5+c3" + PEOPLE));
  }
}
