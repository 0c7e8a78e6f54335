/** The service that gets this module resolved. Nothing in Greph calls it. */
@NullMarked
package dev.greph.internal.formats;

import org.jspecify.annotations.NullMarked;
