package dev.greph.internal.run.lines;

/** How much of the function around a selected line is reported with it. */
public enum FunctionContext {
    NONE,
    /** The line that names the function. */
    HEADER,
    /** All its lines. */
    WHOLE
}
