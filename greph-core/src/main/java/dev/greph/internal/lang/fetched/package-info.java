/** The table of the grammars that are not bundled, and that {@code sg grammars} fetches into the user's cache. */
@NullMarked
package dev.greph.internal.lang.fetched;

import org.jspecify.annotations.NullMarked;
