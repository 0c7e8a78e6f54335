package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.Records;
import java.util.List;
import java.util.Map;

/** The JSON Schemas of the tools' answers. Any text may come with a flag {@code NAME_cut}, so objects allow further properties. */
final class OutputSchemas {
    private static final Map<String, Object> STRING = Map.of("type", "string");
    private static final Map<String, Object> INTEGER = Map.of("type", "integer");
    private static final Map<String, Object> BOOLEAN = Map.of("type", "boolean");
    private static final Map<String, Object> STRINGS = arrayOf(STRING);

    private static final Map<String, Object> POSITION =
            object(List.of("offset", "line", "column"), "offset", INTEGER, "line", INTEGER, "column", INTEGER);
    private static final Map<String, Object> RANGE =
            object(List.of("start", "end"), "start", POSITION, "end", POSITION);
    private static final Map<String, Object> SUMMARY = object(
            List.of("replacements", "files", "skipped"),
            "replacements",
            INTEGER,
            "files",
            INTEGER,
            "skipped",
            INTEGER,
            "failed_files",
            INTEGER);

    static final Map<String, Object> LINES = page(object(
            List.of("path"),
            "path",
            STRING,
            "line",
            INTEGER,
            "last_line",
            INTEGER,
            "column",
            INTEGER,
            "text",
            STRING,
            "before",
            STRINGS,
            "after",
            STRINGS,
            "count",
            INTEGER));

    static final Map<String, Object> MATCHES = page(object(
            List.of("path", "text", "range"),
            "path",
            STRING,
            "text",
            STRING,
            "range",
            RANGE,
            "captures",
            Records.object(
                    "type",
                    "object",
                    "additionalProperties",
                    object(List.of("text"), "text", STRING, "range", RANGE))));

    static final Map<String, Object> SYMBOLS = page(object(
            List.of("path", "line", "last_line", "type", "name", "signature"),
            "path",
            STRING,
            "line",
            INTEGER,
            "last_line",
            INTEGER,
            "type",
            STRING,
            "name",
            STRING,
            "signature",
            STRING,
            "parent",
            STRING));

    static final Map<String, Object> FINDINGS = page(
            object(
                    List.of("path", "line", "column", "last_line", "severity", "fixable", "rule", "message", "text"),
                    "path",
                    STRING,
                    "line",
                    INTEGER,
                    "column",
                    INTEGER,
                    "last_line",
                    INTEGER,
                    "severity",
                    STRING,
                    "fixable",
                    BOOLEAN,
                    "rule",
                    STRING,
                    "message",
                    STRING,
                    "text",
                    STRING),
            "summary",
            object(List.of("passed", "text"), "passed", BOOLEAN, "text", STRING));

    static final Map<String, Object> EXPLANATION = object(List.of("explanation"), "explanation", STRING);

    static final Map<String, Object> EDITS = page(
            object(
                    List.of("path"),
                    "moved_to",
                    STRING,
                    "path",
                    STRING,
                    "text",
                    STRING,
                    "range",
                    RANGE,
                    "replacement",
                    STRING,
                    "reason",
                    STRING,
                    "message",
                    STRING),
            "summary",
            SUMMARY);

    static final Map<String, Object> CHANGED_FILES = object(
            List.of("summary", "results"),
            "summary",
            SUMMARY,
            "results",
            arrayOf(object(
                    List.of("path", "replacements", "skipped"),
                    "moved_to",
                    STRING,
                    "path",
                    STRING,
                    "replacements",
                    INTEGER,
                    "skipped",
                    INTEGER)),
            "results_omitted",
            INTEGER,
            "warnings",
            STRINGS,
            "warnings_omitted",
            INTEGER);

    private OutputSchemas() {}

    private static Map<String, Object> page(Map<String, Object> result, Object... moreProperties) {
        Map<String, Object> properties = Records.object(
                "results", arrayOf(result), "next_cursor", STRING, "warnings", STRINGS, "warnings_omitted", INTEGER);
        properties.putAll(Records.object(moreProperties));
        return Records.object("type", "object", "properties", properties, "required", List.of("results"));
    }

    /** Takes the names and the schemas of the properties in turn. */
    private static Map<String, Object> object(List<String> required, Object... properties) {
        return Records.object("type", "object", "properties", Records.object(properties), "required", required);
    }

    private static Map<String, Object> arrayOf(Map<String, Object> item) {
        return Records.object("type", "array", "items", item);
    }
}
