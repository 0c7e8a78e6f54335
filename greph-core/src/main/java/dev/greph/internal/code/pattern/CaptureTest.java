package dev.greph.internal.code.pattern;

/**
 * A condition that is tested whenever a metavariable is about to be bound to one node, so that a matcher goes on to the
 * next candidate if it fails. Its answer must not depend on other metavariables.
 */
@FunctionalInterface
public interface CaptureTest {
    /** Takes the first and the last of the captured siblings. They differ only for several tokens, as in a string. */
    boolean admits(String name, int first, int last, Bindings bindings);
}
