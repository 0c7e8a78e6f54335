package dev.greph.cli.sg;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.Json;
import dev.greph.cli.sg.report.LineView;
import dev.greph.code.CodeMatch;
import dev.greph.files.OsStrings;
import dev.greph.rewrite.Edit;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** What a rule finds in each of its invalid test cases, as ast-grep stores it. */
final class Snapshots {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final String NOT_TEXT =
            "(?i)~|null|true|false|yes|no|on|off|y|n|[-+]?(\\d[\\d_]*\\.?\\d*(e[-+]?\\d+)?|\\.\\d+|0x\\p{XDigit}+|\\.inf|\\.nan)";

    private Snapshots() {}

    /** Returns the snapshot of a case, given all the rule's matches in it. */
    static JsonNode of(List<CodeMatch> matches) {
        CodeMatch first = matches.get(0);
        ObjectNode snapshot = JSON.createObjectNode();
        if (first.query().hasFix()) {
            snapshot.put(
                    "fixed",
                    OsStrings.decode(Edit.applyAll(
                            first.span().source().bytes(), first.fixes().subList(0, 1))));
        }
        ArrayNode labels = snapshot.putArray("labels");
        for (CodeMatch.Label label : first.labels()) {
            ObjectNode entry = labels.addObject().put("source", label.span().text());
            if (!label.message().isEmpty()) {
                entry.put("message", label.message());
            }
            entry.put("style", label.primary() ? "primary" : "secondary")
                    .put("start", label.span().start())
                    .put("end", label.span().end());
        }
        return snapshot;
    }

    static String file(String id, SortedMap<String, JsonNode> byCode) {
        var text = new StringBuilder("id: " + scalar(id) + "\nsnapshots:" + (byCode.isEmpty() ? " {}\n" : "\n"));
        byCode.forEach((code, snapshot) -> text.append(
                "  " + (code.contains(":") ? quoted(code) : scalar(code)) + ":\n" + text(snapshot, "    ")));
        return text.toString();
    }

    /** Writes a mapping with ast-grep's choice of quotes and indentation, so that its files do not change. */
    static String text(JsonNode mapping, String margin) {
        var text = new StringBuilder();
        mapping.properties().forEach(entry -> {
            JsonNode value = entry.getValue();
            text.append(margin + entry.getKey() + ":");
            if (value.isArray()) {
                text.append(value.isEmpty() ? " []\n" : "\n");
                value.forEach(item ->
                        text.append(margin + "- " + text(item, margin + "  ").stripLeading()));
            } else {
                text.append(' ')
                        .append(value.isNumber() ? value.asText() + "\n" : value(value.asText(), margin + "  "));
            }
        });
        return text.toString();
    }

    private static String value(String text, String margin) {
        if (!text.contains("\n") || text.chars().anyMatch(c -> c < ' ' && c != '\n' && c != '\t') || text.isBlank()) {
            return scalar(text) + "\n";
        }
        String header = "|"
                + (text.stripLeading().length() < text.length()
                                && text.replaceFirst("^\n*", "").startsWith(" ")
                        ? "2"
                        : "")
                + (text.endsWith("\n\n") ? "+" : text.endsWith("\n") ? "" : "-");
        return header + "\n"
                + LineView.lines(text).stream()
                        .map(line -> margin + line + "\n")
                        .collect(Collectors.joining());
    }

    private static String scalar(String text) {
        boolean plain = !text.isEmpty()
                && text.equals(text.strip())
                && ",[]{}#&*!|>'\"%@`".indexOf(text.charAt(0)) < 0
                && !text.matches("(?s)[-?:]( .*)?|.*(: | #|[\\x00-\\x1f]).*|.*:")
                && !text.matches(NOT_TEXT);
        return plain ? text : quoted(text);
    }

    private static String quoted(String text) {
        var quoted = new ByteBuilder();
        Json.addString(quoted, text);
        return OsStrings.decode(quoted.toArray());
    }
}
