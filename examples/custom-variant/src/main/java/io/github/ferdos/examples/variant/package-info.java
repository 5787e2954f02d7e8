/** Variants made of shapes and others written as code, all against the public API alone. */
@NullMarked
package io.github.ferdos.examples.variant;

import org.jspecify.annotations.NullMarked;
