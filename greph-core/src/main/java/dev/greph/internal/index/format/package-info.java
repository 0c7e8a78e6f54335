/**
 * The files of an index, and the directory in which a user's indexes lie. {@code docs/internals/index.md} gives the format.
 *
 * <p>An index is a {@code Catalog} of directories and files, and immutable segments that hold the trigram postings and syntax trees
 * of those files. Every read is checked, and damage is thrown as {@code CorruptIndexException}.
 */
@NullMarked
package dev.greph.internal.index.format;

import org.jspecify.annotations.NullMarked;
