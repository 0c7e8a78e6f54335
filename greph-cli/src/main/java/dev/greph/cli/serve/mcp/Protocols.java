package dev.greph.cli.serve.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.greph.cli.data.JsonRecords;
import dev.greph.internal.library.Version;
import dev.greph.internal.run.StopSignal;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpSchema.CacheScope;
import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Offers the tools through both of the SDK's servers. One speaks the versions of the protocol that begin with {@code
 * initialize}. The other speaks the modern ones, in which every request names its version.
 */
final class Protocols {
    static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());

    private static final String VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
    private static final String CANCELLATION = "cancellation";

    /** Turns off the SDK's validation. {@link Arguments} validates instead, with messages that say what the tool takes. */
    private static final JsonSchemaValidator NO_VALIDATION =
            (schema, value) -> JsonSchemaValidator.ValidationResponse.asValid("");

    private final Map<String, Tool> tools = new LinkedHashMap<>();
    private final ServedRoots workspace;
    private final McpStatelessServerHandler classic;
    private @Nullable McpRequestManager modern;

    /** Receives the handler that the SDK builds. {@link Connection} does all else that a transport would. */
    private static final class HandlerSlot implements McpStatelessServerTransport {
        private @Nullable McpStatelessServerHandler handler;

        @Override
        public void setMcpHandler(McpStatelessServerHandler built) {
            handler = built;
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }

        @Override
        public List<String> protocolVersions() {
            return List.of(
                    ProtocolVersions.MCP_2024_11_05,
                    ProtocolVersions.MCP_2025_03_26,
                    ProtocolVersions.MCP_2025_06_18,
                    ProtocolVersions.MCP_2025_11_25);
        }
    }

    Protocols(List<Tool> offered, ServedRoots workspace) {
        offered.forEach(tool -> tools.put(tool.name(), tool));
        this.workspace = workspace;
        classic = buildClassic();
    }

    /** Returns what is wrong with a request's parameters, or null. The SDK's own messages would name its Java classes. */
    @Nullable
    String faultOf(JSONRPCRequest request) {
        if (request.params() != null && !(request.params() instanceof Map)) {
            return "params must be an object";
        }
        Map<?, ?> params = request.params() instanceof Map<?, ?> given ? given : Map.of();
        for (String name : List.of("_meta", "arguments", "capabilities", "clientInfo")) {
            if (params.get(name) != null && !(params.get(name) instanceof Map)) {
                return name + " must be an object";
            }
        }
        if (request.method().equals("initialize")) {
            return faultOfInitialize(params);
        } else if (!request.method().equals("tools/call")) {
            return null;
        } else if (!(params.get("name") instanceof String name)) {
            return "tools/call needs the name of a tool";
        } else if (!tools.containsKey(name)) {
            return "there is no tool " + name + (name.equals(ApplyTool.NAME) ? " without --write" : "") + "; there are "
                    + String.join(", ", tools.keySet());
        }
        return null;
    }

    private static @Nullable String faultOfInitialize(Map<?, ?> params) {
        if (!(params.get("protocolVersion") instanceof String)) {
            return "initialize needs a protocolVersion";
        }
        try {
            JSON.convertValue(params, McpSchema.InitializeRequest.class);
            return null;
        } catch (IllegalArgumentException e) {
            return "the capabilities or the clientInfo of initialize do not have the protocol's form";
        }
    }

    /** Whether a request starts a session in a version that has JSON-RPC's batches. Later versions have dropped them. */
    static boolean enablesBatches(JSONRPCRequest request) {
        return request.params() instanceof Map<?, ?> params
                && params.get("protocolVersion") instanceof String version
                && List.of(ProtocolVersions.MCP_2024_11_05, ProtocolVersions.MCP_2025_03_26)
                        .contains(version);
    }

    /** Whether a request calls a tool that changes files. */
    boolean writes(JSONRPCRequest request) {
        Tool tool = request.params() instanceof Map<?, ?> params ? tools.get(params.get("name")) : null;
        return tool != null && tool.writes();
    }

    /** Handles a request on this thread, and returns the response. */
    @Nullable
    Object answer(JSONRPCRequest request, StopSignal cancellation) {
        McpTransportContext context = McpTransportContext.create(Map.of(CANCELLATION, cancellation));
        boolean namesVersion = request.params() instanceof Map<?, ?> params
                && params.get("_meta") instanceof Map<?, ?> meta
                && meta.containsKey(VERSION_KEY);
        if (!namesVersion) {
            var same =
                    new McpSchema.JSONRPCRequest(request.jsonrpc(), request.method(), request.id(), request.params());
            return classic.handleRequest(context, same).block();
        }
        McpTransportResponse response = modern().handle(context, request).block();
        if (response instanceof McpTransportResponse.Result result) {
            return result.response();
        } else if (response instanceof McpTransportResponse.Error error) {
            return error.response();
        }
        return response instanceof McpTransportResponse.Streaming stream
                ? stream.messages().blockLast()
                : null;
    }

    private String instructions() {
        return "Searches and rewrites the files in " + workspace.describeRoots()
                + ". Relative paths start from the first of"
                + " these directories. Prefer search_code to a regex for calls and declarations, and outline to reading a whole"
                + " file. An answer with a next_cursor has more: repeat the call with it as the cursor.";
    }

    private ToolResult call(Tool tool, @Nullable Map<String, Object> arguments, McpTransportContext context) {
        var cancellation = (StopSignal) Objects.requireNonNull(context.get(CANCELLATION));
        workspace.beginCall();
        try {
            return ToolResult.of(tool, arguments == null ? Map.of() : arguments, cancellation);
        } finally {
            workspace.endCall();
        }
    }

    /** Converts a tool's definition to the SDK's record type, which differs between its two servers. */
    private static <T> T describe(Tool tool, Class<T> type) {
        Map<String, Object> hints = JsonRecords.object(
                "readOnlyHint", !tool.writes(), "destructiveHint", tool.writes(), "openWorldHint", false);
        return JSON.convertValue(
                JsonRecords.object(
                        "name", tool.name(),
                        "description", tool.description(),
                        "inputSchema", ToolParameter.schemaOf(tool.parameters()),
                        "outputSchema", tool.output().json(),
                        "annotations", hints),
                type);
    }

    private McpStatelessServerHandler buildClassic() {
        var slot = new HandlerSlot();
        McpServer.StatelessAsyncSpecification server = McpServer.async(slot)
                .serverInfo("greph", Version.NUMBER)
                .instructions(instructions())
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(JSON)
                .jsonSchemaValidator(NO_VALIDATION);
        for (Tool tool : tools.values()) {
            server.toolCall(
                    describe(tool, McpSchema.Tool.class),
                    (context, request) -> Mono.fromSupplier(() -> {
                        ToolResult answer = call(tool, request.arguments(), context);
                        return new McpSchema.CallToolResult(
                                List.of(McpSchema.TextContent.builder(answer.text())
                                        .build()),
                                answer.isError(),
                                answer.data(),
                                null);
                    }));
        }
        server.build();
        return Objects.requireNonNull(slot.handler);
    }

    /** Returns the server for the modern protocol. Most clients never need it, so it is built on first use. */
    private synchronized McpRequestManager modern() {
        if (modern == null) {
            modern = io.modelcontextprotocol.modern.server.McpServer.builder()
                    .serverInfo(Implementation.builder("greph", Version.NUMBER).build())
                    .instructions(instructions())
                    .jsonMapper(JSON)
                    .feature(ToolsFeature.ofAsync(new ModernTools(), JSON, NO_VALIDATION, 0, CacheScope.PRIVATE))
                    .build();
        }
        return modern;
    }

    private final class ModernTools implements McpAsyncToolRepository {
        private final Map<String, McpAsyncTool> byName = new LinkedHashMap<>();

        ModernTools() {
            tools.forEach((name, tool) -> byName.put(
                    name,
                    McpAsyncTool.of(
                            describe(tool, io.modelcontextprotocol.modern.McpSchema.Tool.class),
                            (context, request) -> Mono.fromSupplier(() -> McpAsyncResponse.result(
                                    outcome(call(tool, request.arguments(), context.transportContext())))))));
        }

        private static CallToolOutcome outcome(ToolResult answer) {
            CallToolResult.Builder result = CallToolResult.builder()
                    .addContent(TextContent.builder(answer.text()).build())
                    .isError(answer.isError());
            return (answer.data() == null ? result : result.structuredContent(answer.data())).build();
        }

        @Override
        public Mono<ToolsPage> list(McpRequestContext context, @Nullable String cursor) {
            return Mono.just(ToolsPage.of(
                    byName.values().stream().map(McpAsyncTool::definition).toList()));
        }

        @Override
        public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
            return Mono.justOrEmpty(byName.get(name));
        }
    }
}
