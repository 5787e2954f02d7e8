/** The files of a split solve. */
@NullMarked
package io.github.ferdos.app.split;

import org.jspecify.annotations.NullMarked;
