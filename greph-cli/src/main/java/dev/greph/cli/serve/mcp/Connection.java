package dev.greph.cli.serve.mcp;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.greph.cli.data.Records;
import dev.greph.internal.run.StopSignal;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpStdio;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The stdio transport: one JSON-RPC message on each line. The SDK's own transports will not do. Each speaks only one of
 * its two protocols, the older cannot cancel a call, and the newer drops the calls that are running when the input ends.
 */
final class Connection {
    private static final int MAX_MESSAGE_CHARS = 4 << 20;

    /** Each call searches on every processor, so more at once would only take more memory. */
    private static final int CALLS_AT_ONCE = 4;

    private final Protocols protocols;
    private final OutputStream out;
    private final Map<Object, StopSignal> unanswered = new ConcurrentHashMap<>();
    private volatile @Nullable IOException writeFailure;

    // A call that writes waits for all the calls before it, and every later call waits for it.
    private CompletableFuture<?> allCalls = CompletableFuture.completedFuture(null);
    private CompletableFuture<?> lastWrite = allCalls;

    Connection(Protocols protocols, OutputStream out) {
        this.protocols = protocols;
        this.out = out;
    }

    /** Returns once the input has ended and every request has had its answer. */
    void serve(InputStream in) throws IOException {
        var reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        ExecutorService threads = Executors.newFixedThreadPool(CALLS_AT_ONCE);
        try {
            for (String line; writeFailure == null && (line = readLine(reader)) != null; ) {
                if (line.length() > MAX_MESSAGE_CHARS) {
                    refuse(null, ErrorCodes.INVALID_REQUEST, "a message may have at most 4 Mi characters");
                } else if (!line.isBlank()) {
                    receive(line.startsWith("\uFEFF") ? line.substring(1) : line, threads);
                }
            }
        } finally {
            allCalls.join();
            threads.shutdown();
        }
        IOException failure = writeFailure;
        if (failure != null) {
            throw failure;
        }
    }

    /** Returns a line, of which no more is kept than shows that it is too long, or null at the end of the input. */
    private static @Nullable String readLine(BufferedReader reader) throws IOException {
        var line = new StringBuilder();
        for (int next = reader.read(); next != '\n'; next = reader.read()) {
            if (next < 0) {
                return line.isEmpty() ? null : line.toString();
            } else if (line.length() <= MAX_MESSAGE_CHARS) {
                line.append((char) next);
            }
        }
        return line.toString();
    }

    private void receive(String line, ExecutorService threads) {
        JSONRPCMessage message;
        try {
            message = JsonRpc.deserializeMessage(Protocols.JSON, line);
        } catch (JsonRpc.InvalidMessageException e) {
            refuse(e.id(), ErrorCodes.INVALID_REQUEST, "this is not a JSON-RPC message");
            return;
        } catch (IOException e) {
            refuse(null, ErrorCodes.PARSE_ERROR, "this is not JSON");
            return;
        }
        if (message instanceof JSONRPCRequest request) {
            accept(request, threads);
        } else if (message instanceof JSONRPCNotification note
                && note.method().equals("notifications/cancelled")
                && note.params() instanceof Map<?, ?> params
                && params.get("requestId") != null) {
            StopSignal call = unanswered.get(McpStdio.idKey(params.get("requestId")));
            if (call != null) {
                call.cancel();
            }
        }
    }

    private void accept(JSONRPCRequest request, ExecutorService threads) {
        var cancellation = new StopSignal();
        boolean callsTool = request.method().equals("tools/call");
        if (callsTool && !(request.params() instanceof Map<?, ?> params && params.get("name") instanceof String)) {
            refuse(request.id(), ErrorCodes.INVALID_PARAMS, "tools/call needs the name of a tool");
        } else if (unanswered.putIfAbsent(McpStdio.idKey(request.id()), cancellation) != null) {
            refuse(request.id(), ErrorCodes.INVALID_REQUEST, "a request with this id is still running");
        } else if (!callsTool) {
            answer(request, cancellation);
        } else {
            boolean writes = protocols.writes(request);
            CompletableFuture<?> call =
                    (writes ? allCalls : lastWrite).thenRunAsync(() -> answer(request, cancellation), threads);
            allCalls = CompletableFuture.allOf(allCalls, call);
            lastWrite = writes ? call : lastWrite;
        }
    }

    /** The protocol wants no answer to a request that has been cancelled. */
    private void answer(JSONRPCRequest request, StopSignal cancellation) {
        Object response;
        try {
            response = cancellation.isCancelled() ? null : protocols.answer(request, cancellation);
        } catch (RuntimeException | Error e) {
            response = error(request.id(), ErrorCodes.INTERNAL_ERROR, "internal error: " + e);
        }
        unanswered.remove(McpStdio.idKey(request.id()));
        if (response != null && !cancellation.isCancelled()) {
            send(response);
        }
    }

    private void refuse(@Nullable Object id, int code, String message) {
        send(error(id, code, message));
    }

    /** The SDK's responses cannot have the null id that JSON-RPC wants for a request that could not be read. */
    private static Map<String, Object> error(@Nullable Object id, int code, String message) {
        return Records.object(
                "jsonrpc",
                "2.0",
                "id",
                id == null ? NullNode.getInstance() : id,
                "error",
                Records.object("code", code, "message", Answer.shortened(message)));
    }

    private synchronized void send(Object message) {
        try {
            out.write((Protocols.JSON.writeValueAsString(message) + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            writeFailure = e;
            unanswered.values().forEach(StopSignal::cancel);
        }
    }
}
