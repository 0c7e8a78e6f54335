/** Reads archives and compressed files without unpacking them to disk. The libraries that it needs are optional. */
@NullMarked
package dev.greph.internal.files.archive;

import org.jspecify.annotations.NullMarked;
