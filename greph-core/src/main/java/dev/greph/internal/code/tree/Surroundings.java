package dev.greph.internal.code.tree;

/**
 * What a run knows about the other files around a source. A language whose names depend on those files defines its own kind,
 * and finds it on the source's tree.
 */
public interface Surroundings {}
