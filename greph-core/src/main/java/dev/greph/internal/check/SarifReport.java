package dev.greph.internal.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A check as a SARIF 2.1.0 log with one run. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private SarifReport() {}

    public static String of(
            List<Finding> findings,
            List<FileProblem> problems,
            List<String> warnings,
            Locations locations,
            String version) {
        ObjectNode log =
                JsonNodeFactory.instance.objectNode().put("$schema", SCHEMA).put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "Greph")
                .put("version", version)
                .putArray("rules");
        run.put("columnKind", "unicodeCodePoints");
        ArrayNode notifications = run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", problems.isEmpty())
                .putArray("toolExecutionNotifications");
        problems.forEach(
                problem -> putText(notifications.addObject().put("level", "error"), "message", problem.message()));
        warnings.forEach(warning -> putText(notifications.addObject().put("level", "warning"), "message", warning));
        ArrayNode results = run.putArray("results");
        Map<String, Integer> ruleIndexes = new HashMap<>();
        for (Finding finding : findings) {
            if (ruleIndexes.putIfAbsent(finding.ruleId(), rules.size()) == null) {
                describeRule(rules.addObject(), finding);
            }
            ObjectNode result = results.addObject()
                    .put("ruleId", finding.ruleId())
                    .put("ruleIndex", ruleIndexes.get(finding.ruleId()))
                    .put("level", levelOf(finding.severity()));
            putText(result, "message", finding.message().isEmpty() ? finding.ruleId() : finding.message());
            ObjectNode place = result.putArray("locations").addObject().putObject("physicalLocation");
            place.putObject("artifactLocation").put("uri", locations.uriOf(finding.file()));
            place.putObject("region")
                    .put("startLine", finding.line())
                    .put("startColumn", finding.column())
                    .put("endLine", finding.endLine())
                    .put("endColumn", finding.endColumn());
        }
        // JSON must be UTF-8, which a file's name or the code in a message need not be.
        return new String(OsStrings.encode(log.toPrettyString() + "\n"), StandardCharsets.UTF_8);
    }

    private static void describeRule(ObjectNode rule, Finding example) {
        rule.put("id", example.ruleId()).putObject("defaultConfiguration").put("level", levelOf(example.severity()));
        if (!example.note().isEmpty()) {
            putText(rule, "help", example.note());
        }
    }

    /** In a SARIF message, braces mark a placeholder unless they are doubled, and {@code [text](target)} is a link. */
    private static void putText(ObjectNode owner, String key, String text) {
        String literal = text.replace("{", "{{").replace("}", "}}");
        owner.putObject(key)
                .put(
                        "text",
                        literal.contains("](") ? literal.replace("[", "\\[").replace("]", "\\]") : literal);
    }

    private static String levelOf(Severity severity) {
        return switch (severity) {
            case ERROR -> "error";
            case WARNING -> "warning";
            default -> "note";
        };
    }
}
