/** Six variants, each written against the public API alone. */
@NullMarked
package io.github.ferdos.examples.variant;

import org.jspecify.annotations.NullMarked;
