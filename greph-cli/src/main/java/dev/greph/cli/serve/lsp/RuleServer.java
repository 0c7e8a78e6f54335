package dev.greph.cli.serve.lsp;

import com.google.gson.JsonObject;
import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.code.rule.RuleSet;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CodeActionParams;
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
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The protocol's methods. It implements none of LSP4J's interfaces, so that any other method is answered as unknown. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on the client's answers to what is only sent.
public final class RuleServer {
    private static final int SECONDS_FOR_AN_ANSWER = 5;

    /** LSP4J logs each unknown method with a stack trace. The logger keeps its level only while something refers to it. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

    private final ExecutorService handler = Executors.newSingleThreadExecutor(RuleServer::daemon);
    private final ExecutorService compilerThread = Executors.newSingleThreadExecutor(RuleServer::daemon);
    private final CompletableFuture<Integer> ended = new CompletableFuture<>();
    private final Launcher<LanguageClient> launcher;
    private final LanguageClient client;
    private final OpenDocuments documents;

    /** The newest version received of each document. Older versions that are still queued are skipped. */
    private final Map<String, Integer> newest = new ConcurrentHashMap<>();

    private final Analyzer analyzer;
    private final String applyAllFixes;
    private final Path workingDirectory;
    private boolean hasFolders;

    /**
     * The state is updated when a message arrives, not when it is handled, so that it is already correct for the next
     * message.
     */
    private volatile State state = State.NEW;

    private enum State {
        NEW,
        RUNNING,
        SHUT_DOWN
    }

    private RuleServer(Invocation invocation, RuleSet first, Analyzer analyzer, ExecutorService reader) {
        launcher = new LSPLauncher.Builder<LanguageClient>()
                .setLocalService(this)
                .setRemoteInterface(LanguageClient.class)
                .setInput(new BufferedInputStream(invocation.in().stream()))
                .setOutput(invocation.out().stream())
                .setExecutorService(reader)
                .wrapMessages(next -> next instanceof RemoteEndpoint ? message -> admit(message, next) : next)
                .create();
        client = launcher.getRemoteProxy();
        this.analyzer = analyzer;
        applyAllFixes = analyzer.name() + ".applyAllFixes";
        workingDirectory = invocation.workingDirectory();
        documents = new OpenDocuments(client, first, analyzer, handler, compilerThread);
    }

    /**
     * Serves until the editor says {@code exit} or closes standard input, and returns the exit status.
     *
     * @param first the rules until the analyzer has loaded others
     */
    public static int serve(Invocation invocation, RuleSet first, Analyzer analyzer) {
        LIBRARY_LOG.setLevel(Level.OFF);
        ExecutorService reader = Executors.newSingleThreadExecutor(RuleServer::daemon);
        var server = new RuleServer(invocation, first, analyzer, reader);
        try {
            server.launcher.startListening();
            // This task runs on the reader's thread, and so only after the input has ended.
            reader.execute(() -> server.end(0));
            return server.ended.join();
        } finally {
            reader.shutdownNow();
            server.compilerThread.shutdownNow();
            server.handler.shutdownNow();
        }
    }

    private static Thread daemon(Runnable task) {
        var thread = new Thread(task, "greph-lsp");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Queues a notification's handler. The protocol requires dropping notifications that come before {@code initialize}
     * or after {@code shutdown}.
     */
    private void handle(Runnable task) {
        if (state != State.RUNNING) {
            return;
        }
        handler.execute(() -> {
            try {
                task.run();
            } catch (RuntimeException | StackOverflowError e) {
                client.logMessage(new MessageParams(MessageType.Error, "internal error: " + e));
            }
        });
    }

    /**
     * Passes an incoming message on, unless it is a request that the state does not allow or that lacks a parameter. LSP4J
     * answers the exception with an error. It would answer a missing parameter with a stack trace.
     */
    private void admit(Message message, MessageConsumer next) {
        if (message instanceof RequestMessage request) {
            String method = request.getMethod();
            boolean initializes = "initialize".equals(method);
            if (state == State.SHUT_DOWN) {
                throw refusal(request, ResponseErrorCode.InvalidRequest, "the server has been shut down");
            } else if (state == State.NEW && !initializes) {
                throw refusal(request, ResponseErrorCode.ServerNotInitialized, "the server is not initialized");
            } else if (state == State.RUNNING && initializes) {
                throw refusal(request, ResponseErrorCode.InvalidRequest, "the server is initialized already");
            } else if (method.startsWith("$/")) {
                throw refusal(request, ResponseErrorCode.MethodNotFound, "Unsupported request method: " + method);
            } else if (request.getParams() == null && (initializes || method.startsWith("textDocument/"))) {
                throw refusal(request, ResponseErrorCode.InvalidParams, method + " needs parameters");
            } else if (request.getParams() instanceof HoverParams || request.getParams() instanceof CodeActionParams) {
                new ReflectiveMessageValidator().consume(request);
            }
        }
        next.consume(message);
    }

    private static MessageIssueException refusal(RequestMessage request, ResponseErrorCode code, String text) {
        return new MessageIssueException(request, new MessageIssue(text, code.getValue()));
    }

    private <T> CompletableFuture<@Nullable T> answer(Supplier<Optional<T>> task) {
        return CompletableFuture.supplyAsync(() -> task.get().orElse(null), handler);
    }

    /** Answers from a document's findings, unless a newer text is waiting, to which their edits would not apply. */
    private <T> CompletableFuture<@Nullable T> answerFrom(String uri, Function<Findings, Optional<T>> task) {
        return CompletableFuture.supplyAsync(
                        () -> documents.findingsIn(uri, newest.getOrDefault(uri, Integer.MIN_VALUE)), handler)
                .thenCompose(pending ->
                        pending.thenApply(findings -> findings.flatMap(task).orElse(null)));
    }

    @JsonRequest("initialize")
    public CompletableFuture<@Nullable InitializeResult> initialize(InitializeParams params) {
        state = State.RUNNING;
        return answer(() -> {
            Optional<ClientCapabilities> theirs = Optional.ofNullable(params.getCapabilities());
            hasFolders = theirs.map(ClientCapabilities::getWorkspace)
                    .map(WorkspaceClientCapabilities::getWorkspaceFolders)
                    .orElse(false);
            var ours = new ServerCapabilities();
            ours.setTextDocumentSync(TextDocumentSyncKind.Full);
            ours.setHoverProvider(true);
            ours.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(applyAllFixes)));
            var actions = new CodeActionOptions(
                    List.of(CodeActionKind.QuickFix + "." + analyzer.name(), Findings.fixAllKind(analyzer)));
            actions.setResolveProvider(true);
            boolean knowsKinds = theirs.map(ClientCapabilities::getTextDocument)
                    .map(TextDocumentClientCapabilities::getCodeAction)
                    .map(CodeActionCapabilities::getCodeActionLiteralSupport)
                    .isPresent();
            ours.setCodeActionProvider(knowsKinds ? Either.forRight(actions) : Either.forLeft(true));
            return Optional.of(new InitializeResult(ours, new ServerInfo(analyzer.name() + " language server")));
        });
    }

    @JsonNotification("initialized")
    public void initialized(InitializedParams params) {
        handle(() -> {
            documents.reload();
            var watcher = new FileSystemWatcher(
                    Either.forLeft("**/*.{yml,yaml}"), WatchKind.Create | WatchKind.Change | WatchKind.Delete);
            var options = new DidChangeWatchedFilesRegistrationOptions(List.of(watcher));
            // If the client refuses to watch files, it still gets diagnostics,
            // and the rules are reloaded whenever it saves them.
            client.registerCapability(new RegistrationParams(List.of(new Registration(
                    analyzer.name() + "-config-watcher", "workspace/didChangeWatchedFiles", options))));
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
                .flatMap(this::withinProject)
                .ifPresent(
                        file -> documents.check(document.getUri(), file, document.getVersion(), document.getText())));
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

    /**
     * Returns a file's path as the project spells it, so that globs match when the editor came through a link. A file
     * that the user only visits, such as a library's, is not checked with the project's rules.
     */
    private Optional<Path> withinProject(Path opened) {
        List<WorkspaceFolder> named = hasFolders
                ? client.workspaceFolders()
                        .completeOnTimeout(List.of(), SECONDS_FOR_AN_ANSWER, TimeUnit.SECONDS)
                        .exceptionally(refusal -> List.of())
                        .join()
                : null;
        List<Path> directories = Stream.ofNullable(named)
                .flatMap(List::stream)
                .flatMap(directory -> pathOf(directory.getUri()).stream())
                .map(RuleServer::realPathOf)
                .toList();
        Path project = documents.projectRoot().orElse(workingDirectory);
        Path realProject = realPathOf(project);
        Path file = realPathOf(opened);
        if (!directories.isEmpty() && directories.stream().noneMatch(file::startsWith)) {
            return Optional.empty();
        } else if (!file.startsWith(realProject)) {
            return directories.isEmpty() ? Optional.empty() : Optional.of(file);
        }
        return analyzer.covers(realProject, file)
                ? Optional.of(project.resolve(realProject.relativize(file)))
                : Optional.empty();
    }

    /** A document that is not saved yet has no file, and perhaps no directory. */
    private static Path realPathOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notSaved) {
            Path parent = path.getParent();
            return parent == null ? path : realPathOf(parent).resolve(path.getFileName());
        }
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

    @JsonRequest("textDocument/hover")
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return answerFrom(params.getTextDocument().getUri(), findings -> findings.hover(params.getPosition()));
    }

    @JsonRequest("textDocument/codeAction")
    public CompletableFuture<@Nullable List<CodeAction>> codeAction(CodeActionParams params) {
        return answerFrom(params.getTextDocument().getUri(), findings -> {
            List<String> only = params.getContext().getOnly();
            List<CodeAction> actions = new ArrayList<>();
            if (only == null || asksFor(only, CodeActionKind.QuickFix + "." + analyzer.name())) {
                actions.addAll(findings.quickFixes(params.getContext().getDiagnostics()));
            }
            if (only != null && asksFor(only, Findings.fixAllKind(analyzer))) {
                findings.fixAll().ifPresent(actions::add);
            }
            return actions.isEmpty()
                            && (only != null
                                    || params.getContext().getDiagnostics().isEmpty())
                    ? Optional.empty()
                    : Optional.of(actions);
        });
    }

    /** Kinds form a hierarchy, so {@code source} and {@code source.fixAll} both ask for {@code source.fixAll.greph}. */
    private static boolean asksFor(List<String> only, String kind) {
        return only.stream().anyMatch(each -> (kind + ".").startsWith(each + "."));
    }

    /** Returns the action unchanged, since actions are sent with their edits already filled in. */
    @JsonRequest("codeAction/resolve")
    public CompletableFuture<CodeAction> resolve(CodeAction action) {
        return CompletableFuture.completedFuture(action);
    }

    @JsonRequest("workspace/executeCommand")
    public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
        String uri = params.getCommand().equals(applyAllFixes)
                        && !arguments.isEmpty()
                        && arguments.get(0) instanceof JsonObject document
                        && document.has("uri")
                ? document.get("uri").getAsString()
                : "";
        return answerFrom(uri, findings -> {
            findings.fixAll().ifPresent(action -> client.applyEdit(new ApplyWorkspaceEditParams(action.getEdit())));
            return Optional.empty();
        });
    }

    @JsonRequest("shutdown")
    public CompletableFuture<@Nullable Object> shutdown() {
        state = State.SHUT_DOWN;
        return answer(Optional::empty);
    }

    /** The protocol asks for the status 1 if no {@code shutdown} has come first. */
    @JsonNotification("exit")
    public void exit() {
        end(state == State.SHUT_DOWN ? 0 : 1);
    }

    /** Ends the server once it has handled what came before. */
    private void end(int status) {
        if (!ended.isDone()) {
            handler.execute(() -> ended.complete(status));
        }
    }
}
