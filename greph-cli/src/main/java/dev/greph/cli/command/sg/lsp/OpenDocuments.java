package dev.greph.cli.command.sg.lsp;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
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
    private final Supplier<Rules> loader;
    private final Map<String, Open> byUri = new LinkedHashMap<>();
    private Rules rules;

    private record Open(int version, SourceText source, Findings findings) {}

    /** The loader throws {@link QueryException} if the rules are broken. */
    OpenDocuments(LanguageClient client, Rules first, Supplier<Rules> loader) {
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

    /** Returns a document's findings, if they are of some version or a later one. */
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
        SourceLanguage language = rules.sourceLanguageOf(source.name()).orElse(null);
        var findings =
                new Findings(uri, source, language == null ? List.of() : matchesIn(Document.of(source, language)));
        Open before = byUri.put(uri, new Open(version, source, findings));
        if (language != null
                || (before != null && !before.findings.diagnostics().isEmpty())) {
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, findings.diagnostics(), version));
        }
    }

    private List<Match> matchesIn(Document document) {
        try {
            return document.hasTree() ? Search.rules(rules).over(document).list() : List.of();
        } catch (ParseLimitException | MatchLimitException e) {
            client.logMessage(new MessageParams(MessageType.Warning, document.name() + ": " + e.getMessage()));
            return List.of();
        }
    }
}
