package dev.greph.cli.command.sg.report;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.Label;
import dev.greph.rewrite.Edit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * {@code --json}.
 *
 * @param style {@code pretty}, {@code stream} or {@code compact}
 */
public record JsonFormat(String style, boolean ofRules, boolean withMetadata, int linesBefore, int linesAfter)
        implements MatchFormat {
    private String separator() {
        return style.equals("stream") ? "\n" : style.equals("pretty") ? ",\n" : ",";
    }

    /** Each match repeats its lines, so the text for a generated file can be a hundred times its size. */
    @Override
    public int matchesAtOnce() {
        return 128;
    }

    @Override
    public String before(boolean first) {
        return !first ? separator() : style.equals("stream") ? "" : style.equals("pretty") ? "[\n" : "[";
    }

    @Override
    public String end(boolean empty) {
        if (style.equals("stream")) {
            return empty ? "" : "\n";
        }
        return empty ? "[]\n" : style.equals("pretty") ? "\n]\n" : "]\n";
    }

    @Override
    public String render(List<FoundMatch> matches) {
        return OsStrings.decode(renderBytes(matches));
    }

    @Override
    public byte[] renderBytes(List<FoundMatch> matches) {
        var json = new JsonWriter(style.equals("pretty"), 0);
        for (int i = 0; i < matches.size(); i++) {
            add(i == 0 ? json : json.separate(separator()), matches.get(i));
        }
        return json.toBytes();
    }

    private void add(JsonWriter json, FoundMatch match) {
        Span span = match.span();
        SourceText source = span.source();
        int from = source.lineStart(span.startLine() - linesBefore);
        int to = source.lineEnd(span.endLine() + linesAfter);
        node(json.open('{'), span).put("file", source.name()).put("lines", source, from, to);
        json.object("charCount")
                .put("leading", source.codePoints(from, span.start()))
                .put("trailing", source.codePoints(span.end(), to))
                .end();
        if (match.rule.hasFix()) {
            Edit fix = match.fixes().get(0);
            json.put("replacement", fix.replacement());
            json.object("replacementOffsets")
                    .put("start", fix.start())
                    .put("end", fix.end())
                    .end();
        }
        json.put("language", match.rule.language.toString());
        addVariables(json, match);
        if (ofRules) {
            addRule(json, match);
        }
        json.end();
    }

    private static JsonWriter node(JsonWriter json, Span span) {
        return range(json.put("text", span.source(), span.start(), span.end()), span);
    }

    static JsonWriter range(JsonWriter json, Span span) {
        json.object("range");
        json.object("byteOffset")
                .put("start", span.start())
                .put("end", span.end())
                .end();
        json.object("start")
                .put("line", span.startLine())
                .put("column", span.startColumn())
                .end();
        return json.object("end")
                .put("line", span.endLine())
                .put("column", span.endColumn())
                .end()
                .end();
    }

    private static void addVariables(JsonWriter json, FoundMatch match) {
        Map<String, Span> captures = match.captures(match.tree::span);
        Map<String, List<Span>> lists = new LinkedHashMap<>(match.listCaptures(match.tree::span));
        List<Span> related = match.related();
        Map<String, String> transformed = match.transformed();
        if (!related.isEmpty()) {
            lists.put("secondary", related);
        }
        if (lists.isEmpty() && captures.isEmpty() && transformed.isEmpty()) {
            return;
        }
        json.object("metaVariables").object("single");
        captures.forEach((name, span) -> node(json.object(name), span).end());
        json.end().object("multi");
        lists.forEach((name, spans) -> {
            json.key(name).open('[');
            spans.forEach(span -> node(json.open('{'), span).end());
            json.close(']');
        });
        json.end().object("transformed");
        transformed.forEach(json::put);
        json.end().end();
    }

    private void addRule(JsonWriter json, FoundMatch match) {
        CompiledRule rule = match.rule;
        json.put("ruleId", rule.id).put("severity", rule.severity.name().toLowerCase(Locale.ROOT));
        Optional.ofNullable(rule.note)
                .ifPresentOrElse(note -> json.put("note", note), () -> json.putJson("note", "null"));
        json.put("message", match.message());
        if (!match.labels().isEmpty()) {
            json.key("labels").open('[');
            for (Label label : match.labels()) {
                node(json.open('{'), label.span());
                if (!label.message().isEmpty()) {
                    json.put("message", label.message());
                }
                json.put("style", label.primary() ? "primary" : "secondary").end();
            }
            json.close(']');
        }
        Optional.ofNullable(rule.metadata)
                .filter(present -> withMetadata)
                .ifPresent(metadata -> json.putJson("metadata", metadata));
    }
}
