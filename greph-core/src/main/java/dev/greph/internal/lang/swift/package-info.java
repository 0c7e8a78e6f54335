/** What Greph knows about Swift beyond the grammar. */
@NullMarked
package dev.greph.internal.lang.swift;

import org.jspecify.annotations.NullMarked;
