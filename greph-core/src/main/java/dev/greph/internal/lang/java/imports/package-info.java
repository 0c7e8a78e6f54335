/**
 * What the names in a Java file stand for, and how its imports follow a rewrite. All of it is worked out from the file's
 * own tree, with no compiler and no other file.
 *
 * <p>Depends on {@code syntax}. The names of one file belong to one thread.
 */
@NullMarked
package dev.greph.internal.lang.java.imports;

import org.jspecify.annotations.NullMarked;
