// @ts-check
// Picks the moves of an evaluation that are worth showing.

/** @import { Analysis, RatedMove } from './api.js' */

/**
 * Returns up to three moves, by falling score. None is proved to lose or was never searched, and a
 * move with few visits may not overtake the search's own choice, since its score is mostly luck.
 * @type {(analysis: Analysis | undefined) => RatedMove[]}
 */
export function bestFew(analysis) {
  const moves = analysis?.moves
    .filter(({ visits, proved }) => (proved ? proved !== 'loss' : visits > 0)) ?? [];
  return moves
    .filter(({ visits, proved, score }) =>
      proved || score <= moves[0].score || 4 * visits >= moves[0].visits)
    .slice(0, 3)
    .sort((a, b) => b.score - a.score);
}
