/** Spreads work that the libraries do on one thread over several. */
@NullMarked
package io.github.ferdos.app.parallel;

import org.jspecify.annotations.NullMarked;
