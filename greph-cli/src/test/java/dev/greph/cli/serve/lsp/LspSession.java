package dev.greph.cli.serve.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A client that speaks the protocol by hand, so that the messages themselves are tested. */
abstract class LspSession {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String PUBLISH = "textDocument/publishDiagnostics";

    @TempDir
    Path root;

    private OutputStream toServer;
    private InputStream fromServer;
    private CompletableFuture<Integer> status;
    String uri;

    void launch(String command, String... arguments) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        toServer = Channels.newOutputStream(in.sink());
        fromServer = Channels.newInputStream(out.source());
        var invocation = new Invocation(
                List.of(arguments),
                root,
                Map.of("HOME", root.toString()),
                new StandardInput(Channels.newInputStream(in.source()), StreamKind.PIPE),
                StandardOutput.pipe(Channels.newOutputStream(out.sink())),
                StandardOutput.pipe(OutputStream.nullOutputStream()));
        status = CompletableFuture.supplyAsync(
                () -> Commands.run(command, invocation), task -> new Thread(task).start());
    }

    void initialize() throws IOException {
        ask("initialize", Map.of("capabilities", Map.of()));
        tell("initialized", Map.of());
    }

    @AfterEach
    void stop() throws IOException {
        assertTrue(ask("shutdown", Map.of()).get("result").isNull());
        assertEquals(-32600, ask("shutdown", Map.of()).at("/error/code").asInt());
        send(Map.of("jsonrpc", "2.0", "method", "exit"));
        assertEquals(0, status.join());
        toServer.close();
        fromServer.close();
    }

    void send(Map<String, Object> message) throws IOException {
        byte[] body = JSON.writeValueAsBytes(message);
        toServer.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
        toServer.write(body);
    }

    void tell(String method, Object params) throws IOException {
        send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
    }

    JsonNode ask(String method, Map<String, Object> params) throws IOException {
        send(
                params.isEmpty()
                        ? Map.of("jsonrpc", "2.0", "id", 1, "method", method)
                        : Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", params));
        return next("");
    }

    /** Returns the next message with a method, or with the empty one the next response. */
    JsonNode next(String method) throws IOException {
        while (true) {
            var header = new StringBuilder();
            while (header.indexOf("\r\n\r\n") < 0) {
                header.append((char) fromServer.read());
            }
            JsonNode message = JSON.readTree(
                    fromServer.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", ""))));
            if (message.path("method").asText().equals(method)) {
                return message;
            }
        }
    }

    JsonNode open(String text) throws IOException {
        tell(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", "javascript", "version", 1, "text", text)));
        return next(PUBLISH).at("/params/diagnostics");
    }

    JsonNode actions(Map<String, Object> context) throws IOException {
        var start = Map.of("line", 0, "character", 0);
        return ask(
                        "textDocument/codeAction",
                        Map.of(
                                "textDocument",
                                Map.of("uri", uri),
                                "range",
                                Map.of("start", start, "end", start),
                                "context",
                                context))
                .get("result");
    }
}
