/**
 * Tells comments and strings by their delimiters, in the files of a Java repository for which there is no grammar: XML,
 * properties, Groovy, SQL and TOML. It knows nothing else about their syntax.
 */
@NullMarked
package dev.greph.internal.text.regions;

import org.jspecify.annotations.NullMarked;
