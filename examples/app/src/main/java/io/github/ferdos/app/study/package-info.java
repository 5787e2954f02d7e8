/** Studies and sweeps, as the terminal and JSON show them. */
@NullMarked
package io.github.ferdos.app.study;

import org.jspecify.annotations.NullMarked;
