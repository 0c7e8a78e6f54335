package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a tool's answer, or of a part. Any text may come with a flag {@code NAME_cut}, so objects allow further properties. */
record Schema(Map<String, Object> json) {
    private static final Schema STRING = new Schema(Map.of("type", "string"));
    private static final Schema INTEGER = new Schema(Map.of("type", "integer"));
    private static final Schema BOOLEAN = new Schema(Map.of("type", "boolean"));
    private static final Schema OBJECT = new Schema(Map.of("type", "object"));

    private static final Schema RANGE =
            OBJECT.required(OBJECT.required(INTEGER, "offset", "line", "column"), "start", "end");
    private static final Schema CAPTURES =
            OBJECT.with("additionalProperties", OBJECT.required(STRING, "text").optional(RANGE, "range").json);
    private static final Schema SUMMARY =
            OBJECT.required(INTEGER, "replacements", "files", "skipped").optional(INTEGER, "failed_files");
    private static final Schema RESULT = OBJECT.required(STRING, "path");
    private static final Schema ANSWER =
            OBJECT.optional(STRING.array(), "warnings").optional(INTEGER, "warnings_omitted");

    static final Schema LINES = page(RESULT.optional(INTEGER, "line", "last_line", "column", "count")
            .optional(STRING, "text")
            .optional(STRING.array(), "before", "after"));

    static final Schema MATCHES =
            page(RESULT.required(STRING, "text").required(RANGE, "range").optional(CAPTURES, "captures"));

    static final Schema SYMBOLS = page(RESULT.required(INTEGER, "line", "last_line")
            .required(STRING, "type", "name", "signature")
            .optional(STRING, "parent"));

    static final Schema FINDINGS = page(RESULT.required(INTEGER, "line", "column", "last_line")
                    .required(STRING, "severity", "rule", "message", "text")
                    .required(BOOLEAN, "fixable"))
            .optional(OBJECT.required(BOOLEAN, "passed").required(STRING, "text"), "summary");

    static final Schema EXPLANATION = OBJECT.required(STRING, "explanation");

    static final Schema EDITS = page(RESULT.optional(STRING, "moved_to", "text", "replacement", "reason", "message")
                    .optional(RANGE, "range"))
            .optional(SUMMARY, "summary");

    static final Schema CHANGED_FILES = ANSWER.required(SUMMARY, "summary")
            .required(
                    RESULT.required(INTEGER, "replacements", "skipped")
                            .optional(STRING, "moved_to")
                            .array(),
                    "results")
            .optional(INTEGER, "results_omitted");

    private static Schema page(Schema result) {
        return ANSWER.required(result.array(), "results").optional(STRING, "next_cursor");
    }

    private Schema array() {
        return new Schema(JsonRecords.object("type", "array", "items", json));
    }

    private Schema optional(Schema type, String... names) {
        Map<Object, Object> properties = new LinkedHashMap<>((Map<?, ?>) json.getOrDefault("properties", Map.of()));
        Stream.of(names).forEach(name -> properties.put(name, type.json));
        return with("properties", properties);
    }

    private Schema required(Schema type, String... names) {
        List<Object> required = new ArrayList<>((List<?>) json.getOrDefault("required", List.of()));
        required.addAll(List.of(names));
        return optional(type, names).with("required", required);
    }

    private Schema with(String keyword, Object value) {
        Map<String, Object> copy = new LinkedHashMap<>(json);
        copy.put(keyword, value);
        return new Schema(copy);
    }
}
