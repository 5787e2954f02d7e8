/**
 * What the match command adds to the library's matches: files of games, shards and openings, grades
 * and reports.
 */
@NullMarked
package io.github.ferdos.app.match;

import org.jspecify.annotations.NullMarked;
