package dev.greph.cli.serve.mcp;

import static dev.greph.cli.serve.mcp.Session.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.greph.cli.Main;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ConnectionTest {
    private static final String INITIALIZE = "{'jsonrpc':'2.0','id':0,'method':'initialize','params':{"
            + "'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'script','version':'1'}}}\n"
            + "{'jsonrpc':'2.0','method':'notifications/initialized'}\n";

    private Path root;

    @BeforeEach
    void plant(@TempDir Path directory) throws IOException {
        root = directory.resolve("root");
        write(root.resolve("a.txt"), "needle\n");
    }

    private static String call(int id, String tool, String arguments) {
        return "{'jsonrpc':'2.0','id':" + id + ",'method':'tools/call','params':{'name':'" + tool + "','arguments':{"
                + arguments + "}}}\n";
    }

    private static InputStream script(String lines) {
        return new ByteArrayInputStream(lines.replace('\'', '"').getBytes(UTF_8));
    }

    private List<JsonNode> converse(InputStream script, String... arguments) throws IOException {
        var out = new ByteArrayOutputStream();
        assertEquals(0, Session.serve(root, script, out, System.err, arguments));
        List<JsonNode> messages = new ArrayList<>();
        for (String line : out.toString(UTF_8).lines().toList()) {
            messages.add(Session.JSON.readTree(line));
        }
        return messages;
    }

    @Test
    void refusesMalformedCapabilitiesAsInvalidParameters() throws IOException {
        List<JsonNode> answers =
                converse(script(INITIALIZE.replace("'capabilities':{}", "'capabilities':{'roots':5}")));

        assertEquals(-32602, answers.get(0).at("/error/code").asInt());
    }

    @Test
    void refusesHalfOfASurrogatePair() throws IOException {
        List<JsonNode> answers = converse(script(INITIALIZE + call(1, "search_text", "'pattern':'\\ud800'")));

        assertEquals(
                "pattern has half of a surrogate pair",
                answers.get(1).at("/result/content/0/text").asText());
    }

    @Test
    void servesTheClientThatInitializes() {
        ServerParameters process = ServerParameters.builder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .args(
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "greph",
                        "ppp",
                        "--mcp",
                        root.toString())
                .addEnvVar("GREPH_NO_INDEX", "1")
                .build();
        try (McpSyncClient client = McpClient.sync(new StdioClientTransport(process, Protocols.JSON))
                .jsonSchemaValidator((schema, value) -> JsonSchemaValidator.ValidationResponse.asValid(""))
                .initializationTimeout(Duration.ofMinutes(1))
                .requestTimeout(Duration.ofMinutes(1))
                .build()) {
            assertEquals("greph", client.initialize().serverInfo().name());
            assertEquals(
                    List.of(
                            "search_text",
                            "search_code",
                            "find_uses",
                            "check",
                            "outline",
                            "explain_pattern",
                            "preview_rewrite"),
                    client.listTools().tools().stream()
                            .map(McpSchema.Tool::name)
                            .toList());
            assertEquals(
                    Map.of("results", List.of(Map.of("path", "a.txt", "line", 1, "column", 1, "text", "needle"))),
                    client.callTool(new McpSchema.CallToolRequest("search_text", Map.of("pattern", "ne+dle"), null))
                            .structuredContent());
        }
    }

    @Test
    void answersAScriptBeforeItEndsAndKeepsWritesInOrder() throws IOException {
        List<JsonNode> answers = converse(
                script(INITIALIZE
                        + call(1, "search_text", "'pattern':'needle','paths':null")
                        + call(2, "apply_rewrite", "'kind':'text','pattern':'needle','replacement':'pin'")
                        + call(3, "search_text", "'pattern':'pin'").strip()),
                "--write");

        assertEquals(
                List.of(0, 1, 2, 3),
                answers.stream().map(answer -> answer.get("id").asInt()).toList());
        assertEquals("2025-06-18", answers.get(0).at("/result/protocolVersion").asText());
        assertEquals(
                "needle",
                answers.get(1).at("/result/structuredContent/results/0/text").asText());
        assertEquals(
                "pin",
                answers.get(3).at("/result/structuredContent/results/0/text").asText());
    }

    @Test
    void goesOnAfterWhatIsNoRequest() throws IOException {
        List<JsonNode> answers = converse(script("not json\r\n\n[1]\n" + "x".repeat(5 << 20) + "\n"
                + "{'jsonrpc':'2.0','id':'a','method':'nothing'}\n{'jsonrpc':'2.0','id':1,'method':'ping'}\n"
                + "{'jsonrpc':'2.0','id':3,'method':'tools/call'}\n"
                + call(2, "apply_rewrite", "'kind':'text','pattern':'needle','replacement':'pin'")));

        assertEquals(
                List.of(" -32700", " -32600", " -32600", "\"a\" -32601", "1 ", "3 -32602", "2 -32602"),
                answers.stream()
                        .map(answer -> answer.path("id") + " " + answer.at("/error/code"))
                        .toList());
    }

    @Test
    void namesTheRequestAndTheFaultWhereItCan() throws IOException {
        String huge = "{'name':'search_text','arguments':{'id':9,'pattern':'" + "x".repeat(5 << 20) + "'}}";
        List<JsonNode> answers = converse(
                script(
                        "{'method':'tools/call','params':" + huge + ",'jsonrpc':'2.0','id':1}\n"
                                + call(2, "search_text", "'paths':" + "[".repeat(2000) + "]".repeat(2000))
                                + call(3, "serch", "")
                                + "{'jsonrpc':'2.0','id':4,'method':'tools/call','params':{'name':'outline','arguments':'a.txt'}}\n"));

        assertEquals(
                List.of(
                        "1 a message may have at most 4 Mi characters",
                        "2 this is not JSON, or is nested too deeply",
                        "3 there is no tool serch; there are search_text, search_code, find_uses, check, outline, explain_pattern, preview_rewrite",
                        "4 arguments must be an object"),
                answers.stream()
                        .map(answer -> answer.get("id") + " "
                                + answer.at("/error/message").asText())
                        .toList());
    }

    @Test
    void answersABatchInTheVersionThatHasThem() throws IOException {
        String batch = "[" + call(1, "search_text", "'pattern':'needle'").strip()
                + ",{'jsonrpc':'2.0','method':'notifications/initialized'},{'jsonrpc':'2.0','id':2,'method':'ping'}]\n";

        JsonNode answer = converse(script(INITIALIZE.replace("2025-06-18", "2025-03-26") + batch))
                .get(1);

        assertEquals(
                List.of("1", "2"),
                answer.findValuesAsText("id").stream().sorted().toList());
        assertEquals(
                -32600,
                converse(script(INITIALIZE + batch)).get(1).at("/error/code").asInt());
    }

    @Test
    void finishesAndLogsARewriteWhoseClientHasGone() throws IOException {
        write(root.resolve("b.txt"), "needle\n");
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        var log = new ByteArrayOutputStream();

        Session.serve(
                root,
                script(call(1, "apply_rewrite", "'kind':'text','pattern':'needle','replacement':'pin'")),
                closed,
                log,
                "--write");

        assertTrue(log.toString(UTF_8).contains("finished: {replacements=2, files=2,"), log.toString(UTF_8));
        assertEquals("pin\n", Files.readString(root.resolve("b.txt")));
    }

    @Test
    void aCallEndsWhenItIsCancelledOrOutOfTime() throws IOException {
        // Backtracking through all these lines would take many minutes.
        write(root.resolve("slow.txt"), ("a".repeat(18) + "-" + "a".repeat(19) + "\n").repeat(100_000));
        String slow = "'pattern':'^(a+)+-\\\\1$','timeout_seconds':";
        InputStream pause = new InputStream() {
            @Override
            public int read() {
                LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
                return -1;
            }
        };
        InputStream calls = script(INITIALIZE + call(1, "search_text", slow + 3600) + call(2, "search_text", slow + 1));
        InputStream cancel = script("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':1}}\n");

        List<JsonNode> answers = converse(new SequenceInputStream(calls, new SequenceInputStream(pause, cancel)));

        assertEquals(
                List.of(0, 2),
                answers.stream().map(answer -> answer.get("id").asInt()).toList());
        assertTrue(answers.get(1).at("/result/content/0/text").asText().contains("out of time"));
    }

    @Test
    void refusesWhatItCannotServe() {
        for (String argument : List.of("gone", "a.txt", "--hidden")) {
            var out = new ByteArrayOutputStream();
            var err = new ByteArrayOutputStream();

            assertEquals(2, Session.serve(root, script(INITIALIZE), out, err, argument));
            assertEquals(0, out.size());
            assertTrue(err.toString(UTF_8).startsWith("greph: --mcp "), err.toString(UTF_8));
        }
    }
}
