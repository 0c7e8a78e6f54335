package dev.greph.index;

import java.util.List;

/**
 * What the indexes do for one search: pass it to {@link dev.greph.files.FileWalk#using}, run that walk once with the
 * query that the plan was made for, and then ask how it went. It is not for callers to implement.
 */
public interface IndexPlan {
    /** Returns a sentence for each index that the walk met, on whether and how it was used. */
    List<String> notes();

    /** Returns a sentence for each index that is damaged. The search has gone on without it. */
    List<String> warnings();

    /** Returns how many files were ruled out. Some of them the walk's own filters might have left out too. */
    long filesSkipped();

    /** Returns how many files the visitors got that were not ruled out. */
    long filesSearched();
}
