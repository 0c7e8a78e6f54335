package dev.greph.cli.serve.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code greph --lsp}. */
@Timeout(120)
class CheckServerTest extends LspSession {
    private static final String CODE = """
            class A {
                boolean f(java.util.List<String> names, java.util.BitSet bits) {
                    log(1);
                    return !(names.size() == 0) && bits.size() == 0 && twice(1) * 3 > 0;
                }
            }
            """;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(root.resolve("sgconfig.yml"), "ruleDirs: [rules]");
        Files.writeString(root.resolve(".ignore"), "generated\n");
        Files.writeString(Files.createDirectory(root.resolve("rules")).resolve("all.yml"), """
                {id: broken, language: java, rule: {kind: no_such_kind}}
                ---
                {id: misspelt, language: java, rule: {pattern: $A.size()}, where: $A is java.util.Lst}
                ---
                {id: log, language: java, files: [src/**], rule: {pattern: log($A)}}
                ---
                {id: twice, language: java, rule: {pattern: twice($A)}, fix: $A + $A}
                ---
                {id: is-empty, language: java, rule: {pattern: $L.size() == 0}, where: $L is java.util.List, fix: $L.isEmpty()}
                """);
        Files.createDirectory(root.resolve("src"));
        uri = root.resolve("src/A.java").toUri().toString();
        launch("greph", "--lsp", "--stdio");
    }

    private static List<String> idsOf(JsonNode diagnostics) {
        return diagnostics.findValuesAsText("code").stream().sorted().toList();
    }

    @Test
    void syntaxComesFirstAndTypesFollowWhileBadRulesAreLeftOut() throws IOException {
        initialize();
        assertTrue(next("window/showMessage").at("/params/message").asText().contains("no_such_kind"));

        assertEquals(List.of("log", "twice"), idsOf(open(CODE)));
        assertTrue(next("window/showMessage").at("/params/message").asText().contains("java.util.Lst"));
        assertEquals(List.of("is-empty", "log", "twice"), idsOf(next(PUBLISH).at("/params/diagnostics")));

        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "version", 2),
                        "contentChanges",
                        List.of(Map.of("text", CODE.replace("        log(1);\n", "")))));
        JsonNode meanwhile = next(PUBLISH).at("/params/diagnostics");
        assertEquals(List.of("is-empty", "twice"), idsOf(meanwhile));
        assertEquals(2, meanwhile.at("/1/range/start/line").asInt());
    }

    @Test
    void fixesAreTheSafeOnesAndComeUnderTheAdvertisedKind() throws IOException {
        initialize();
        open(CODE);

        JsonNode action = actions(Map.of("diagnostics", List.of(), "only", List.of("source.fixAll.greph")))
                .get(0);

        String fixed = String.join(" ", action.findValuesAsText("newText"));
        assertEquals("source.fixAll.greph", action.get("kind").asText());
        assertTrue(fixed.contains("isEmpty") && fixed.contains("(1 + 1)"), fixed);
    }

    @Test
    void onlyTheFilesThatACheckWouldReadGetDiagnosticsAndAClosedOneLosesThem(@TempDir Path elsewhere)
            throws IOException {
        initialize();
        Path ignored = Files.writeString(
                Files.createDirectory(root.resolve("generated")).resolve("G.java"), CODE);
        for (Path file : List.of(ignored, elsewhere.resolve("Outside.java"))) {
            tell(
                    "textDocument/didOpen",
                    Map.of(
                            "textDocument",
                            Map.of("uri", file.toUri().toString(), "languageId", "java", "version", 1, "text", CODE)));
        }
        uri = Files.createSymbolicLink(elsewhere.resolve("link"), root)
                .resolve("src/A.java")
                .toUri()
                .toString();

        assertEquals(List.of("log"), idsOf(open("class A { void f() { log(1); } }")));
        next(PUBLISH);
        tell("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri)));
        assertEquals(List.of(), idsOf(next(PUBLISH).at("/params/diagnostics")));
    }

    @Test
    void aRequestBeforeInitializeIsAnError() throws IOException {
        assertEquals(-32002, errorOf("shutdown"));
        assertEquals(-32002, errorOf("textDocument/definition"));
        initialize();
    }

    @Test
    void aBadRequestGetsTheErrorThatTheProtocolNames() throws IOException {
        initialize();

        assertEquals(-32602, errorOf("textDocument/hover"));
        assertEquals(-32602, errorOf("textDocument/codeAction"));
        assertEquals(-32601, errorOf("$/unknown"));
        assertEquals(-32600, errorOf("initialize"));
    }

    private int errorOf(String method) throws IOException {
        return ask(method, Map.of()).at("/error/code").asInt();
    }
}
