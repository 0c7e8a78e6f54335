package dev.greph.code;

import dev.greph.rewrite.Edit;
import java.util.List;
import java.util.Map;

/**
 * A node that a query matched. Get matches from a search; the interface is not for callers to implement.
 *
 * @deprecated Use {@link dev.greph.Match}.
 */
@Deprecated
public interface CodeMatch {
    /** Returns the query that matched. */
    CodeQuery query();

    /** Returns the node's place. */
    Span span();

    /** Returns what each {@code $NAME} stands for, by its name without the dollar. */
    Map<String, Span> captures();

    /** Returns the nodes that each {@code $$$NAME} stands for, commas included. */
    Map<String, List<Span>> listCaptures();

    /** Returns the results of the rule's {@code transform}. */
    Map<String, String> transformed();

    /** Returns the nodes that {@code inside}, {@code has}, {@code precedes} and {@code follows} found. */
    List<Span> related();

    /** Returns the rule's message with its metavariables filled in. */
    String message();

    /** Returns the places that a report should point at. */
    List<Label> labels();

    /** Returns the rule's alternative fixes, the preferred one first, as ast-grep would make them. */
    List<Edit> fixes();

    /** Whether the node holds code or comments that the pattern neither mentions nor captures. */
    boolean hasUnmentionedCode();

    /** A place to point at, and what to say there, which may be nothing. */
    record Label(Span span, boolean primary, String message) {}
}
