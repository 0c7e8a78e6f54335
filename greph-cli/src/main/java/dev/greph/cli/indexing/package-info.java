/** How the commands that search make use of the user's indexes. */
@NullMarked
package dev.greph.cli.indexing;

import org.jspecify.annotations.NullMarked;
