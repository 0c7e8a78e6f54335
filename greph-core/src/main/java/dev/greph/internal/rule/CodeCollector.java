package dev.greph.internal.rule;

import dev.greph.code.CodeMatch;
import dev.greph.code.CodeSearcher;
import dev.greph.code.ParseLimitException;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.internal.search.ResultStream;
import java.io.IOException;
import java.util.List;

/** Searches the files that one thread of a walk is given, for a stream of matches. */
public final class CodeCollector implements WalkVisitor {
    /** A match keeps its source and its tree, which together take about this much for each byte. */
    private static final int BYTES_HELD = 6;

    private final RuleSet rules;
    private final CodeSearcher searcher;
    private final ResultStream.Outlet<CodeMatch> outlet;

    public CodeCollector(RuleSet rules, ResultStream.Outlet<CodeMatch> outlet) {
        this.rules = rules;
        this.outlet = outlet;
        searcher = new CodeSearcher(rules);
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        String name = OsStrings.decode(entry.displayPath());
        if (!rules.appliesTo(name)) {
            return true;
        }
        SourceText source;
        List<CodeMatch> matches;
        try {
            source = SourceText.decode(name, entry.readAllBytes());
            matches = searcher.search(source, rules.languageOf(name).orElseThrow(), entry);
        } catch (IOException e) {
            return problem(FileProblem.of(entry.displayPath(), e), entry.turn());
        } catch (ParseLimitException e) {
            return problem(FileProblem.of(entry.displayPath(), new IOException(e.getMessage())), entry.turn());
        }
        if (!matches.isEmpty()) {
            outlet.results(
                    matches,
                    BYTES_HELD * Math.min(source.bytes().length, Integer.MAX_VALUE / (2 * BYTES_HELD)),
                    entry.turn());
        }
        return true;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        outlet.problem(problem, turn);
        return true;
    }

    @Override
    public void close() {
        searcher.close();
    }
}
