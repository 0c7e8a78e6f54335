package dev.greph.internal.run.test;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.Label;
import dev.greph.rewrite.Edit;
import java.util.List;
import java.util.SortedMap;

/** What a rule finds in each of its invalid test cases, as ast-grep stores it. */
public final class Snapshots {
    /** YAML allows a key without a question mark before it to be this long. */
    private static final int MAX_SIMPLE_KEY = 1024;

    private Snapshots() {}

    /** Returns the snapshot of a case, given all the rule's matches in it. */
    public static JsonNode of(List<FoundMatch> matches) {
        FoundMatch first = matches.get(0);
        ObjectNode snapshot = JsonNodeFactory.instance.objectNode();
        if (first.rule.hasFix()) {
            snapshot.put(
                    "fixed",
                    OsStrings.decode(Edit.applyAll(
                            first.span().source().bytes(), first.fixes().subList(0, 1))));
        }
        ArrayNode labels = snapshot.putArray("labels");
        for (Label label : first.labels()) {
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

    public static String file(String id, SortedMap<String, JsonNode> byCode) {
        var text = new StringBuilder("id: " + YamlScalars.value(id, "  "));
        text.append(byCode.isEmpty() ? "snapshots: {}\n" : "snapshots:\n");
        byCode.forEach((code, snapshot) -> {
            String key = YamlScalars.key(code);
            String body = text(snapshot, "    ");
            boolean isSimple = key.codePointCount(0, key.length()) <= MAX_SIMPLE_KEY;
            text.append(isSimple ? "  " + key + ":\n" + body : "  ? " + key + "\n  : " + body.stripLeading());
        });
        return text.toString();
    }

    /** Writes a mapping with ast-grep's choice of quotes and indentation, so that its files do not change. */
    public static String text(JsonNode mapping, String margin) {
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
                        .append(
                                value.isNumber()
                                        ? value.asText() + "\n"
                                        : YamlScalars.value(value.asText(), margin + "  "));
            }
        });
        return text.toString();
    }
}
