package dev.greph.cli.command.sg.report;

import dev.greph.cli.print.LinkFormat;
import dev.greph.code.Severity;
import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.rewrite.Edit;
import java.io.File;
import java.util.List;
import java.util.stream.Collectors;

/** {@code --format sarif}. */
public record SarifFormat(String toolVersion) implements MatchFormat {
    private static final int DEPTH = 4;
    private static final String OPENING = "{\n  \"runs\": [\n    {\n      \"results\": [";
    private static final String MARGIN = "\n" + "  ".repeat(DEPTH);

    @Override
    public String before(boolean first) {
        return (first ? OPENING : ",") + MARGIN;
    }

    @Override
    public String end(boolean empty) {
        return (empty ? OPENING : "\n      ") + """
                ],
                      "tool": {
                        "driver": {
                          "name": "ast-grep",
                          "version": "%s"
                        }
                      }
                    }
                  ],
                  "version": "2.1.0"
                }
                """.formatted(toolVersion);
    }

    @Override
    public String render(List<FoundMatch> matches) {
        return matches.stream().map(SarifFormat::result).collect(Collectors.joining("," + MARGIN));
    }

    private static String result(FoundMatch match) {
        Span span = match.span();
        JsonWriter json = new JsonWriter(true, DEPTH).open('{');
        for (Edit fix : match.fixes().stream().limit(1).toList()) {
            json.key("fixes")
                    .open('[')
                    .open('{')
                    .key("artifactChanges")
                    .open('[')
                    .open('{');
            json.object("artifactLocation")
                    .put("uri", uriOf(span.source().name()))
                    .end()
                    .key("replacements")
                    .open('[')
                    .open('{');
            region(json.object("deletedRegion"), new Span(span.source(), fix.start(), fix.end()), false);
            json.object("insertedContent")
                    .put("text", fix.replacement())
                    .end()
                    .end()
                    .close(']')
                    .end()
                    .close(']');
            json.object("description")
                    .put("text", "Apply suggested fix")
                    .end()
                    .end()
                    .close(']');
        }
        Severity severity = match.rule.severity;
        json.put("level", severity == Severity.ERROR ? "error" : severity == Severity.WARNING ? "warning" : "note");
        json.key("locations").open('[').open('{').object("physicalLocation");
        json.object("artifactLocation").put("uri", uriOf(span.source().name())).end();
        region(json.object("region"), span, true);
        json.end()
                .end()
                .close(']')
                .object("message")
                .put("text", match.message())
                .end();
        return json.put("ruleId", match.rule.id).end().toString();
    }

    /** Writes a path as a URI reference. A colon is escaped too, so that nothing before it is taken for a scheme. */
    static String uriOf(String path) {
        byte[] bytes = OsStrings.encode(path.replace(File.separatorChar, '/'));
        return OsStrings.decode(LinkFormat.percentEncode(bytes, b -> "/-._~!$&'()*+,;=@".indexOf(b) >= 0));
    }

    private static void region(JsonWriter json, Span span, boolean withText) {
        json.put("byteLength", span.end() - span.start()).put("byteOffset", span.start());
        json.put("endColumn", span.endColumn() + 1).put("endLine", span.endLine() + 1);
        if (withText) {
            json.object("snippet").put("text", span.text()).end();
        }
        json.put("startColumn", span.startColumn() + 1)
                .put("startLine", span.startLine() + 1)
                .end();
    }
}
