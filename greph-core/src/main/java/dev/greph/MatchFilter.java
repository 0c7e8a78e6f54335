package dev.greph;

import java.io.Serializable;
import java.util.function.Predicate;

/** A test of a match. A lambda of this type is serialisable if what it captures is, and so its search is too. */
@FunctionalInterface
public interface MatchFilter extends Predicate<Match>, Serializable {}
