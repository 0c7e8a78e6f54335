package released;

import dev.greph.Greph;
import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.RuleSet;
import dev.greph.files.FileWalk;
import dev.greph.index.IndexCache;
import dev.greph.index.IndexPlan;
import dev.greph.index.IndexStats;
import dev.greph.index.Indexes;
import dev.greph.index.Progress;
import dev.greph.rewrite.Rewriter;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextQuery;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Uses the package {@code index}. */
final class IndexCalls {
    /** An index trusts a file only once the clock has moved on from its last change. */
    private static final long SETTLING_MILLIS = 100;

    private final Program out;

    IndexCalls(Program out) {
        this.out = out;
    }

    private static List<Object> describe(IndexStats stats) {
        return Program.all(
                stats.root(),
                stats.files(),
                stats.changedFiles(),
                stats.sourceBytes(),
                stats.hasSyntax(),
                stats.textBytes() > 0,
                stats.syntaxBytes() > 0,
                stats.written().getEpochSecond() > 0);
    }

    private static List<Object> describe(IndexPlan plan) {
        return Program.all(
                plan.filesSkipped(), plan.filesSearched(), plan.notes().size(), plan.warnings());
    }

    void run() throws Exception {
        Path tree = out.write("tree/A.java", "class A { int a = needle(1); }\n").getParent();
        out.write("tree/B.java", "class B { int b = straw(2); }\n");
        out.write("tree/sub/c.txt", "hay\n");
        Thread.sleep(SETTLING_MILLIS);
        Indexes indexes = Indexes.in(out.root.resolve("indexes"));
        out.show(
                "folders",
                () -> Program.all(
                        indexes.folder(),
                        Indexes.ofUser(Map.of("HOME", "/home/a")).folder(),
                        Indexes.ofUser().folder().isAbsolute()));
        out.show("no index", () -> indexes.stats(tree));
        out.show("build", () -> describe(indexes.build(tree, Progress.NONE)));
        out.show("with syntax", () -> describe(indexes.buildWithSyntax(tree, (done, total) -> {})));
        out.show(
                "roots",
                () -> Program.all(
                        indexes.rootOf(tree.resolve("sub")), indexes.rootOf(out.root), indexes.roots(warning -> {})));
        TextQuery query = TextQuery.literal("needle");
        SearchOptions plain = SearchOptions.defaults();
        for (SearchOptions options : List.of(plain, plain.withInverted(true), plain.withFullSummaries(true))) {
            out.show("text", () -> {
                IndexPlan plan = indexes.plan(query, options);
                return Program.all(
                        Program.drain(Greph.search(query, FileWalk.of(tree).using(plan), options, problem -> {})),
                        describe(plan));
            });
        }
        RuleSet rules = RuleSet.of(CodeQuery.builder(Language.JAVA)
                .pattern("needle($A)")
                .rewrite("pin($A)")
                .build());
        out.show("code", () -> {
            IndexPlan plan = indexes.plan(rules);
            return Program.all(
                    Program.drain(Greph.search(rules, FileWalk.of(tree).using(plan), problem -> {})), describe(plan));
        });
        out.show("rewrite", () -> {
            IndexPlan plan = indexes.plan(rules);
            return Program.all(
                    Rewriter.code(rules)
                            .plan(FileWalk.of(tree).using(plan))
                            .changes()
                            .size(),
                    describe(plan));
        });
        try (IndexCache cache = IndexCache.open()) {
            out.show("cache", () -> {
                IndexPlan plan = indexes.with(cache).plan(query, plain);
                return Program.all(
                        Program.drain(Greph.search(query, FileWalk.of(tree).using(plan), plain, problem -> {}))
                                .size(),
                        describe(plan));
            });
        }
        out.write("tree/sub/c.txt", "needle\n");
        Thread.sleep(SETTLING_MILLIS);
        out.show("stale", () -> describe(indexes.stats(tree)));
        out.show("refresh", () -> describe(indexes.refresh(tree, Progress.NONE)));
        out.show("drop", () -> Program.all(indexes.drop(tree), indexes.rootOf(tree)));
    }
}
