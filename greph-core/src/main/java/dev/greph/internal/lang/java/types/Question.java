package dev.greph.internal.lang.java.types;

/**
 * Whether the code from one byte of a file up to another is of a type.
 *
 * @param origin as in {@link TypeCondition}
 */
public record Question(int start, int end, String type, String origin) {}
