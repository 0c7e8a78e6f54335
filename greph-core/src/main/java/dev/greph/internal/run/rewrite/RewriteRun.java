package dev.greph.internal.run.rewrite;

import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.edit.ImportKeeper;
import dev.greph.internal.code.edit.MatchReplacements;
import dev.greph.internal.code.edit.TextEdits;
import dev.greph.internal.code.edit.TextTemplate;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.match.MatchCursor;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Skip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns each file's matches into a change, for one run of a rewrite. All the run's threads share it. */
final class RewriteRun implements ResultVisitor {
    /** A change holds the file before and after, and may hold both decoded too. */
    private static final int BYTES_HELD = 4;

    private final RewriteRequest rewrite;
    private final ChangeSink visitor;
    private final @Nullable TextTemplate template;
    private final TemplateCheck templates;
    private final VersionControl versionControl;
    private final MatchReplacements replacements = new MatchReplacements();

    /** The real paths of the files that the visitor has had. It is used only within a turn. */
    private final Set<Path> delivered = new HashSet<>();

    /** Of the captures with a call in them that the template repeats, the one in the file whose name comes first. */
    private @Nullable Span repeatedCall;

    private volatile boolean ended;
    private volatile boolean hasEdits;

    RewriteRun(RewriteRequest rewrite, ChangeSink visitor) {
        this.rewrite = rewrite;
        this.visitor = visitor;
        TextTerm text = rewrite.search().query().text();
        template = rewrite.template() == null || text == null
                ? null
                : new TextTemplate(rewrite.template(), text.compiled.matcher());
        versionControl = new VersionControl(rewrite.search().files());
        templates = new TemplateCheck(!rewrite.forced());
    }

    /** Runs the rewrite. A template that is of no use is refused before any change is handed over. */
    RunReport run() throws IOException {
        RuleSet rules = rewrite.search().query().rules();
        for (CompiledRule rule : rules == null || rewrite.replacer() != null ? List.<CompiledRule>of() : rules.list()) {
            QueryException fault = templates.faultOf(rule).orElse(null);
            // One rule of a set does not hold back the fixes of the others.
            if (fault != null && rule.id.isEmpty()) {
                throw fault;
            }
        }
        Request.Builder search = rewrite.search().toBuilder();
        search.files = search.files.filtered(VersionControl::admits);
        RunReport report = Pipeline.run(search.build(), () -> this);
        if (!hasEdits) {
            templates.requireUsable();
        }
        return report.withWarnings(templates.warnings()).withWarnings(repeatedCallWarning());
    }

    private synchronized void noteRepeatedCall(Span capture) {
        if (repeatedCall == null
                || capture.source().name().compareTo(repeatedCall.source().name()) < 0) {
            repeatedCall = capture;
        }
    }

    private synchronized List<String> repeatedCallWarning() {
        return repeatedCall == null
                ? List.of()
                : List.of(
                        "the template repeats a capture that has a call in it, which will then be made more than once; the first is at "
                                + repeatedCall.source().name() + ":" + (repeatedCall.startLine() + 1));
    }

    @Override
    public boolean visit(VisitedFile file) throws IOException {
        Query query = rewrite.search().query();
        if (query.rules() != null && query.rules().list().isEmpty() && rewrite.replacer() == null) {
            SourceLanguage host = Objects.requireNonNull(file.language());
            templates.meet(host, query.rules().forFilesOf(host).rules());
        }
        Skip unjudged = query.conditions().hasRegions() ? firstUnjudgedMatch(file.source()) : null;
        if ((unjudged == null && !file.hasMatch()) || file.source().text().isBinary()) {
            return !ended;
        }
        if (Hit.codeOf(file.undecidedMatches()).stream().anyMatch(match -> match.rule.isEssential)) {
            // The scan reports the match that could not be decided.
            return !ended;
        }
        List<Hit> matches = unjudged == null ? file.matches() : List.of();
        FileChange change;
        Path real;
        try {
            real = file.entry().isRegularFile() ? file.entry().path().toRealPath() : null;
            if (real != null && versionControl.owns(real)) {
                return !ended;
            }
            change = plan(file, matches, unjudged);
        } catch (IOException e) {
            return problem(FileProblem.of(file.displayPath(), e), file.turn());
        }
        if (!change.edits().isEmpty() || !change.skipped().isEmpty()) {
            if (!change.edits().isEmpty()) {
                hasEdits = true;
            }
            int held = BYTES_HELD * Math.min(1 << 24, change.source().bytes().length);
            file.turn().deliver(held, () -> {
                // A second plan for a file may have been made from the result of its first.
                if (!ended && (real == null || delivered.add(real)) && !visitor.visit(change)) {
                    ended = true;
                }
            });
        }
        return !ended;
    }

    /** If a match cannot be told to lie in code, a comment or a string, its file is left alone. */
    private @Nullable Skip firstUnjudgedMatch(Source document) {
        Query query = rewrite.search().query();
        if (document.hasRegions() || query.text() == null) {
            return null;
        }
        TextMatcher matcher = query.text().compiled.matcher();
        return new MatchCursor(matcher, document.text().bytes(), query.spansLines()).next()
                ? new Skip(matcher.start(), matcher.end(), Skip.Reason.UNKNOWN_REGION)
                : null;
    }

    private FileChange plan(VisitedFile file, List<Hit> matches, @Nullable Skip unjudged) throws IOException {
        Source document = file.source();
        Map<Edit, Integer> edits = new LinkedHashMap<>();
        List<Skip> skips = unjudged == null ? List.of() : List.of(unjudged);
        if (rewrite.search().query().text() != null) {
            TextChecks checked = checkedTextEdits(document, matches);
            checked.edits.forEach(edit -> edits.put(edit, 1));
            skips = unjudged == null ? checked.skips : skips;
        } else {
            List<CodeReplacement> targets = targets(matches);
            CodeEdits planned = !targets.isEmpty()
                            && document.parsed.tree().grammar.facts.definition instanceof ImportKeeper imports
                            && targets.stream().allMatch(target -> target.tree() == document.parsed.tree())
                            && Hit.codeOf(matches).stream().anyMatch(match -> match.rule.dialect == Dialect.GREPH)
                    ? imports.planWithImports(targets, rewrite.forced())
                    : CodeEdits.plan(targets, rewrite.forced());
            planned.edits().forEach((edit, count) -> edits.put(withReturns(edit, document), count));
            planned.repeatedCalls().forEach(this::noteRepeatedCall);
            skips = planned.skips();
        }
        return FileChange.of(
                file.entry().path(),
                document.text(),
                file.content(),
                file.options().encoding().orElse(null),
                edits,
                skips);
    }

    private TextChecks checkedTextEdits(Source document, List<Hit> matches) {
        var checks = new TextChecks(
                document,
                matches.stream()
                        .map(match -> TextEdits.of(match.span(), replacementOf(match)))
                        .toList());
        if (!rewrite.forced()) {
            checks.keepCharactersWhole();
            if (rewrite.search().query().conditions().hasRegions()) {
                checks.keepRegions();
            }
        }
        checks.skips.sort(Comparator.comparingInt(Skip::start));
        return checks;
    }

    /** Code with lone carriage returns is parsed with line feeds for them. A file that has no others gets returns back. */
    private static Edit withReturns(Edit edit, Source document) {
        SourceText source = document.text();
        boolean usesReturns =
                document.parsed.tree().source.bytes() != source.bytes() && source.lineOf(source.bytes().length) == 0;
        return usesReturns
                ? new Edit(edit.start(), edit.end(), edit.replacement().replace('\n', '\r'))
                : edit;
    }

    private String replacementOf(Hit match) {
        TextTemplate parsed = template;
        if (parsed == null) {
            return replaced(match);
        }
        SourceText source = match.span().source();
        return Objects.requireNonNull(match.groups()).read(source, matcher -> parsed.expand(matcher, source.bytes()));
    }

    private String replaced(Hit match) {
        return Objects.requireNonNull(
                Objects.requireNonNull(rewrite.replacer()).apply(match), "the replacer returned null");
    }

    private List<CodeReplacement> targets(List<Hit> matches) {
        List<CodeReplacement> targets = new ArrayList<>();
        for (Hit match : matches) {
            FoundMatch found = Objects.requireNonNull(match.code());
            if (rewrite.replacer() != null) {
                targets.add(replacements.of(found, replaced(match)));
            } else if (found.rule.hasFix() && templates.admits(found)) {
                targets.add(replacements.of(found));
            }
        }
        return targets;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        turn.deliver(0, () -> visitor.problem(problem));
        return !ended;
    }
}
