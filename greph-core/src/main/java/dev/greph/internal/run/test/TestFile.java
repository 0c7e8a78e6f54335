package dev.greph.internal.run.test;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.code.QueryException;
import dev.greph.internal.code.rule.ProjectReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One document of a rule's test cases or snapshots. Any scalar in it counts as text, and unknown keys are ignored. */
public record TestFile(Path file, JsonNode document) {
    /** The YAML reader has already held the file to its own limits. */
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build());

    public static List<TestFile> read(Path file) {
        try {
            List<TestFile> documents = new ArrayList<>();
            for (String json : ProjectReader.documentsAsJson(file)) {
                documents.add(new TestFile(file, JSON.readTree(json)));
            }
            return documents;
        } catch (IOException e) {
            throw new QueryException(file + ": " + e.getMessage());
        }
    }

    public String id() {
        return text(document.path("id"), "id");
    }

    /** Returns the code of the {@code valid} or the {@code invalid} cases. */
    public List<String> cases(String key) {
        List<String> cases = new ArrayList<>();
        list(document.path(key), key).forEach(item -> cases.add(text(item, key)));
        return cases;
    }

    /** Returns the snapshot of each case, in the form that {@link Snapshots#of} gives. */
    public Map<String, JsonNode> snapshots() {
        JsonNode stored = document.path("snapshots");
        if (!stored.isObject() && !stored.isNull()) {
            throw fault("snapshots", "a mapping");
        }
        Map<String, JsonNode> snapshots = new LinkedHashMap<>();
        stored.properties().forEach(entry -> snapshots.put(entry.getKey(), snapshot(entry.getValue())));
        return snapshots;
    }

    private JsonNode snapshot(JsonNode stored) {
        ObjectNode snapshot = JSON.createObjectNode();
        if (stored.hasNonNull("fixed")) {
            snapshot.put("fixed", text(stored.path("fixed"), "fixed"));
        }
        if (!stored.has("labels")) {
            throw fault("labels", "a list");
        }
        ArrayNode labels = snapshot.putArray("labels");
        for (JsonNode label : list(stored.path("labels"), "labels")) {
            ObjectNode copy = labels.addObject().put("source", text(label.path("source"), "source"));
            if (label.hasNonNull("message")) {
                copy.put("message", text(label.path("message"), "message"));
            }
            copy.put("style", text(label.path("style"), "style"))
                    .put("start", offset(label, "start"))
                    .put("end", offset(label, "end"));
        }
        return snapshot;
    }

    private JsonNode list(JsonNode node, String key) {
        if (!node.isArray() && !node.isNull() && !node.isMissingNode()) {
            throw fault(key, "a list");
        }
        return node;
    }

    private String text(JsonNode node, String key) {
        if (!node.isValueNode() || node.isNull()) {
            throw fault(key, "text");
        }
        return node.asText();
    }

    private int offset(JsonNode label, String key) {
        try {
            return Integer.decode(text(label.path(key), key));
        } catch (NumberFormatException e) {
            throw fault(key, "a whole number");
        }
    }

    private QueryException fault(String key, String expected) {
        return new QueryException(file + ": " + key + ": expected " + expected);
    }
}
