package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The pie rule, even openings and "Is it fair?". */
class BrowserFairnessTest extends InBrowser {
  @Test
  void aComputerThatSwapsLeavesTheOpenerTheOtherSide() {
    page.open("?game=hex+5x5&white=swapper");
    page.click("#new");
    page.click("#opening [value='1']");
    page.submit("#start");
    assertThat(page.text("#headline")).isEqualTo("Make an even opening");
    page.play("c3");
    assertThat(page.address()).isEqualTo("game=hex+5x5+c3&white=human&black=swapper");
    assertThat(page.text("#status")).contains("White to move", "swapper took Black.");

    page.click("#undo");
    assertThat(page.address()).endsWith("white=swapper&black=human&ply=0&swap=1");
    page.play("b2");
    assertThat(page.address()).isEqualTo("game=hex+5x5+b2&white=human&black=swapper");
    page.click("#new");
    assertThat(page.text("#new-white :checked")).isEqualTo("swapper");
    assertThat(page.text("#opening :checked")).startsWith("Pie rule");
  }

  @Test
  void aComputerOpensForBothSidesAndAPersonChooses() {
    page.open("?game=normal+5x5&white=swapper&swap=3");
    page.reload();
    assertThat(page.address())
        .isEqualTo("game=normal+5x5+e5+e4+e3&white=swapper&black=human&swap=3");
    assertThat(page.cells(".open")).isEmpty();
    page.click("#sides [value=white]");
    assertThat(page.address()).isEqualTo("game=normal+5x5+e5+e4+e3+a1&white=human&black=swapper");
  }

  @Test
  void anEvenOpeningIsOnTheBoardAtTheStart() {
    page.open("?game=shapes:shape=line3+3x3");
    page.click("#new");
    page.click("#opening [value=even]");
    page.submit("#start");
    assertThat(page.cells(":not(.open)")).hasSize(2);
    assertThat(page.text("#detail")).startsWith("White expects 50%");
    String opening = page.address();
    while (!page.cells(".open").isEmpty()) {
      page.play(page.cells(".open").get(0));
    }
    assertThat(page.text("main")).doesNotContain("expects");
    page.reload();
    page.click("#again");
    page.await(() -> page.address().equals(opening));
  }

  @Test
  void aReviewDoesNotBlameAPieOpening() {
    page.open("?game=shapes:shape=line3+3x3+b2+a2+a1+c3+c1+b1+a3&swap=3");
    page.click("#review");
    assertThat(page.text("#review-title")).startsWith("No mistakes");
  }

  @Test
  void aChangeMadeWhileAnOpeningIsLookedForCounts() {
    page.open("?game=shapes:shape=line3+3x3");
    page.click("#new");
    page.click("#opening [value=even]");
    page.driver.executeScript(
        """
        const send = fetch;
        fetch = (address, options) => {
          if (address.startsWith('api/openings')) {
            document.getElementById('size').value = '4';
            document.getElementById('opening').value = '';
            document.getElementById('new-black').value = 'first';
          }
          return send(address, options);
        };
        """);
    page.submit("#start");
    assertThat(page.address()).isEqualTo("game=shapes:shape=line3+4x4&white=human&black=first");
  }

  @Test
  void isItFairAnswersForTheGameBeingDrawn() {
    page.open("?game=shapes:shape=line3+3x3");
    page.click("#new");
    page.fill("#size", "4");
    page.click("#fair");
    page.await(() -> page.text("#study").startsWith("White wins in 5 plies"));
    page.fill("#size", "3");
    assertThat(page.text("#study")).isEmpty();
  }

  @Test
  void playingAgainKeepsThePieRuleAndTheOpener() {
    page.open("?game=shapes:shape=line2+3x3&black=swapper&swap=1");
    page.play("b1 c3");
    page.reload();
    page.click("#again");
    page.await(() -> page.address().endsWith("3x3&white=human&black=swapper&swap=1"));
    assertThat(page.text("#headline")).isEqualTo("Make an even opening");
  }

  @Test
  void aPersonsChoiceOfSideCanBeTakenBack() {
    page.open("?game=normal+5x5+c3&white=first&swap=1");
    page.click("#sides [value=white]");
    assertThat(page.text("#news")).contains("takes White");
    page.click("#restore");
    page.await(() -> page.text("#headline").equals("Choose a side"));
    assertThat(page.address()).isEqualTo("game=normal+5x5+c3&white=first&black=human&swap=1");
  }

  @Test
  void theOpenerUndoesOneStoneAtATime() {
    page.open("?game=normal+5x5+a1+b2&black=first&swap=3");
    page.click("#undo");
    assertThat(page.cells(".last")).containsExactly("a1");
  }

  @Test
  void onAPhoneTheChoiceOfSideIsInSight() {
    page.resize(320, 568);
    page.open("?game=normal+5x5+c3&swap=1");
    assertThat(page.isInSight("#sides")).isTrue();
    assertThat(page.isInSight("#status [role=status]")).isTrue();
  }
}
