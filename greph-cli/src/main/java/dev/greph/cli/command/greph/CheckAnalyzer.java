package dev.greph.cli.command.greph;

import dev.greph.cli.serve.lsp.Analyzer;
import dev.greph.code.CustomLanguage;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.RuleSources;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.check.CheckRequest;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.Edit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Rules as {@code --check} runs them, for {@code greph --lsp}. A fix is the safe one, with its parentheses and imports. */
record CheckAnalyzer(CheckRequest check, RuleSources sources, List<CustomLanguage> languages) implements Analyzer {
    @Override
    public String name() {
        return "greph";
    }

    @Override
    public RuleSet load(Consumer<String> faults) {
        try {
            return sources.load(languages, fault -> faults.accept(String.valueOf(fault.getMessage())));
        } catch (IOException e) {
            throw new QueryException(RuleFlags.describe(e));
        }
    }

    @Override
    public boolean covers(Path project, Path file) {
        try {
            return check.reaches(project, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<FoundMatch> matches(RuleSet rules, Source source, StopSignal stop, Consumer<FileProblem> problems) {
        try {
            return Hit.codeOf(check.of(rules, source, stop).matches(problems));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<TitledFix> fixes(RuleSet rules, Source source, FoundMatch match) {
        List<Edit> edits = match.rule.hasFix() ? fixAll(rules, source, List.of(match)) : List.of();
        return edits.isEmpty() ? List.of() : List.of(new TitledFix(titleOf(match.rule, 0), edits));
    }

    @Override
    public List<Edit> fixAll(RuleSet rules, Source source, List<FoundMatch> matches) {
        Set<List<Object>> wanted =
                matches.stream().map(CheckAnalyzer::identityOf).collect(Collectors.toSet());
        Request search = check.of(rules, source, new StopSignal()).search();
        Query query = search.query()
                .with(Conditions.NONE.withFilter(
                        hit -> wanted.contains(identityOf(Objects.requireNonNull(hit.code())))));
        try {
            return Rewrites.plan(RewriteRequest.withFixes(search.withQuery(query))).changes().stream()
                    .flatMap(change -> change.edits().stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Object> identityOf(FoundMatch match) {
        return List.of(match.rule.id, match.span().start(), match.span().end());
    }
}
