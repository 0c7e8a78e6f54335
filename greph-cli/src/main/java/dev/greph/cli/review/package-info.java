/**
 * The screen on which a user accepts or skips changes, one at a time. It knows no command.
 */
@NullMarked
package dev.greph.cli.review;

import org.jspecify.annotations.NullMarked;
