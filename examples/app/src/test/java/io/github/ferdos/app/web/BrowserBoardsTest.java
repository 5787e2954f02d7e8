package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Boards that are drawn or clicked in a way of their own. */
class BrowserBoardsTest extends InBrowser {
  @Test
  void hexIsPlayedOnHexagonsWithColouredEdges() {
    page.open("?game=hex+3x3");
    page.play("c1 a1 b2 a2 a3");
    assertThat(page.text("#headline")).isEqualTo("Black wins");
    assertThat(page.holds("document.querySelector('.hexagonal .edge.black')")).isTrue();
    assertThat(page.find("[data-cell=a3]").getRect().x)
        .isEqualTo(page.find("[data-cell=b1]").getRect().x);
  }

  @Test
  void othelloFlipsItsStonesAndAnnouncesAPass() {
    page.open("?game=othello+4x4+XO../..../..../XO..+black");
    page.play("c4");
    assertThat(page.cells(".flipped")).containsExactly("b4");
    assertThat(page.text("#detail")).contains("White has no move, and passes.");
  }

  @Test
  void underGravityAnyCellOfAColumnPlaysIt() {
    page.open("?game=gravity+3x3");
    page.play("b3 b1 b2 b1");
    page.pressTwice("[data-cell=a3]", true);
    assertThat(page.address()).isEqualTo("game=gravity+3x3+b1+b2+b3+a1" + PEOPLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex", "othello"})
  void rowOneIsOnTopWhereAGamesPlayersDrawItSo(String variant) {
    page.open("?game=" + variant + "+6x6");
    assertThat(page.find("[data-cell=a1]").getRect().y)
        .isLessThan(page.find("[data-cell=a2]").getRect().y);
    page.find("[data-cell=a1]").sendKeys(Keys.ARROW_DOWN);
    assertThat(page.cells(":focus")).containsExactly("a2");
  }

  @Test
  void capturedStonesAreSeenToGoAndAreCounted() {
    page.open("?game=pente+9x9+a1+b1+i9+c1");
    page.play("d1");
    assertThat(page.cells(".captured")).containsExactly("b1", "c1");
    assertThat(page.label("b1")).isEqualTo("b1, empty, captured");
    assertThat(page.text("#standing")).contains("White 1");
    page.play("b1");
    assertThat(page.cells(".captured")).isEmpty();
  }

  @Test
  void aRefusedMoveGivesTheRulesSentence() {
    page.open("?game=nogo+3x3+a2+c3+b1");
    page.play("a1");
    assertThat(page.text("#notice-text")).contains("liberty").doesNotContain("move 4");
    page.open("?game=gravity+3x3+b1+b2+b3");
    page.play("b2");
    assertThat(page.text("#notice-text")).isEqualTo("The column is full.");
  }

  @Test
  void aWinThatWrapsIsNotDrawnAcrossTheBoard() {
    page.open("?game=shapes:shape=line3,wrap=yes+5x5+a1+c3+b1+c5+e1");
    assertThat(page.cells(".deciding")).containsExactly("a1", "b1", "e1");
    assertThat(page.holds("document.querySelector('#board .figure')")).isFalse();
  }

  @Test
  void onAPhoneTheBoardStaysPutWhateverIsSaid() {
    page.resize(320, 568);
    page.open("?game=wild+5x5");
    int top = page.find("#board").getRect().y;
    page.play("a1 a2 b1");
    assertThat(page.find("#board").getRect().y).isEqualTo(top);
    page.paste("chess 8x8 e4");
    page.await(() -> page.text("#notice").contains("chess"));
    assertThat(page.find("#board").getRect().y).isEqualTo(top);
    page.play("b2");
    assertThat(page.find("#board").getRect().y).isEqualTo(top);
  }

  @Test
  void theGoalNamesEachOfSeveralShapes() {
    page.open("?game=shapes:shape=xx/x.,black=xx/xx,losing=line3+6x6");
    assertThat(page.driver.findElements(By.cssSelector("#goal .legend span:has(svg)")))
        .extracting(WebElement::getText)
        .containsExactly("White's shape", "Black's shape", "three in a row");
    assertThat(page.text("#goal .black")).isEqualTo("Black's shape");
  }
}
