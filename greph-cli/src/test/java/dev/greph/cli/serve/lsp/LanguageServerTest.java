package dev.greph.cli.serve.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class LanguageServerTest extends LspSession {

    @BeforeEach
    void start() throws IOException {
        Files.writeString(root.resolve("sgconfig.yml"), "ruleDirs: [rules]");
        Files.writeString(Files.createDirectory(root.resolve("rules")).resolve("log.yml"), """
                id: no-log
                language: js
                severity: warning
                message: Do not log $A
                note: Use the logger.
                rule: {pattern: log($A)}
                fix:
                - {title: Inform, template: info($A)}
                - {title: Drop, template: ''}
                """);
        launch("sg", "lsp", "--stdio");
        uri = root.resolve("a b.js").toUri().toString();
        initialize();
    }

    private static List<String> ranges(JsonNode node) {
        return node.findValues("range").stream()
                .map(range -> range.at("/start/line") + ":" + range.at("/start/character") + "-" + range.at("/end/line")
                        + ":" + range.at("/end/character"))
                .toList();
    }

    @Test
    void countsColumnsInUtf16AndEndsLinesAsTheProtocolDoes() throws IOException {
        JsonNode found = open("'é😀'; log('😀');\r\nlog(2);\rlog(3)");
        assertEquals(List.of("0:7-0:16", "1:0-1:6", "2:0-2:6"), ranges(found));
        assertEquals("Do not log '😀'", found.at("/0/message").asText());
        assertEquals(2, found.at("/0/severity").asInt());
    }

    @Test
    void checksEachChange() throws IOException {
        assertEquals(0, open("x()").size());
        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "version", 2),
                        "contentChanges",
                        List.of(Map.of("text", "x(); log(1)"))));
        JsonNode published = next(PUBLISH);
        assertEquals(2, published.at("/params/version").asInt());
        assertEquals(List.of("0:5-0:11"), ranges(published));
    }

    @Test
    void offersEachFixAndAllTogether() throws IOException {
        JsonNode found = open("log(log(1)); log(2)");
        JsonNode quick = actions(Map.of("diagnostics", List.of(found.get(2))));
        assertEquals(List.of("Inform", "Drop"), quick.findValuesAsText("title"));
        assertEquals(List.of("info(2)", ""), quick.findValuesAsText("newText"));

        List<String> outermost = List.of("info(log(1))", "info(2)");
        assertEquals(
                outermost,
                actions(Map.of("diagnostics", List.of(), "only", List.of("source.fixAll")))
                        .findValuesAsText("newText"));
        send(Map.of(
                "jsonrpc",
                "2.0",
                "id",
                2,
                "method",
                "workspace/executeCommand",
                "params",
                Map.of("command", "ast-grep.applyAllFixes", "arguments", List.of(Map.of("uri", uri)))));
        assertEquals(outermost, next("workspace/applyEdit").findValuesAsText("newText"));
        assertEquals(2, next("").get("id").asInt());
    }

    @Test
    void showsTheNoteOnHover() throws IOException {
        open("x; log(1)");
        JsonNode hover = ask(
                "textDocument/hover",
                Map.of("textDocument", Map.of("uri", uri), "position", Map.of("line", 0, "character", 4)));
        assertEquals("Use the logger.", hover.at("/result/contents/value").asText());
    }

    @Test
    void reloadsRulesAndKeepsTheOldOnesWhileTheyAreBroken() throws IOException {
        assertEquals(0, open("x()").size());
        Files.writeString(root.resolve("rules/x.yml"), "{id: x, language: js, rule: {pattern: x()}}");
        tell("workspace/didChangeWatchedFiles", Map.of("changes", List.of()));
        assertEquals(List.of("x"), next(PUBLISH).findValuesAsText("code"));

        Files.writeString(root.resolve("rules/x.yml"), "{id: x, language: js, rule: {kind: nope}}");
        tell(
                "textDocument/didSave",
                Map.of(
                        "textDocument",
                        Map.of("uri", root.resolve("rules/x.yml").toUri().toString())));
        assertTrue(next("window/showMessage").at("/params/message").asText().contains("x.yml"));
        assertEquals(List.of("x"), next(PUBLISH).findValuesAsText("code"));
    }

    @Test
    void answersAnUnknownMethodAsSuch() throws IOException {
        assertEquals(
                -32601,
                ask("textDocument/documentSymbol", Map.of("textDocument", Map.of("uri", uri)))
                        .at("/error/code")
                        .asInt());
    }
}
