/** The interactive screen on which a user accepts or skips changes, one at a time. It depends on no command. */
@NullMarked
package dev.greph.cli.review;

import org.jspecify.annotations.NullMarked;
