/** What is known about a game, in the form that every search asks for. Not exported. */
@NullMarked
package io.github.ferdos.ai.knowledge;

import org.jspecify.annotations.NullMarked;
