/** Games as SVG, PNG and animated GIF. */
@NullMarked
package io.github.ferdos.app.picture;

import org.jspecify.annotations.NullMarked;
