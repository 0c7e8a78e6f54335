package dev.greph.cli.command.sg;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.serve.lsp.Analyzer;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.Edit;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Rules as ast-grep runs them, for {@code sg lsp}. A fix is its template as it stands. */
record ExactAnalyzer(SgArgs args, Invocation invocation) implements Analyzer {
    @Override
    public String name() {
        return "ast-grep";
    }

    @Override
    public RuleSet load(Consumer<String> faults) {
        try {
            return SgProjects.rules(SgProjects.require(args, invocation), args);
        } catch (SgException e) {
            throw new QueryException(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public boolean covers(Path project, Path file) {
        return true;
    }

    @Override
    public List<FoundMatch> matches(RuleSet rules, Source source, StopSignal stop, Consumer<FileProblem> problems) {
        return Hit.codeOf(Pipeline.matchesIn(Query.of(rules), Source.exactly(source.text(), source.language())));
    }

    @Override
    public List<TitledFix> fixes(RuleSet rules, Source source, FoundMatch match) {
        List<Edit> edits = match.fixes();
        return IntStream.range(0, edits.size())
                .mapToObj(i -> new TitledFix(titleOf(match.rule, i), List.of(edits.get(i))))
                .toList();
    }

    @Override
    public List<Edit> fixAll(RuleSet rules, Source source, List<FoundMatch> matches) {
        return Edit.disjoint(matches.stream()
                .flatMap(match -> match.fixes().stream().limit(1))
                .toList());
    }
}
