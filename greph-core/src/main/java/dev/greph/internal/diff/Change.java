package dev.greph.internal.diff;

/** The old items from {@code oldStart} up to {@code oldEnd} were replaced by the new ones from {@code newStart} up to {@code newEnd}. */
public record Change(int oldStart, int oldEnd, int newStart, int newEnd) {}
