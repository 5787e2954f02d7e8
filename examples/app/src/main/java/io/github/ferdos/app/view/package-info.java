/** Games and results as text, JSON and pictures. */
@NullMarked
package io.github.ferdos.app.view;

import org.jspecify.annotations.NullMarked;
