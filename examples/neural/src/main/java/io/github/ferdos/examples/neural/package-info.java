/** A player whose search is guided by an ONNX model. */
@NullMarked
package io.github.ferdos.examples.neural;

import org.jspecify.annotations.NullMarked;
