/** The baseline file of a check, and the three forms of its report. */
@NullMarked
package dev.greph.internal.check;

import org.jspecify.annotations.NullMarked;
