/** The server behind the browser board. The page itself is in this package's resources. */
@NullMarked
package io.github.ferdos.app.web;

import org.jspecify.annotations.NullMarked;
