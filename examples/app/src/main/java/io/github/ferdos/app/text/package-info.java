/** Boards and games as text for people. */
@NullMarked
package io.github.ferdos.app.text;

import org.jspecify.annotations.NullMarked;
