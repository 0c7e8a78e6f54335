package dev.greph.cli.serve.mcp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.greph.cli.Commands;
import dev.greph.cli.data.JsonRecords;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.McpSyncClient;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** A server in this JVM, with the SDK's client connected to it. */
final class Session implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();

    final McpSyncClient client;

    private final Map<String, Schema> outputSchemas = new ConcurrentHashMap<>();
    private final Pipe requests = Pipe.open();
    private final Pipe responses = Pipe.open();
    private final StdioMcpClientTransport transport;
    private final FutureTask<Integer> server;

    Session(Path root, String... arguments) throws IOException {
        server = new FutureTask<>(() -> serve(
                root,
                Channels.newInputStream(requests.source()),
                Channels.newOutputStream(responses.sink()),
                System.err,
                arguments));
        new Thread(server).start();
        transport = StdioMcpClientTransport.builder(
                        Channels.newInputStream(responses.source()), Channels.newOutputStream(requests.sink()))
                .jsonMapper(Protocols.JSON)
                .start();
        client = McpClient.sync(transport)
                .clientInfo(Implementation.builder("test", "1").build())
                .jsonMapper(Protocols.JSON)
                .build();
    }

    /** Runs the command. Its indexes go beside the root. */
    static int serve(Path root, InputStream in, OutputStream out, OutputStream err, String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.add(0, "--mcp");
        return Commands.run(
                "greph",
                new Invocation(
                        words,
                        root,
                        Map.of(
                                "GREPH_INDEX_DIR",
                                root.resolveSibling("indexes").toString(),
                                "HOME",
                                root.resolveSibling("home").toString()),
                        new StandardInput(in, StreamKind.PIPE),
                        StandardOutput.pipe(out),
                        StandardOutput.pipe(err)));
    }

    static Path write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    private CallToolResult send(String tool, Map<String, Object> arguments) throws IOException {
        CallToolResult result = client.tool(tool).arguments(arguments).call();
        int size = JSON.writeValueAsBytes(result).length;
        assertTrue(size < 64 << 10, "an answer has " + size + " bytes");
        return result;
    }

    private static String textOf(CallToolResult result) {
        return ((TextContent) result.content().get(0)).text();
    }

    /** Calls a tool that must succeed, given its arguments' names and values in turn. */
    JsonNode call(String tool, Object... arguments) throws IOException {
        return call(tool, JsonRecords.object(arguments));
    }

    private JsonNode call(String tool, Map<String, Object> arguments) throws IOException {
        CallToolResult result = send(tool, arguments);
        assertFalse(result.isError(), textOf(result));
        JsonNode answer = JSON.readTree(textOf(result));
        assertEquals(answer, JSON.valueToTree(result.structuredContent()));
        assertEquals(
                List.of(),
                outputSchemas.computeIfAbsent(tool, this::outputSchemaOf).validate(answer));
        return answer;
    }

    private Schema outputSchemaOf(String name) {
        JsonNode schema = JSON.valueToTree(client.listTools().list().tools().stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow()
                .outputSchema());
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema);
    }

    /** Calls a tool that must fail, and returns the message. */
    String failure(String tool, Object... arguments) throws IOException {
        CallToolResult result = send(tool, JsonRecords.object(arguments));
        assertTrue(result.isError(), textOf(result));
        return textOf(result);
    }

    /** Returns the results of all pages. */
    List<JsonNode> all(String tool, Object... arguments) throws IOException {
        Map<String, Object> given = JsonRecords.object(arguments);
        List<JsonNode> results = new ArrayList<>();
        while (true) {
            JsonNode page = call(tool, given);
            page.get("results").forEach(results::add);
            if (!page.has("next_cursor")) {
                return results;
            }
            given.put("cursor", page.get("next_cursor").asText());
        }
    }

    /** Returns one field of the results of all pages. */
    List<String> each(String field, String tool, Object... arguments) throws IOException {
        return all(tool, arguments).stream()
                .map(result -> result.path(field).asText())
                .toList();
    }

    @Override
    public void close() throws Exception {
        requests.sink().close();
        assertEquals(0, server.get(30, TimeUnit.SECONDS));
        responses.sink().close();
        transport.close();
    }
}
