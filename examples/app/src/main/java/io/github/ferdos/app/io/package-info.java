/** The app's streams, files and progress line. */
@NullMarked
package io.github.ferdos.app.io;

import org.jspecify.annotations.NullMarked;
