// @ts-check
// Picks the moves of an evaluation that are worth showing.

/** @import { Analysis, RatedMove } from './api.js' */

/**
 * Returns up to three moves, by falling score. None is proved to lose, only the search's own choice
 * may be a guess, and no move with far fewer visits may overtake that.
 * @type {(analysis: Analysis | undefined) => RatedMove[]}
 */
export function bestFew(analysis) {
  const moves = analysis?.moves ?? [];
  return moves
    .filter(({ proved, guess }, rank) => proved !== 'loss' && !(guess && rank > 0))
    .filter(({ visits, proved, score }) =>
      proved || score <= moves[0].score || 4 * visits >= moves[0].visits)
    .slice(0, 3)
    .sort((a, b) => b.score - a.score);
}
