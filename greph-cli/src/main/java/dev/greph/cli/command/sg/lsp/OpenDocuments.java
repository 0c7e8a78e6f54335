package dev.greph.cli.command.sg.lsp;

import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.source.Source;
import dev.greph.text.MatchLimitException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** The rules, and the documents that the editor has open. It publishes diagnostics whenever either changes. */
final class OpenDocuments {
    private final LanguageClient client;
    private final Supplier<RuleSet> loader;
    private final Map<String, Open> byUri = new LinkedHashMap<>();
    private RuleSet rules;

    private record Open(int version, SourceText source, Findings findings) {}

    /** The loader throws {@link QueryException} if the rules are broken. */
    OpenDocuments(LanguageClient client, RuleSet first, Supplier<RuleSet> loader) {
        this.client = client;
        this.loader = loader;
        rules = first;
    }

    /** Reads the rules again. If they are broken, as they often are in the middle of an edit, the old ones stay. */
    void reload() {
        try {
            rules = loader.get();
            client.logMessage(
                    new MessageParams(MessageType.Info, "Loaded " + rules.list().size() + " rules"));
        } catch (QueryException e) {
            var message = new MessageParams(MessageType.Error, "Failed to load rules: " + e.getMessage());
            client.showMessage(message);
            client.logMessage(message);
        }
        new LinkedHashMap<>(byUri).forEach((uri, open) -> check(uri, open.version, open.source));
    }

    void open(String uri, Path file, int version, String text) {
        check(uri, version, sourceOf(OsStrings.of(file), text));
    }

    void change(String uri, int version, String text) {
        Open open = byUri.get(uri);
        if (open != null && version >= open.version) {
            check(uri, version, sourceOf(open.source.name(), text));
        }
    }

    void close(String uri) {
        byUri.remove(uri);
    }

    /** Returns a document's findings, unless they are older than the given version. */
    Optional<Findings> findingsIn(String uri, int version) {
        return Optional.ofNullable(byUri.get(uri))
                .filter(open -> open.version >= version)
                .map(Open::findings);
    }

    private static SourceText sourceOf(String name, String text) {
        return new SourceText(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A document in no known language is kept too, since a later {@code sgconfig.yml} may give it one. */
    private void check(String uri, int version, SourceText source) {
        SourceLanguage language = rules.languageOf(source.name()).orElse(null);
        var findings =
                new Findings(uri, source, language == null ? List.of() : matchesIn(Source.exactly(source, language)));
        Open before = byUri.put(uri, new Open(version, source, findings));
        if (language != null
                || (before != null && !before.findings.diagnostics().isEmpty())) {
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, findings.diagnostics(), version));
        }
    }

    private List<FoundMatch> matchesIn(Source document) {
        try {
            return document.parsed.hasTree() ? Hit.codeOf(Pipeline.matchesIn(Query.of(rules), document)) : List.of();
        } catch (ParseLimitException | MatchLimitException e) {
            client.logMessage(new MessageParams(MessageType.Warning, document.name() + ": " + e.getMessage()));
            return List.of();
        }
    }
}
