/** Lets the deprecated entry points of the first release reach parts of a search that are not in the API. */
@NullMarked
package dev.greph.internal.released;

import org.jspecify.annotations.NullMarked;
