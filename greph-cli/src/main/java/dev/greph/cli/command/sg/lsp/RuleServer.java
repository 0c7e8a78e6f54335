package dev.greph.cli.command.sg.lsp;

import com.google.gson.JsonObject;
import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.code.rule.RuleSet;
import java.io.BufferedInputStream;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WatchKind;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The protocol's methods. It implements none of LSP4J's interfaces, so that any other method is answered as unknown. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on the client's answers to what is only sent.
public final class RuleServer {
    private static final String APPLY_ALL_FIXES = "ast-grep.applyAllFixes";
    private static final int SECONDS_FOR_AN_ANSWER = 5;

    /** LSP4J logs each unknown method with a stack trace. The logger keeps its level only while something refers to it. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

    private final ExecutorService handler = Executors.newSingleThreadExecutor(RuleServer::daemon);
    private final CompletableFuture<@Nullable Void> ended = new CompletableFuture<>();
    private final Launcher<LanguageClient> launcher;
    private final LanguageClient client;
    private final OpenDocuments documents;

    /** The newest version received of each document. Older versions that are still queued are skipped. */
    private final Map<String, Integer> newest = new ConcurrentHashMap<>();

    private boolean hasFolders;

    private RuleServer(Invocation invocation, RuleSet first, Supplier<RuleSet> loader, ExecutorService reader) {
        launcher = new LSPLauncher.Builder<LanguageClient>()
                .setLocalService(this)
                .setRemoteInterface(LanguageClient.class)
                .setInput(new BufferedInputStream(invocation.in().stream()))
                .setOutput(invocation.out().stream())
                .setExecutorService(reader)
                .create();
        client = launcher.getRemoteProxy();
        documents = new OpenDocuments(client, first, loader);
    }

    /**
     * Serves until the editor says {@code exit} or closes standard input.
     *
     * @param first the rules until the loader has given others
     * @param loader reads the project again, or throws {@link dev.greph.code.QueryException}
     */
    public static void serve(Invocation invocation, RuleSet first, Supplier<RuleSet> loader) {
        LIBRARY_LOG.setLevel(Level.OFF);
        ExecutorService reader = Executors.newSingleThreadExecutor(RuleServer::daemon);
        var server = new RuleServer(invocation, first, loader, reader);
        try {
            server.launcher.startListening();
            // The reader is a single thread, so this task runs once it has reached the end of the input.
            reader.execute(server::exit);
            server.ended.join();
        } finally {
            reader.shutdownNow();
            server.handler.shutdownNow();
        }
    }

    private static Thread daemon(Runnable task) {
        var thread = new Thread(task, "sg-lsp");
        thread.setDaemon(true);
        return thread;
    }

    private void handle(Runnable task) {
        handler.execute(() -> {
            try {
                task.run();
            } catch (RuntimeException | StackOverflowError e) {
                client.logMessage(new MessageParams(MessageType.Error, "internal error: " + e));
            }
        });
    }

    private <T> CompletableFuture<@Nullable T> answer(Supplier<Optional<T>> task) {
        return CompletableFuture.supplyAsync(() -> task.get().orElse(null), handler);
    }

    @JsonRequest("initialize")
    public CompletableFuture<@Nullable InitializeResult> initialize(InitializeParams params) {
        return answer(() -> {
            Optional<ClientCapabilities> theirs = Optional.ofNullable(params.getCapabilities());
            hasFolders = theirs.map(ClientCapabilities::getWorkspace)
                    .map(WorkspaceClientCapabilities::getWorkspaceFolders)
                    .orElse(false);
            var ours = new ServerCapabilities();
            ours.setTextDocumentSync(TextDocumentSyncKind.Full);
            ours.setHoverProvider(true);
            ours.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(APPLY_ALL_FIXES)));
            var actions =
                    new CodeActionOptions(List.of(CodeActionKind.QuickFix + "." + Findings.SOURCE, Findings.FIX_ALL));
            actions.setResolveProvider(true);
            boolean knowsKinds = theirs.map(ClientCapabilities::getTextDocument)
                    .map(TextDocumentClientCapabilities::getCodeAction)
                    .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                    .isPresent();
            ours.setCodeActionProvider(knowsKinds ? Either.forRight(actions) : Either.forLeft(true));
            return Optional.of(new InitializeResult(ours, new ServerInfo("ast-grep language server")));
        });
    }

    @JsonNotification("initialized")
    public void initialized(InitializedParams params) {
        handle(() -> {
            documents.reload();
            var watcher = new FileSystemWatcher(
                    Either.forLeft("**/*.{yml,yaml}"), WatchKind.Create | WatchKind.Change | WatchKind.Delete);
            var options = new DidChangeWatchedFilesRegistrationOptions(List.of(watcher));
            // A client that refuses to watch files still gets diagnostics, and the rules are reloaded whenever it
            // saves them.
            client.registerCapability(new RegistrationParams(
                    List.of(new Registration("ast-grep-config-watcher", "workspace/didChangeWatchedFiles", options))));
        });
    }

    @JsonNotification("workspace/didChangeWatchedFiles")
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        handle(documents::reload);
    }

    /** Reloads changed rules. Some editors, such as Neovim on Linux, do not watch files, but all report a save. */
    @JsonNotification("textDocument/didSave")
    public void didSave(DidSaveTextDocumentParams params) {
        if (params.getTextDocument().getUri().matches(".*\\.ya?ml")) {
            handle(documents::reload);
        }
    }

    @JsonNotification("textDocument/didOpen")
    public void didOpen(DidOpenTextDocumentParams params) {
        var document = params.getTextDocument();
        handle(() -> pathOf(document.getUri())
                .filter(this::isInWorkspace)
                .ifPresent(file -> documents.open(document.getUri(), file, document.getVersion(), document.getText())));
    }

    private static Optional<Path> pathOf(String uri) {
        try {
            // Some editors leave brackets and the like unescaped, which java.net.URI refuses.
            String escaped = uri.replace("[", "%5B").replace("]", "%5D").replace(" ", "%20");
            return uri.startsWith("file:")
                    ? Optional.of(Path.of(URI.create(URI.create(escaped).toASCIIString())))
                    : Optional.empty();
        } catch (IllegalArgumentException | FileSystemNotFoundException e) {
            return Optional.empty();
        }
    }

    /** Whether a file is in the workspace. One outside it, such as a library's source, is not checked against the rules. */
    private boolean isInWorkspace(Path file) {
        List<WorkspaceFolder> folders = hasFolders
                ? client.workspaceFolders()
                        .completeOnTimeout(List.of(), SECONDS_FOR_AN_ANSWER, TimeUnit.SECONDS)
                        .exceptionally(refusal -> List.of())
                        .join()
                : null;
        return folders == null
                || folders.isEmpty()
                || folders.stream()
                        .anyMatch(folder ->
                                pathOf(folder.getUri()).filter(file::startsWith).isPresent());
    }

    @JsonNotification("textDocument/didChange")
    public void didChange(DidChangeTextDocumentParams params) {
        String uri = params.getTextDocument().getUri();
        int version = params.getTextDocument().getVersion();
        newest.merge(uri, version, Math::max);
        handle(() -> {
            var changes = params.getContentChanges();
            if (!changes.isEmpty() && version >= newest.getOrDefault(uri, version)) {
                documents.change(uri, version, changes.get(changes.size() - 1).getText());
            }
        });
    }

    @JsonNotification("textDocument/didClose")
    public void didClose(DidCloseTextDocumentParams params) {
        newest.remove(params.getTextDocument().getUri());
        handle(() -> documents.close(params.getTextDocument().getUri()));
    }

    /** Returns the findings of a document, unless a newer text is waiting, to which their edits would not apply. */
    private Optional<Findings> findingsIn(String uri) {
        return documents.findingsIn(uri, newest.getOrDefault(uri, Integer.MIN_VALUE));
    }

    @JsonRequest("textDocument/hover")
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return answer(() -> findingsIn(params.getTextDocument().getUri())
                .flatMap(findings -> findings.hover(params.getPosition())));
    }

    @JsonRequest("textDocument/codeAction")
    public CompletableFuture<@Nullable List<CodeAction>> codeAction(CodeActionParams params) {
        return answer(() -> findingsIn(params.getTextDocument().getUri()).flatMap(findings -> {
            List<String> only = params.getContext().getOnly();
            List<Diagnostic> diagnostics = params.getContext().getDiagnostics();
            if (only != null && only.contains(CodeActionKind.SourceFixAll)) {
                return findings.fixAll().map(List::of);
            }
            return diagnostics.isEmpty() ? Optional.empty() : Optional.of(findings.quickFixes(diagnostics));
        }));
    }

    /** Returns the action unchanged, since actions are sent with their edits already filled in. */
    @JsonRequest("codeAction/resolve")
    public CompletableFuture<CodeAction> resolve(CodeAction action) {
        return CompletableFuture.completedFuture(action);
    }

    @JsonRequest("workspace/executeCommand")
    public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        return answer(() -> {
            List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
            if (params.getCommand().equals(APPLY_ALL_FIXES)
                    && !arguments.isEmpty()
                    && arguments.get(0) instanceof JsonObject document
                    && document.has("uri")) {
                findingsIn(document.get("uri").getAsString())
                        .flatMap(Findings::fixAll)
                        .ifPresent(action -> client.applyEdit(new ApplyWorkspaceEditParams(action.getEdit())));
            }
            return Optional.empty();
        });
    }

    @JsonRequest("shutdown")
    public CompletableFuture<@Nullable Object> shutdown() {
        return answer(Optional::empty);
    }

    /** Ends the server once it has answered what came before. */
    @JsonNotification("exit")
    public void exit() {
        if (!ended.isDone()) {
            handle(() -> ended.complete(null));
        }
    }
}
