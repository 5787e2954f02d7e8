/** What the searches share. They know no game. Not exported. */
@NullMarked
package io.github.ferdos.ai.search;

import org.jspecify.annotations.NullMarked;
