package dev.greph.internal.code.rule;

import dev.greph.code.Span;

/**
 * A place that a report should point at.
 *
 * @param primary whether it is the finding itself, rather than something that explains it
 * @param message what to say there, which may be empty
 */
public record Label(Span span, boolean primary, String message) {}
