/** Knowledge that holds only when the patterns are all the rectangles. Not exported. */
@NullMarked
package io.github.ferdos.ai.knowledge.rectangle;

import org.jspecify.annotations.NullMarked;
