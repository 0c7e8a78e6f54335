package dev.greph.cli.data;

import dev.greph.code.Span;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.source.TreeNode;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Skip;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Describes matches and changes. Offsets count bytes from 0; lines and columns count from 1, columns in code points.
 *
 * @param maxItems after how many items a list capture is truncated
 */
public record JsonRecords(int maxText, int maxItems) {
    private static final int NO_CAPTURES = -1;

    /** Truncates any text after about {@code maxText} characters, and marks it as cut. */
    public JsonRecords(int maxText) {
        this(maxText, Integer.MAX_VALUE);
    }

    /** Returns a describer that leaves a match's captures out, and marks them as cut. */
    public static JsonRecords withoutCaptures(int maxText) {
        return new JsonRecords(maxText, NO_CAPTURES);
    }

    /** Returns a map that keeps its keys in order. The arguments alternate between keys and values. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    public static Map<String, Object> range(Span span) {
        return object(
                "start", object("offset", span.start(), "line", span.startLine() + 1, "column", span.startColumn() + 1),
                "end", object("offset", span.end(), "line", span.endLine() + 1, "column", span.endColumn() + 1));
    }

    /** Returns a span's position and text. */
    public Map<String, Object> place(Span span) {
        // No character takes more than four bytes, so a huge match need not be decoded whole.
        int end = (int) Math.min(span.end(), span.start() + 4 * (maxText + 1L));
        Map<String, Object> place = withText(object(), "text", span.source().text(span.start(), end));
        place.put("range", range(span));
        return place;
    }

    /** Puts a text into a map. If it has to be cut, the key {@code KEY_cut} says so. */
    public Map<String, Object> withText(Map<String, Object> map, String key, String text) {
        boolean cut = text.length() > maxText;
        map.put(
                key,
                cut ? text.substring(0, maxText - (Character.isLowSurrogate(text.charAt(maxText)) ? 1 : 0)) : text);
        if (cut) {
            map.put(key + "_cut", true);
        }
        return map;
    }

    /** Returns a match of code with its captures. A list capture has a place for the whole, unless it is empty. */
    public Map<String, Object> match(FoundMatch match) {
        if (maxItems == NO_CAPTURES) {
            Map<String, Object> bare = place(match.span());
            bare.put("captures_cut", true);
            return bare;
        }
        Map<String, Object> captures = object();
        match.captures(node -> new TreeNode(match.tree, node))
                .forEach((name, node) -> captures.put(name, place(node.span())));
        match.listCaptures(node -> new TreeNode(match.tree, node))
                .forEach((name, nodes) -> captures.put(name, list(nodes)));
        Map<String, Object> described = place(match.span());
        described.put("captures", captures);
        if (!match.rule.id.isEmpty()) {
            described.put("rule", match.rule.id);
            withText(described, "message", match.message());
        }
        return described;
    }

    private Map<String, Object> list(List<TreeNode> nodes) {
        Span first = nodes.isEmpty() ? null : nodes.get(0).span();
        Map<String, Object> whole = first == null
                ? object("text", "")
                : place(new Span(
                        first.source(),
                        first.start(),
                        nodes.get(nodes.size() - 1).span().end()));
        whole.put(
                "items",
                nodes.stream()
                        .filter(TreeNode::isNamed)
                        .limit(maxItems)
                        .map(node -> place(node.span()))
                        .toList());
        if (nodes.stream().filter(TreeNode::isNamed).count() > maxItems) {
            whole.put("items_cut", true);
        }
        return whole;
    }

    public Map<String, Object> edit(FileChange change, Edit edit) {
        return withText(place(new Span(change.source(), edit.start(), edit.end())), "replacement", edit.replacement());
    }

    public Map<String, Object> skip(FileChange change, Skip skip) {
        Map<String, Object> described = place(new Span(change.source(), skip.start(), skip.end()));
        described.put("reason", skip.reason().name().toLowerCase(Locale.ROOT));
        described.put("message", skip.message());
        return described;
    }
}
