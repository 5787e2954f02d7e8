/** The entry point of the ferdos command. */
@NullMarked
package io.github.ferdos.app;

import org.jspecify.annotations.NullMarked;
