/** What the match command adds to the library's matches: a file, grades and a report. */
@NullMarked
package io.github.ferdos.app.match;

import org.jspecify.annotations.NullMarked;
