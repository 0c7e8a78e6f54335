package dev.greph;

import java.io.Serializable;
import java.util.function.Function;

/**
 * Works out the text that is to stand in a match's place. Several threads call it at once. A lambda of this type is
 * serialisable if what it captures is.
 */
@FunctionalInterface
public interface Replacer extends Function<Match, String>, Serializable {}
