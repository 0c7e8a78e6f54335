/**
 * Maps a text's comments, strings and code, and confines a regex's matches to some of them. For files without a grammar,
 * such as XML, SQL and Makefiles, it tells the regions by their delimiters, and knows nothing else about their syntax.
 */
@NullMarked
package dev.greph.internal.text.regions;

import org.jspecify.annotations.NullMarked;
