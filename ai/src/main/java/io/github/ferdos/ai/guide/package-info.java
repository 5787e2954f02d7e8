/** What guides a search: the knowledge that suits a game, or a user's code. Not exported. */
@NullMarked
package io.github.ferdos.ai.guide;

import org.jspecify.annotations.NullMarked;
