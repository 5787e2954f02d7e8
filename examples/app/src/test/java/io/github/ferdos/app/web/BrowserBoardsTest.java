package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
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
  }
}
