/** Boards, games and solutions as text. */
@NullMarked
package io.github.ferdos.app.text;

import org.jspecify.annotations.NullMarked;
