package dev.greph;

import dev.greph.code.Region;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.run.GroupReader;
import dev.greph.internal.run.Hit;
import dev.greph.internal.source.TreeNode;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.rewrite.Edit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One place where a text pattern, a code pattern or a rule matched. It is an immutable value, and keeps its document. */
public final class Match {
    private final Hit hit;
    private final Span span;
    private final @Nullable FoundMatch code;

    Match(Hit hit) {
        this.hit = hit;
        span = hit.span();
        code = hit.code();
    }

    /** Returns the document. */
    public Document document() {
        return new Document(hit.source());
    }

    /** Returns the file, spelled as its root was given. */
    public Path path() {
        return hit.source().path();
    }

    /** Returns the matched bytes, with the lines and columns of both their ends, which count from 0. */
    public Span span() {
        return span;
    }

    /** Returns the matched text. */
    public String text() {
        return span.text();
    }

    /** Returns the number of the match's first line, from 1. */
    public int lineNumber() {
        return span.startLine() + 1;
    }

    /** Returns the number of its first column, in code points from 1. */
    public int columnNumber() {
        return span.startColumn() + 1;
    }

    /** Returns the whole of its first line, without the line end. */
    public String line() {
        SourceText source = span.source();
        String line = source.text(source.lineStart(span.startLine()), source.lineEnd(span.startLine()));
        return line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
    }

    /**
     * Returns the node that matched, or the first of several statements. For a text match, it is the smallest node around the text.
     *
     * @throws dev.greph.code.QueryException if the document has {@linkplain Document#hasTree no tree}
     */
    public Node node() {
        return new Node(hit.source(), hit.node());
    }

    /** Returns the kind of text that the match starts in. */
    public Region region() {
        return hit.source().regionAt(span.start());
    }

    /**
     * Returns the node that {@code $NAME} stands for, given the name without its dollar.
     *
     * @throws NoSuchElementException if the match has no such capture
     */
    public Node capture(String name) {
        Node node = captures().get(name);
        if (node == null) {
            throw new NoSuchElementException(
                    listCaptures().containsKey(name)
                            ? "$$$" + name + " stands for a list of nodes; see listCaptures()"
                            : "the match has no capture " + name + "; it has "
                                    + captures().keySet());
        }
        return node;
    }

    /** Returns the node of each {@code $NAME}. */
    public Map<String, Node> captures() {
        FoundMatch found = code;
        return found == null
                ? Map.of()
                : found.captures(node -> new Node(hit.source(), new TreeNode(found.tree, node)));
    }

    /** Returns the nodes of each {@code $$$NAME}, commas included. */
    public Map<String, List<Node>> listCaptures() {
        FoundMatch found = code;
        return found == null
                ? Map.of()
                : found.listCaptures(node -> new Node(hit.source(), new TreeNode(found.tree, node)));
    }

    /**
     * Returns a group of a text match by its number, unless the group took no part. Group 0 is the whole match.
     *
     * @throws NoSuchElementException if the pattern has no such group
     */
    public Optional<Span> group(int number) {
        return readGroup(Integer.toString(number), matcher -> number <= matcher.groupCount() ? number : -1);
    }

    /** Returns a group of a text match by its name, as {@link #group(int)} does. */
    public Optional<Span> group(String name) {
        return readGroup(name, matcher -> matcher.groupNamed(name));
    }

    private Optional<Span> readGroup(String label, Function<TextMatcher, Integer> numbering) {
        GroupReader.MatchGroups groups = hit.groups();
        if (groups == null) {
            throw new NoSuchElementException("only a match of text has groups");
        }
        return groups.read(span.source(), matcher -> {
            int number = numbering.apply(matcher);
            if (number < 0) {
                throw new NoSuchElementException("the pattern has no group " + label);
            }
            return matcher.start(number) < 0
                    ? Optional.empty()
                    : Optional.of(new Span(span.source(), matcher.start(number), matcher.end(number)));
        });
    }

    /**
     * Returns the rule that matched. A code pattern counts as a rule with an empty id.
     *
     * @throws NoSuchElementException for a text match
     */
    public Rule rule() {
        if (code == null) {
            throw new NoSuchElementException("only a match of a code pattern or a rule has a rule");
        }
        return new Rule(code.rule);
    }

    /** Returns the rule's message with its metavariables filled in; empty if there is none. */
    public String message() {
        return code == null ? "" : code.message();
    }

    /** Returns the places that a rule's {@code inside}, {@code has}, {@code precedes} and {@code follows} found. */
    public List<Span> related() {
        return code == null ? List.of() : code.related();
    }

    /** Returns the results of the rule's {@code transform}. */
    public Map<String, String> transformed() {
        return code == null ? Map.of() : code.transformed();
    }

    /**
     * Returns the rule's alternative fixes, with the preferred one first. They are plain substitutions, as in ast-grep,
     * without the safety checks of a rewrite.
     */
    public List<Edit> fixes() {
        return code == null ? List.of() : code.fixes();
    }

    /** Returns the values that distinguish different matches of the same span. */
    private List<Object> identity() {
        return code == null ? List.of() : List.of(code.node, code.rule.definition());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Match that
                && span.equals(that.span)
                && identity().equals(that.identity());
    }

    @Override
    public int hashCode() {
        return span.hashCode();
    }

    /** Returns the place and the text, as in {@code src/A.java:2:29: jobs.size() == 0}. */
    @Override
    public String toString() {
        return span + (code == null || code.rule.id.isEmpty() ? "" : " [" + code.rule.id + "]");
    }
}
