package dev.greph.cli.serve.mcp;

import dev.greph.cli.data.JsonRecords;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The stdio transport: one JSON-RPC message on each line. The SDK's own transports will not do. Each speaks only one of
 * its two protocols, the older cannot cancel a call, and the newer drops the calls that are running when the input ends.
 */
final class Connection {
    private static final int MAX_MESSAGE_CHARS = 4 << 20;

    /** The most calls that run at once. Each searches on every processor, so more would only take more memory. */
    private static final int CALLS_AT_ONCE = 4;

    /** So many characters at each end of a message that cannot be parsed are searched for its id. */
    private static final int ID_WINDOW = 256;

    private static final String ID = "\"id\"\\s*:\\s*(?:(?<number>-?[0-9]{1,18})(?=[\\s,}])|\"(?<text>[^\"\\\\]*)\")";

    // A message's own id comes before every nested value, or after all of them.
    private static final Pattern LEADING_ID = Pattern.compile("^\\s*\\{[^{\\[]*?" + ID);
    private static final Pattern TRAILING_ID = Pattern.compile(ID + "[^{}\\[\\]]*}\\s*$");

    private static final CompletableFuture<?> DONE = CompletableFuture.completedFuture(null);

    private final Protocols protocols;
    private final ExecutorService threads = Executors.newFixedThreadPool(CALLS_AT_ONCE);
    private final OutputStream out;
    private final Map<Object, StopSignal> unanswered = new ConcurrentHashMap<>();
    private volatile @Nullable IOException writeFailure;

    // A call that writes waits for all the calls before it, and every later call waits for it.
    private CompletableFuture<?> allCalls = DONE;
    private CompletableFuture<?> lastWrite = DONE;
    private boolean takesBatches;

    Connection(Protocols protocols, OutputStream out) {
        this.protocols = protocols;
        this.out = out;
    }

    /** Returns once the input has ended and every request has had its answer. */
    void serve(InputStream in) throws IOException {
        var reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        try {
            for (String line; writeFailure == null && (line = readLine(reader)) != null; ) {
                if (line.length() > MAX_MESSAGE_CHARS) {
                    send(error(idIn(line), ErrorCodes.INVALID_REQUEST, "a message may have at most 4 Mi characters"));
                } else if (!line.isBlank()) {
                    receiveLine(line.startsWith("\uFEFF") ? line.substring(1) : line);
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

    /** Returns a line, or null at the end of the input. Of a line that is too long, the middle is dropped. */
    private static @Nullable String readLine(BufferedReader reader) throws IOException {
        var line = new StringBuilder();
        for (int next = reader.read(); next != '\n'; next = reader.read()) {
            if (next < 0) {
                return line.isEmpty() ? null : line.toString();
            } else if (line.length() == MAX_MESSAGE_CHARS + 2 * ID_WINDOW) {
                line.delete(MAX_MESSAGE_CHARS, MAX_MESSAGE_CHARS + ID_WINDOW);
            }
            line.append((char) next);
        }
        return line.toString();
    }

    /** Finds the id of a request that cannot be parsed. A client waits for ever unless the error has that id. */
    private static @Nullable Object idIn(String line) {
        int window = Math.min(ID_WINDOW, line.length());
        for (Matcher id : List.of(
                LEADING_ID.matcher(line.substring(0, window)),
                TRAILING_ID.matcher(line.substring(line.length() - window)))) {
            if (id.find()) {
                return id.group("text") != null ? id.group("text") : (Object) Long.valueOf(id.group("number"));
            }
        }
        return null;
    }

    private void receiveLine(String line) {
        List<?> batch = null;
        try {
            if (takesBatches && line.stripLeading().startsWith("[")) {
                batch = Protocols.JSON.readValue(line, List.class);
            }
            if (batch == null || batch.isEmpty()) {
                allCalls = CompletableFuture.allOf(allCalls, receive(line, this::send));
                return;
            }
            List<Object> responses = Collections.synchronizedList(new ArrayList<>());
            CompletableFuture<?> answered = DONE;
            for (Object message : batch) {
                CompletableFuture<?> call = receive(Protocols.JSON.writeValueAsString(message), responses::add);
                answered = CompletableFuture.allOf(answered, call);
                allCalls = CompletableFuture.allOf(allCalls, call);
            }
            allCalls = CompletableFuture.allOf(allCalls, answered.thenRun(() -> {
                if (!responses.isEmpty()) {
                    send(responses);
                }
            }));
        } catch (IOException e) {
            send(error(idIn(line), ErrorCodes.PARSE_ERROR, "this is not JSON, or is nested too deeply"));
        }
    }

    /** Handles one message. The result completes once its response, if it has one, has been given to a consumer. */
    private CompletableFuture<?> receive(String json, Consumer<Object> reply) throws IOException {
        JSONRPCMessage message;
        try {
            message = JsonRpc.deserializeMessage(Protocols.JSON, json);
        } catch (JsonRpc.InvalidMessageException e) {
            reply.accept(error(e.id(), ErrorCodes.INVALID_REQUEST, "this is not a JSON-RPC message"));
            return DONE;
        }
        if (message instanceof JSONRPCRequest request) {
            return accept(request, reply);
        } else if (message instanceof JSONRPCNotification note
                && note.method().equals("notifications/cancelled")
                && note.params() instanceof Map<?, ?> params
                && params.get("requestId") != null) {
            StopSignal call = unanswered.get(McpStdio.idKey(params.get("requestId")));
            if (call != null) {
                call.cancel();
            }
        }
        return DONE;
    }

    private CompletableFuture<?> accept(JSONRPCRequest request, Consumer<Object> reply) {
        var cancellation = new StopSignal();
        String fault = protocols.faultOf(request);
        if (fault != null) {
            reply.accept(error(request.id(), ErrorCodes.INVALID_PARAMS, fault));
        } else if (unanswered.putIfAbsent(McpStdio.idKey(request.id()), cancellation) != null) {
            reply.accept(error(request.id(), ErrorCodes.INVALID_REQUEST, "a request with this id is still running"));
        } else if (!request.method().equals("tools/call")) {
            takesBatches = request.method().equals("initialize") ? Protocols.enablesBatches(request) : takesBatches;
            answer(request, cancellation, reply);
        } else {
            boolean writes = protocols.writes(request);
            CompletableFuture<?> call =
                    (writes ? allCalls : lastWrite).thenRunAsync(() -> answer(request, cancellation, reply), threads);
            lastWrite = writes ? call : lastWrite;
            return call;
        }
        return DONE;
    }

    /** Answers a request, unless it has been cancelled: the protocol wants no answer then. */
    private void answer(JSONRPCRequest request, StopSignal cancellation, Consumer<Object> reply) {
        Object response;
        try {
            response = cancellation.isCancelled() ? null : protocols.answer(request, cancellation);
        } catch (RuntimeException | Error e) {
            response = error(request.id(), ErrorCodes.INTERNAL_ERROR, "internal error: " + e);
        }
        unanswered.remove(McpStdio.idKey(request.id()));
        if (response != null && !cancellation.isCancelled()) {
            reply.accept(response);
        }
    }

    /** Returns an error response. An unknown id is left out: JSON-RPC would have it be null, which MCP's clients refuse. */
    private static Map<String, Object> error(@Nullable Object id, int code, String message) {
        Map<String, Object> response = JsonRecords.object("jsonrpc", "2.0");
        if (id != null) {
            response.put("id", id);
        }
        response.put("error", JsonRecords.object("code", code, "message", ToolResult.shortened(message)));
        return response;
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
