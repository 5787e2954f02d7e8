/** One class for each command, and the options that they share. */
@NullMarked
package io.github.ferdos.app.cli;

import org.jspecify.annotations.NullMarked;
