/**
 * What the match command adds to the library's matches: files of games, shards and openings,
 * players in JVMs of their own, grades and reports.
 */
@NullMarked
package io.github.ferdos.app.match;

import org.jspecify.annotations.NullMarked;
