package dev.greph.code;

import dev.greph.Match;
import dev.greph.Node;
import dev.greph.rewrite.Edit;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A {@link Match} in the older form.
 *
 * @deprecated It goes with {@link CodeMatch}.
 */
@Deprecated
final class ForwardedMatch implements CodeMatch {
    private final CodeQuery query;
    private final Match match;

    ForwardedMatch(CodeQuery query, Match match) {
        this.query = query;
        this.match = match;
    }

    @Override
    public CodeQuery query() {
        return query;
    }

    @Override
    public Span span() {
        return match.span();
    }

    @Override
    public Map<String, Span> captures() {
        Map<String, Span> spans = new LinkedHashMap<>();
        match.captures().forEach((name, node) -> spans.put(name, node.span()));
        return Collections.unmodifiableMap(spans);
    }

    @Override
    public Map<String, List<Span>> listCaptures() {
        Map<String, List<Span>> spans = new LinkedHashMap<>();
        match.listCaptures()
                .forEach((name, nodes) ->
                        spans.put(name, nodes.stream().map(Node::span).toList()));
        return Collections.unmodifiableMap(spans);
    }

    @Override
    public Map<String, String> transformed() {
        return match.transformed();
    }

    @Override
    public List<Span> related() {
        return match.related();
    }

    @Override
    public String message() {
        return match.message();
    }

    @Override
    public List<CodeMatch.Label> labels() {
        return match.labels().stream()
                .map(label -> new CodeMatch.Label(label.span(), label.primary(), label.message()))
                .toList();
    }

    @Override
    public List<Edit> fixes() {
        return match.fixes();
    }

    @Override
    public boolean hasUnmentionedCode() {
        return match.hasUnmentionedCode();
    }

    @Override
    public String toString() {
        return span().source().name() + ":" + match.lineNumber() + ":" + match.text();
    }
}
