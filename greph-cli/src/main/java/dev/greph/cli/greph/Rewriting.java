package dev.greph.cli.greph;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.Controls;
import dev.greph.cli.print.Palette;
import dev.greph.cli.review.Review;
import dev.greph.code.Language;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Rewriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code --rewrite}: plans files in parallel, and shows, reviews or applies their changes one at a time, in order. */
final class Rewriting {
    private final Run run;
    private final GrephArgs args;
    private final Criteria criteria;
    private final @Nullable Rewriter forText;
    private @Nullable Review review;
    private final Set<Path> concluded = new HashSet<>();
    private long replacements;
    private long files;

    Rewriting(Run run, Criteria criteria) {
        this.run = run;
        this.criteria = criteria;
        args = run.args;
        forText = args.codePattern == null
                ? configured(Rewriter.text(criteria.query, Objects.requireNonNull(args.rewrite)))
                : null;
        if (args.writes && run.paths.contains("-")) {
            throw new UsageException("--write needs files, and not standard input");
        } else if (args.language != null) {
            Rewriter.code(criteria.rulesFor(args.language).orElseThrow());
        }
    }

    private Rewriter configured(Rewriter plain) {
        Rewriter rewriter = args.forced ? plain.forced() : plain;
        return args.encoding == null ? rewriter : rewriter.withEncoding(args.encoding);
    }

    int run() throws IOException {
        try (Review opened = args.interactive ? Review.open(run.invocation) : null) {
            review = opened;
            run.search(criteria.planner(), Worker::new);
        }
        if ((args.writes || args.interactive) && !args.quiet) {
            run.output.print(counted(replacements, "replacement") + " in " + counted(files, "file") + "\n");
            run.output.flush();
        }
        return run.status();
    }

    private static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code git apply} takes no path that is absolute, goes up, or leads through a link. */
    private String nameInDiff(String name, @Nullable Path real) {
        Path here = run.invocation.workingDirectory();
        return real != null && real.startsWith(here)
                ? OsStrings.of(here.relativize(real)).replace(File.separatorChar, '/')
                : name;
    }

    /** Takes the file's real path, or null for standard input. */
    private void conclude(FileChange planned, @Nullable Path real) throws IOException {
        // Its second plan may have been made from the result of its first.
        if (real != null && !concluded.add(real)) {
            return;
        }
        for (String skipped : planned.skipped()) {
            run.say(skipped + "; skipped, unless you add --force");
        }
        FileChange change = review == null
                ? planned
                : planned.keeping(review.choose(planned.source(), planned.edits(), edit -> ""));
        if (change.edits().isEmpty()) {
            return;
        }
        run.matched = true;
        String name = change.source().name();
        if (args.writes || args.interactive) {
            try {
                change.apply();
            } catch (IOException e) {
                run.note(FileProblem.of(OsStrings.encode(name), e));
                return;
            }
        }
        replacements += change.replacements();
        files++;
        String shown = run.layout.showsControls ? Controls.shown(name) : name;
        if (!args.quiet) {
            run.output.print(
                    switch (args.report) {
                        case COUNT -> shown + ":" + change.replacements() + "\n";
                        case MATCHING_FILES -> shown + (args.nulAfterPath ? "\0" : "\n");
                        default -> args.writes || args.interactive ? "" : styled(change.diff(nameInDiff(name, real)));
                    });
        }
    }

    private String styled(String text) {
        if (run.layout.palette == null && !run.layout.showsControls) {
            return text;
        }
        var shown = new StringBuilder();
        for (String line : text.lines().toList()) {
            String style = line.startsWith("--- ") || line.startsWith("+++ ")
                    ? "1"
                    : line.startsWith("@@") ? "36" : line.startsWith("-") ? "31" : line.startsWith("+") ? "32" : "";
            String safe = Controls.shown(line);
            shown.append(
                            style.isEmpty() || run.layout.palette == null
                                    ? safe
                                    : "\033[" + style + "m" + safe + Palette.RESET)
                    .append('\n');
        }
        return shown.toString();
    }

    private final class Worker implements WalkVisitor {
        private final Criteria.Judge judge = criteria.new Judge();
        private final Map<Optional<Language>, Rewriter.Planner> planners = new HashMap<>();

        @Override
        public boolean visit(WalkEntry entry) throws IOException {
            String name = OsStrings.decode(entry.isStandardInput() ? TextWorker.STANDARD_INPUT : entry.displayPath());
            Optional<Language> language = criteria.languageOf(name, entry.isExplicit());
            if (forText == null && language.flatMap(criteria::rulesFor).isEmpty()) {
                return !criteria.lacksLanguage(name, entry) || problem(Criteria.missingLanguage(name), entry.turn());
            }
            Rewriter.Planner planner = planners.computeIfAbsent(
                    forText == null ? language : Optional.empty(),
                    key -> (forText != null
                                    ? forText
                                    : configured(Rewriter.code(
                                            key.flatMap(criteria::rulesFor).orElseThrow())))
                            .planner());
            FileChange change;
            Path real;
            try {
                byte[] content =
                        entry.isStandardInput() ? run.invocation.in().stream().readAllBytes() : entry.readAllBytes();
                Optional<FileChange> planned = planner.plan(
                        entry.path(), name, content, language.orElse(null), new Choice(language.orElse(null)));
                if (planned.isEmpty()) {
                    return true;
                }
                change = planned.get();
                real = entry.isRegularFile() ? entry.path().toRealPath() : null;
            } catch (IOException e) {
                return problem(FileProblem.of(OsStrings.encode(name), e), entry.turn());
            }
            entry.turn().deliver(4 * Math.min(1 << 24, change.source().bytes().length), () -> conclude(change, real));
            return review == null || !review.hasQuit();
        }

        /** Applies the filters and {@code -m} to the matches of one file. */
        private final class Choice implements Predicate<Span> {
            private final @Nullable Language language;
            private boolean begun;
            private long left = args.maxCount;

            Choice(@Nullable Language language) {
                this.language = language;
            }

            @Override
            public boolean test(Span match) {
                if (!begun && !judge.begin(match.source(), language)) {
                    left = 0;
                }
                begun = true;
                boolean chosen = left > 0 && judge.accepts(match.start());
                left -= chosen ? 1 : 0;
                return chosen;
            }
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            return run.report(problem, turn);
        }

        @Override
        public void close() {
            planners.values().forEach(Rewriter.Planner::close);
        }
    }
}
