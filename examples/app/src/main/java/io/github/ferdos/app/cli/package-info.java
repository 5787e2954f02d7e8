/** One class for each command, the options that they share, and the work that only they do. */
@NullMarked
package io.github.ferdos.app.cli;

import org.jspecify.annotations.NullMarked;
