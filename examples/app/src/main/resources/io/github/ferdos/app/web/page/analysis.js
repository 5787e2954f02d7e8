// Draws the evaluation bar, the best few moves and the solver's verdict.

import { cellOf, colourOf, opposite, stoneColours } from './cells.js';
import { byId, html, setChildren, setShown, setText } from './dom.js';
import { bestFew } from './ranking.js';
import { capital, percent, valueText } from './words.js';

/** @import { Advisor } from './advisor.js' */
/** @import { Analysis, Colour } from './api.js' */
/** @import { Game } from './game.js' */

/** @param {Game} game @param {Advisor} advisor */
export function drawAnalysis(game, { answers, pending, failure }) {
  const { analyse: analysis, solve: solution } = answers;
  const evaluating = byId('evaluation').checked && !game.puzzle;
  setShown({
    bar: evaluating,
    'evaluation-key': evaluating,
    'hints-key': byId('hints').checked,
    'values-key': byId('values').checked,
    'other-key': stoneColours(game.view).length > 1,
  });
  const idle = game.result ? 'The game is over'
    : game.waiting ? 'Waiting for the move' : failure || 'Waiting its turn';
  setText('verdict', solution ? valueText(solution) : pending.has('solve') ? 'Solving…' : idle);
  setText('outlook', analysis ? outlook(analysis, game.view.toMove)
    : pending.has('analyse') ? 'Evaluating…' : idle);
  setChildren('best', analysis, () => bestFew(analysis).map(({ move, score, proved, guess }, i) =>
    html('button', { value: move },
      html('b', { class: 'mark rank' }, `${i + 1}`),
      html('span', { class: `stone ${colourOf(move)}` }),
      `${cellOf(move)} `,
      html('small', {}, guess ? '' : proved ?? `${percent(score)}%`))));
  drawBar(game, analysis);
}

/**
 * The bar stays where it was, faded, until there is news.
 * @param {Game} game
 * @param {Analysis | undefined} analysis
 */
function drawBar({ result, view }, analysis) {
  const score = result ? { white: 1, draw: 0, black: -1 }[result.winner]
    : analysis && analysis.score * (view.toMove === 'white' ? 1 : -1);
  byId('bar').classList.toggle('stale', score === undefined);
  if (score !== undefined) {
    byId('bar').style.setProperty('--white', `${percent(score)}%`);
    byId('bar').setAttribute('aria-valuenow', percent(score));
  }
}

/** @type {(analysis: Analysis, mover: Colour) => string} */
function outlook({ score, moves: [{ proved, guess }] }, mover) {
  const leader = capital(score > 0 ? mover : opposite(mover));
  if (proved === 'win' || proved === 'loss') {
    return `${leader} can force a win`;
  }
  const lead = Math.abs(score);
  return guess ? 'Too few trials to tell'
    : lead < 0.1 ? 'About even' : `${leader} leads, at ${percent(lead)}%`;
}
