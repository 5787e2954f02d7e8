/** What reviews are made of. Not exported. */
@NullMarked
package io.github.ferdos.ai.teaching;

import org.jspecify.annotations.NullMarked;
