package dev.greph.cli.greph;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.Controls;
import dev.greph.cli.print.Palette;
import dev.greph.cli.review.Review;
import dev.greph.code.Language;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Rewriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code --rewrite}: plans files in parallel, and shows, reviews or applies their changes one at a time, in order. */
final class Rewriting {
    private final Run run;
    private final GrephArgs args;
    private final Criteria criteria;
    private final @Nullable Rewriter forText;
    private @Nullable Review review;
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

    private void conclude(FileChange planned) throws IOException {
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
        String text = switch (args.report) {
            case COUNT -> name + ":" + change.replacements() + "\n";
            case MATCHING_FILES -> name + (args.nulAfterPath ? "\0" : "\n");
            default -> args.writes || args.interactive ? "" : change.diff();
        };
        run.output.print(
                args.quiet ? "" : run.layout.palette == null && !run.layout.showsControls ? text : forTerminal(text));
    }

    private String forTerminal(String text) {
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
                return true;
            }
            Rewriter.Planner planner = planners.computeIfAbsent(
                    forText == null ? language : Optional.empty(),
                    key -> (forText != null
                                    ? forText
                                    : configured(Rewriter.code(
                                            key.flatMap(criteria::rulesFor).orElseThrow())))
                            .planner());
            FileChange change;
            try {
                byte[] content =
                        entry.isStandardInput() ? run.invocation.in().stream().readAllBytes() : entry.readAllBytes();
                Optional<FileChange> planned = planner.plan(entry.path(), name, content, language.orElse(null));
                if (planned.isEmpty()) {
                    return true;
                }
                change = filtered(planned.get(), language.orElse(null));
            } catch (IOException e) {
                return problem(FileProblem.of(OsStrings.encode(name), e), entry.turn());
            }
            entry.turn().deliver(4 * Math.min(1 << 24, change.source().bytes().length), () -> conclude(change));
            return review == null || !review.hasQuit();
        }

        private FileChange filtered(FileChange change, @Nullable Language language) throws IOException {
            if (!args.filtersMatches() && args.maxCount == Long.MAX_VALUE) {
                return change;
            }
            boolean admitted = judge.begin(change.source(), language);
            return change.keeping(change.edits().stream()
                    .filter(edit -> admitted && judge.accepts(edit.start()))
                    .limit(args.maxCount)
                    .toList());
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
