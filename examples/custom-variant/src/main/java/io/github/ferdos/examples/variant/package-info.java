/** Four variants made of shapes and two written as code, all against the public API alone. */
@NullMarked
package io.github.ferdos.examples.variant;

import org.jspecify.annotations.NullMarked;
