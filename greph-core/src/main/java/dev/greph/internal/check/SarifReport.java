package dev.greph.internal.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.code.Finding;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Builds the report of a check as a SARIF 2.1.0 log with one run. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    /** GitHub takes at most this many characters of a rule's description. */
    private static final int MAX_DESCRIPTION = 1024;

    private final ObjectNode log = JsonNodeFactory.instance.objectNode();
    private final Locations locations;
    private final ArrayNode rules;
    private final ObjectNode invocation;
    private final ArrayNode notifications;
    private final ArrayNode results;
    private final Map<String, Integer> ruleIndexes = new HashMap<>();

    /** A rule as its file describes it. The message has its metavariables unexpanded, and what is absent is empty. */
    public record RuleInfo(String id, Severity severity, String message, String note, String url) {}

    /** Starts a log. An empty category is left out. */
    public SarifReport(Locations locations, String version, String category) {
        this.locations = locations;
        ObjectNode run = log.put("$schema", SCHEMA)
                .put("version", "2.1.0")
                .putArray("runs")
                .addObject();
        rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "Greph")
                .put("version", version)
                .putArray("rules");
        if (!category.isEmpty()) {
            // The part of the id before its last slash is the category.
            run.putObject("automationDetails").put("id", category.endsWith("/") ? category : category + "/");
        }
        run.put("columnKind", "unicodeCodePoints");
        invocation = run.putArray("invocations").addObject().put("executionSuccessful", true);
        notifications = invocation.putArray("toolExecutionNotifications");
        results = run.putArray("results");
    }

    /** Describes a rule, unless one with its id has been described. */
    public void addRule(RuleInfo info) {
        if (ruleIndexes.putIfAbsent(info.id, rules.size()) != null) {
            return;
        }
        ObjectNode rule = rules.addObject().put("id", info.id);
        String summary = info.message.isEmpty() ? info.id : info.message;
        String details = info.note.isEmpty() ? summary : info.note;
        putText(rule, "shortDescription", shortened(Fingerprint.oneLine(summary)));
        putText(rule, "fullDescription", shortened(details));
        putText(rule, "help", info.url.isEmpty() ? details : details + "\n" + info.url);
        try {
            var url = new URI(info.url);
            if (url.isAbsolute()) {
                rule.put("helpUri", url.toASCIIString());
            }
        } catch (URISyntaxException e) {
            // The schema wants a URI here. The rule's help has the text anyway.
        }
        rule.putObject("defaultConfiguration").put("level", levelOf(info.severity));
    }

    /** Leaves room for the escapes of {@link #putText}, which at most double the length. */
    private static String shortened(String text) {
        int most = MAX_DESCRIPTION / 2 - 1;
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
    }

    /** Adds a finding, with its line's hash from {@link LineHashes}. */
    public void addFinding(Finding finding, String lineHash) {
        // The rules that report on suppression comments are not defined in any file,
        // so they are described from their findings.
        addRule(new RuleInfo(finding.ruleId(), finding.severity(), finding.message(), finding.note(), ""));
        ObjectNode result = results.addObject()
                .put("ruleId", finding.ruleId())
                .put("ruleIndex", ruleIndexes.get(finding.ruleId()))
                .put("level", levelOf(finding.severity()));
        putText(result, "message", finding.message().isEmpty() ? finding.ruleId() : finding.message());
        putLocation(result, finding.file())
                .putObject("region")
                .put("startLine", finding.line())
                .put("startColumn", finding.column())
                .put("endLine", finding.endLine())
                .put("endColumn", finding.endColumn());
        result.putObject("partialFingerprints").put("primaryLocationLineHash", lineHash);
    }

    /** Adds something that could not be checked, which makes the run unsuccessful. */
    public void addProblem(FileProblem problem) {
        invocation.put("executionSuccessful", false);
        ObjectNode notification = notifications.addObject().put("level", "error");
        putText(notification, "message", problem.message());
        ObjectNode place = putLocation(notification, problem.path());
        if (problem.line() > 0) {
            place.putObject("region").put("startLine", problem.line());
        }
    }

    public void addWarning(String warning) {
        putText(notifications.addObject().put("level", "warning"), "message", warning);
    }

    public String toJson() {
        // JSON must be UTF-8, which a file's name or the code in a message need not be.
        return new String(OsStrings.encode(log.toPrettyString() + "\n"), StandardCharsets.UTF_8);
    }

    private ObjectNode putLocation(ObjectNode owner, String file) {
        ObjectNode place = owner.putArray("locations").addObject().putObject("physicalLocation");
        place.putObject("artifactLocation").put("uri", locations.uriOf(file));
        return place;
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
