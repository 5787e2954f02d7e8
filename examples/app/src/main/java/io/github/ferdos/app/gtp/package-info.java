/** The Go Text Protocol, version 2: Ferdos as an engine, and other programs as players. */
@NullMarked
package io.github.ferdos.app.gtp;

import org.jspecify.annotations.NullMarked;
