package dev.greph.internal.lang.java.types;

import dev.greph.internal.code.condition.TypeCondition;

/**
 * Asks whether the code in a range of a file's bytes is of a type.
 *
 * @param origin the prefix of the error message if the type is unknown, as in {@link TypeCondition}
 */
public record Question(int start, int end, String type, String origin) {}
