package io.github.ferdos.ai.match;

import io.github.ferdos.core.record.GameRecord;

/**
 * A game of a match that has ended.
 *
 * @param stored whether an earlier run played it
 */
record PlayedGame(ScheduledGame scheduled, GameRecord record, boolean stored) {}
