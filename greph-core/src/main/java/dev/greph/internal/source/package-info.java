/** A source with its syntax tree, and the questions about a place in it: its node, its region and its function. */
@NullMarked
package dev.greph.internal.source;

import org.jspecify.annotations.NullMarked;
