package dev.greph.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** A running {@code greph --mcp}, to which one request is sent at a time. */
final class McpProcess implements Closeable {
    private final ObjectMapper json = new ObjectMapper();
    private final Process process;
    private final Writer requests;
    private final BufferedReader responses;
    private int lastId;

    McpProcess(Path greph, Path tree) throws IOException {
        process = new ProcessBuilder(greph.toString(), "--mcp", tree.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = process.outputWriter(StandardCharsets.UTF_8);
        responses = process.inputReader(StandardCharsets.UTF_8);
        Map<String, String> client = Map.of("name", "bench", "version", "1");
        request("initialize", Map.of("protocolVersion", "2025-11-25", "capabilities", Map.of(), "clientInfo", client));
        send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    }

    /** Reads every page of a search for text, and returns how many lines it found. */
    int countLines(String regex) throws IOException {
        int count = 0;
        String cursor = "";
        do {
            Map<String, Object> arguments = Map.of("pattern", regex, "limit", 1000, "cursor", cursor);
            JsonNode page = request("tools/call", Map.of("name", "search_text", "arguments", arguments))
                    .path("structuredContent");
            count += page.path("results").size();
            cursor = page.path("next_cursor").asText();
        } while (!cursor.isEmpty());
        return count;
    }

    private JsonNode request(String method, Map<String, Object> params) throws IOException {
        send(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
        String line = responses.readLine();
        if (line == null) {
            throw new IOException("the MCP server has ended");
        }
        return json.readTree(line).path("result");
    }

    private void send(Map<String, Object> message) throws IOException {
        requests.write(json.writeValueAsString(message) + "\n");
        requests.flush();
    }

    @Override
    public void close() throws IOException {
        requests.close();
        process.onExit().join();
    }
}
