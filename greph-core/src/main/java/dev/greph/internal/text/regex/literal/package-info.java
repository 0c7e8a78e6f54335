/**
 * Works out which literals every match must hold, so that a scan for them can pass over most of a text.
 */
@NullMarked
package dev.greph.internal.text.regex.literal;

import org.jspecify.annotations.NullMarked;
