/**
 * A text query as a matcher: reads its patterns, fits them to lines, and chooses among literal scans and engines.
 *
 * <p>A {@code CompiledQuery} is shared, and builds each of its parts when first asked. A matcher belongs to one thread.
 */
@NullMarked
package dev.greph.internal.text.match;

import org.jspecify.annotations.NullMarked;
