/** The conditions of {@code --where} and of a rule's {@code where}, apart from whoever answers them. */
@NullMarked
package dev.greph.internal.code.condition;

import org.jspecify.annotations.NullMarked;
