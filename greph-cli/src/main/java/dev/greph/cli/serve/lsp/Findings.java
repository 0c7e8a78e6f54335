package dev.greph.cli.serve.lsp;

import dev.greph.code.Span;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.Label;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** What the rules have found in one version of a document, in the protocol's terms. */
final class Findings {

    private static final Comparator<Position> IN_ORDER =
            Comparator.comparingInt(Position::getLine).thenComparingInt(Position::getCharacter);

    private final String uri;
    private final Source source;
    private final RuleSet rules;
    private final Analyzer analyzer;
    private final Positions positions;
    private final List<ShownMatch> findings = new ArrayList<>();

    private record ShownMatch(FoundMatch match, Diagnostic diagnostic) {}

    /** The parts of a diagnostic that every client preserves. They identify a diagnostic that the client sends back. */
    private record Key(@Nullable Either<String, Integer> code, Range range) {
        static Key of(Diagnostic diagnostic) {
            return new Key(diagnostic.getCode(), diagnostic.getRange());
        }
    }

    Findings(String uri, Source source, RuleSet rules, Analyzer analyzer, List<FoundMatch> matches) {
        this.uri = uri;
        this.source = source;
        this.rules = rules;
        this.analyzer = analyzer;
        positions =
                new Positions(matches.isEmpty() ? new byte[0] : source.text().bytes());
        matches.forEach(match -> findings.add(new ShownMatch(match, diagnosticOf(match))));
    }

    private Diagnostic diagnosticOf(FoundMatch match) {
        CompiledRule rule = match.rule;
        List<Label> labels = match.labels();
        Span primary = labels.stream()
                .filter(Label::primary)
                .map(Label::span)
                .findFirst()
                .orElse(match.span());
        DiagnosticSeverity severity = switch (rule.severity) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
            case HINT, OFF -> DiagnosticSeverity.Hint;
        };
        String message = match.message();
        var diagnostic = new Diagnostic(
                rangeOf(primary), message.isEmpty() ? rule.id : message, severity, analyzer.name(), rule.id);
        Optional.ofNullable(rule.url)
                .ifPresent(url -> diagnostic.setCodeDescription(new DiagnosticCodeDescription(url)));
        List<DiagnosticRelatedInformation> related = labels.stream()
                .filter(label -> !label.message().isEmpty())
                .map(label ->
                        new DiagnosticRelatedInformation(new Location(uri, rangeOf(label.span())), label.message()))
                .toList();
        if (!related.isEmpty()) {
            diagnostic.setRelatedInformation(related);
        }
        return diagnostic;
    }

    private Range rangeOf(Span span) {
        return positions.range(span.start(), span.end());
    }

    List<Diagnostic> diagnostics() {
        return findings.stream().map(ShownMatch::diagnostic).toList();
    }

    static String fixAllKind(Analyzer analyzer) {
        return CodeActionKind.SourceFixAll + "." + analyzer.name();
    }

    /** Returns the diagnostics of the rules that need the compiler. */
    List<Diagnostic> typedDiagnostics() {
        return findings.stream()
                .filter(finding -> finding.match.rule.isTyped())
                .map(ShownMatch::diagnostic)
                .toList();
    }

    /** Returns the note of the first rule that has a finding at a position and has a note. */
    Optional<Hover> hover(Position place) {
        for (ShownMatch finding : findings) {
            Range range = finding.diagnostic.getRange();
            String note = finding.match.rule.note;
            if (note != null
                    && IN_ORDER.compare(range.getStart(), place) <= 0
                    && IN_ORDER.compare(place, range.getEnd()) <= 0) {
                return Optional.of(new Hover(new MarkupContent(MarkupKind.MARKDOWN, note), range));
            }
        }
        return Optional.empty();
    }

    /** Returns the quick fixes for those of the given diagnostics that are still current. */
    List<CodeAction> quickFixes(List<Diagnostic> asked) {
        Map<Key, FoundMatch> matches = new HashMap<>();
        findings.forEach(finding -> matches.putIfAbsent(Key.of(finding.diagnostic), finding.match));
        List<CodeAction> actions = new ArrayList<>();
        for (Diagnostic diagnostic : asked) {
            FoundMatch match = analyzer.name().equals(diagnostic.getSource()) ? matches.get(Key.of(diagnostic)) : null;
            if (match != null) {
                addFixes(match, actions);
            }
        }
        return actions;
    }

    private void addFixes(FoundMatch match, List<CodeAction> actions) {
        List<Analyzer.TitledFix> fixes = analyzer.fixes(rules, source, match);
        for (int i = 0; i < fixes.size(); i++) {
            var action = new CodeAction(fixes.get(i).title());
            action.setKind(CodeActionKind.QuickFix);
            action.setIsPreferred(i == 0);
            action.setEdit(editOf(fixes.get(i).edits()));
            actions.add(action);
        }
    }

    /** Returns one action that applies the first fix of every finding, skipping fixes that overlap an earlier one. */
    Optional<CodeAction> fixAll() {
        List<Edit> edits = findings.isEmpty()
                ? List.of()
                : analyzer.fixAll(
                        rules, source, findings.stream().map(ShownMatch::match).toList());
        var action = new CodeAction("Fix by " + analyzer.name());
        action.setKind(fixAllKind(analyzer));
        action.setEdit(editOf(edits));
        return edits.isEmpty() ? Optional.empty() : Optional.of(action);
    }

    private WorkspaceEdit editOf(List<Edit> edits) {
        return new WorkspaceEdit(Map.of(
                uri,
                edits.stream()
                        .map(edit -> new TextEdit(positions.range(edit.start(), edit.end()), edit.replacement()))
                        .toList()));
    }
}
