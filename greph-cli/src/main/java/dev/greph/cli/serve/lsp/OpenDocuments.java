package dev.greph.cli.serve.lsp;

import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.source.Source;
import dev.greph.text.MatchLimitException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The rules, and the documents that the editor has open. It publishes diagnostics whenever either changes: those of the
 * syntactic rules at once, and all of them again when the compiler has resolved the types. Only the handler's thread
 * calls it.
 */
final class OpenDocuments {
    private final LanguageClient client;
    private final Analyzer analyzer;
    private final Executor handler;
    private final Executor compilerThread;
    private final Map<String, Open> byUri = new LinkedHashMap<>();
    private RuleSet rules;

    /** One version of a document. */
    private static final class Open {
        final Path file;
        final int version;
        final String text;
        final StopSignal outdated = new StopSignal();

        /**
         * The findings of all rules. The result is empty if a later version of the document arrived before they were
         * ready.
         */
        final CompletableFuture<Optional<Findings>> complete = new CompletableFuture<>();

        /**
         * The currently shown diagnostics of the rules that need types. Until the compiler has finished, they are those
         * of an earlier version.
         */
        List<Diagnostic> typed = List.of();

        boolean isPublished;

        Open(Path file, int version, String text) {
            this.file = file;
            this.version = version;
            this.text = text;
        }

        void abandon() {
            outdated.cancel();
            complete.complete(Optional.empty());
        }
    }

    OpenDocuments(LanguageClient client, RuleSet first, Analyzer analyzer, Executor handler, Executor compilerThread) {
        this.client = client;
        this.analyzer = analyzer;
        this.handler = handler;
        this.compilerThread = compilerThread;
        rules = first;
    }

    /** Returns the directory of the project's configuration, if there is one. */
    Optional<Path> projectRoot() {
        return Optional.ofNullable(rules.project().settings().root());
    }

    /** Reads the rules again. If none can be used, as is common in the middle of an edit, the old ones stay. */
    void reload() {
        try {
            rules = analyzer.load(fault -> complain("A rule is left out: " + fault));
            client.logMessage(
                    new MessageParams(MessageType.Info, "Loaded " + rules.list().size() + " rules"));
        } catch (QueryException e) {
            complain("Failed to load rules: " + e.getMessage());
        }
        new LinkedHashMap<>(byUri).forEach((uri, open) -> check(uri, open.file, open.version, open.text));
    }

    private void complain(String text) {
        var message = new MessageParams(MessageType.Error, text);
        client.showMessage(message);
        client.logMessage(message);
    }

    void change(String uri, int version, String text) {
        Open open = byUri.get(uri);
        if (open != null && version >= open.version) {
            check(uri, open.file, version, text);
        }
    }

    void close(String uri) {
        Open open = byUri.remove(uri);
        if (open != null) {
            open.abandon();
            if (open.isPublished) {
                client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
            }
        }
    }

    /** Returns a document's findings once they are complete, provided that they are for the given version or a later one. */
    CompletableFuture<Optional<Findings>> findingsIn(String uri, int version) {
        Open open = byUri.get(uri);
        return open == null || open.version < version
                ? CompletableFuture.completedFuture(Optional.empty())
                : open.complete;
    }

    /**
     * Checks a version of a document. A document in an unknown language is kept too, since a later configuration may
     * assign it a language.
     */
    void check(String uri, Path file, int version, String text) {
        var open = new Open(file, version, text);
        Open before = byUri.put(uri, open);
        if (before != null) {
            before.abandon();
            open.isPublished = before.isPublished;
            open.typed = before.typed.isEmpty() ? List.of() : new LineShift(before.text, text).apply(before.typed);
        }
        RuleSet all = rules;
        var bytes = new SourceText(OsStrings.of(file), text.getBytes(StandardCharsets.UTF_8));
        SourceLanguage language = all.languageOf(bytes.name()).orElse(null);
        var source = new Source(new ParsedSource(bytes, language, true), bytes.bytes(), file);
        if (language == null || all.forFilesOf(language).rules().stream().noneMatch(rule -> rule.isTyped())) {
            finish(uri, open, find(uri, open, source, all), language != null);
            return;
        }
        publish(
                uri,
                open,
                Stream.concat(
                                find(uri, open, source, all.withoutTypedRules()).diagnostics().stream(),
                                open.typed.stream())
                        .toList());
        compilerThread.execute(() -> {
            try {
                Findings findings = findWithTypes(uri, open, source, all);
                handler.execute(() -> finish(uri, open, findings, true));
            } catch (CancellationException | RejectedExecutionException outdatedOrEnded) {
                open.abandon();
            } catch (RuntimeException e) {
                open.abandon();
                client.logMessage(new MessageParams(MessageType.Error, "internal error: " + e));
            }
        });
    }

    /** A rule that names an unknown type fails only when it runs. It is then reported, and left out until the next reload. */
    private Findings findWithTypes(String uri, Open open, Source source, RuleSet all) {
        try {
            return find(uri, open, source, all);
        } catch (QueryException someRuleFailed) {
            List<CompiledRule> usable = new ArrayList<>();
            for (CompiledRule rule : all.list()) {
                try {
                    find(uri, open, source, all.withRules(List.of(rule)));
                    usable.add(rule);
                } catch (QueryException e) {
                    complain("A rule is left out: " + e.getMessage());
                }
            }
            RuleSet rest = all.withRules(usable);
            handler.execute(() -> rules = rules.equals(all) ? rest : rules);
            return find(uri, open, source, rest);
        }
    }

    private Findings find(String uri, Open open, Source source, RuleSet chosen) {
        List<FoundMatch> matches = List.of();
        try {
            if (source.parsed.hasTree()) {
                matches = analyzer.matches(chosen, source, open.outdated, problem -> warn(problem.message()));
            }
        } catch (ParseLimitException | MatchLimitException | UncheckedIOException e) {
            warn(source.name() + ": " + e.getMessage());
        }
        return new Findings(uri, source, chosen, analyzer, matches);
    }

    private void warn(String text) {
        client.logMessage(new MessageParams(MessageType.Warning, text));
    }

    private void finish(String uri, Open open, Findings findings, boolean hasLanguage) {
        if (!open.outdated.isCancelled()) {
            open.typed = findings.typedDiagnostics();
            if (hasLanguage || open.isPublished) {
                publish(uri, open, findings.diagnostics());
            }
            open.complete.complete(Optional.of(findings));
        }
    }

    private void publish(String uri, Open open, List<Diagnostic> diagnostics) {
        open.isPublished = true;
        client.publishDiagnostics(new PublishDiagnosticsParams(uri, diagnostics, open.version));
    }
}
