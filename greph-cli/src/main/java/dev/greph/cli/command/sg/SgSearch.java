package dev.greph.cli.command.sg;

import dev.greph.cli.command.sg.report.MatchFormat;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.SharedOutput;
import dev.greph.cli.review.Review;
import dev.greph.code.ParseLimitException;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.files.io.FileAccess;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.run.rewrite.Regroupings;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What {@code run} and {@code scan} share: choosing and reading files, showing matches, and making fixes. */
final class SgSearch {
    // The number of matches shown so far.
    // Only the thread whose file is next in the output changes it, so it needs no lock.
    int shown;
    int errors;
    private int applied;
    private boolean printed;
    private boolean failed;
    private @Nullable Review review;

    private final SgArgs args;
    private final Invocation invocation;
    private final RuleSet rules;
    private final MatchFormat format;
    private final SharedOutput output;
    private final boolean fixes;
    private final AtomicInteger scanned = new AtomicInteger();
    private final AtomicInteger skipped = new AtomicInteger();

    SgSearch(SgArgs args, Invocation invocation, RuleSet rules, MatchFormat usual) {
        this.args = args;
        this.invocation = invocation;
        this.rules = rules;
        format = args.has("files-with-matches") ? MatchFormat.names(args.painter(invocation)) : usual;
        fixes = (args.has("update-all") || args.has("interactive")) && args.json.isEmpty() && args.format.isEmpty();
        output = new SharedOutput(invocation, invocation.out().isTerminal(), new byte[0]);
    }

    /** Runs the search, and returns false if a file could not be changed. */
    boolean run() throws IOException {
        try {
            if (args.has("stdin")) {
                searchInput();
            } else {
                searchFiles();
            }
            output.print(format.end(!printed));
            if (applied > 0) {
                output.complain("Applied " + applied + " changes");
            }
            if (!args.inspect.equals("nothing")) {
                output.complain("sg: summary|file: scannedFileCount=" + scanned + ",skippedFileCount=" + skipped);
            }
            return !failed;
        } finally {
            output.flush();
        }
    }

    private void searchFiles() throws IOException {
        try (Review opened = args.has("interactive") && !args.has("update-all") ? Review.open(invocation) : null) {
            review = opened;
            // The counts of --inspect include the files that an index would leave out.
            var indexUse = new IndexUse("sg", invocation, output);
            Request.Builder request = search();
            if (args.inspect.equals("nothing")) {
                indexUse.enable(request);
            }
            indexUse.explain(Pipeline.run(request.build(), MatchVisitor::new));
        }
    }

    private void searchInput() throws IOException {
        SourceLanguage language = rules.list().get(0).language;
        SourceText source = SgFiles.standardInput(invocation);
        List<FoundMatch> matches =
                Hit.codeOf(Pipeline.matchesIn(search().build(), Source.exactly(source, language), new ArrayList<>()));
        complain(fixes ? regroupings(matches) : List.of());
        conclude(matches, null);
    }

    /** Returns a warning for each fix that changes operator grouping. ast-grep applies such fixes without a warning. */
    private static List<String> regroupings(List<FoundMatch> matches) {
        try {
            return Regroupings.among(matches).stream()
                    .map(match -> "Warning: " + match.span().source().name() + ":"
                            + (match.span().startLine() + 1)
                            + ": the rewrite changes how code is grouped; greph -p keeps the grouping")
                    .toList();
        } catch (ParseLimitException e) {
            return List.of("Warning: " + matches.get(0).span().source().name() + ": the rewrite was not checked: "
                    + e.getMessage());
        }
    }

    private void complain(List<String> warnings) throws IOException {
        for (String warning : warnings) {
            output.complain(warning);
        }
    }

    private Request.Builder search() {
        var request = new Request.Builder(Query.of(rules));
        WalkRequest files = SgFiles.files(args, invocation);
        request.files = rules.list().isEmpty() ? files : SgFiles.named(files, rules.fileGlobs());
        // ast-grep searches a file whatever bytes it holds.
        request.options = ReadOptions.of(SearchOptions.defaults().withBinary(SearchOptions.Binary.TEXT));
        return request;
    }

    /** Shows or fixes one file's matches, in the walk's order. */
    private void conclude(List<FoundMatch> all, @Nullable Path file) throws IOException {
        List<FoundMatch> matches = all.subList(0, Math.min(all.size(), args.maxResults - shown));
        shown += matches.size();
        List<FoundMatch> unfixed =
                fixes ? matches.stream().filter(match -> !match.rule.hasFix()).toList() : matches;
        if (!unfixed.isEmpty()) {
            print(format.renderBytes(unfixed), errorsAmong(unfixed));
        }
        if (unfixed.size() < matches.size()) {
            fix(matches.stream().filter(match -> match.rule.hasFix()).toList(), file);
        }
    }

    private void print(byte[] rendered, int moreErrors) throws IOException {
        errors += moreErrors;
        output.print(format.before(!printed));
        output.write(rendered, rendered.length, false);
        printed = true;
    }

    private static int errorsAmong(List<FoundMatch> matches) {
        int count = 0;
        for (FoundMatch match : matches) {
            count += match.rule.severity == Severity.ERROR ? 1 : 0;
        }
        return count;
    }

    private void fix(List<FoundMatch> matches, @Nullable Path file) throws IOException {
        SourceText source = matches.get(0).span().source();
        Map<Edit, FoundMatch> owners = new LinkedHashMap<>();
        matches.forEach(match -> owners.putIfAbsent(match.fixes().get(0), match));
        List<Edit> edits = Edit.disjoint(List.copyOf(owners.keySet()));
        edits = review == null
                ? edits
                : review.choose(
                        source,
                        edits,
                        edit -> Objects.requireNonNull(owners.get(edit)).message());
        for (FoundMatch match : edits.stream().map(owners::get).toList()) {
            if (match.hasUnmentionedCode()) {
                output.complain(
                        "Warning: " + source.name() + ":" + (match.span().startLine() + 1)
                                + ": the rewrite drops code that the pattern does not mention");
            }
        }
        if (file == null) {
            output.print(OsStrings.decode(Edit.applyAll(source.bytes(), edits)) + "\n");
            applied += edits.size();
            return;
        }
        try {
            FileChange change = FileChange.of(file, source, edits);
            if (FileAccess.hasOtherLinks(file)) {
                // ast-grep writes in place, so every hard link to the file gets the new content.
                Files.write(file, change.result());
            } else {
                change.apply();
            }
            applied += edits.size();
        } catch (IOException e) {
            failed = true;
            output.complain(
                    "Error: cannot rewrite " + FileProblem.of(source.name(), e).message());
        }
    }

    private final class MatchVisitor implements ResultVisitor {
        private static final int BYTES_PER_MATCH = 256;

        @Override
        public boolean visit(VisitedFile file) throws IOException {
            WalkEntry entry = file.entry();
            String name = withoutDot(file.name());
            SourceLanguage language = file.language();
            scanned.incrementAndGet();
            if (args.inspect.equals("entity")) {
                entry.turn().deliver(0, () -> output.complain("sg: entity|file|" + name + ": language=" + language));
            }
            List<FoundMatch> matches;
            try {
                var source = new SourceText(name, entry.readAllBytes());
                if (!source.isUtf8()) {
                    return warn(file.turn(), name + ": skipped, as it is not in UTF-8; greph -p searches it");
                } else if (SgFiles.isPassedOver(source)) {
                    skipped.incrementAndGet();
                    return true;
                }
                matches = Hit.codeOf(file.matches(source));
            } catch (IOException e) {
                return warn(file.turn(), FileProblem.of(name, e).message());
            } catch (ParseLimitException e) {
                return warn(file.turn(), name + ": " + e.getMessage());
            }
            if (!keepsMatches()) {
                for (int from = 0, count; from < matches.size(); from += count) {
                    count = Math.min(matches.size() - from, format.matchesAtOnce());
                    show(matches.subList(from, from + count), entry.turn());
                }
            } else if (!matches.isEmpty()) {
                if (fixes) {
                    List<String> warnings = regroupings(matches);
                    entry.turn().deliver(0, () -> complain(warnings));
                }
                // Estimate the memory that the tree and the matches hold until this file's turn.
                long waiting =
                        8L * matches.get(0).span().source().bytes().length + (long) BYTES_PER_MATCH * matches.size();
                int held = (int) Math.min(waiting, 8 * SgFiles.MAX_BYTES);
                Path path = entry.path();
                entry.turn().deliver(held, () -> conclude(matches, path));
            }
            output.tick();
            return shown < args.maxResults && (review == null || !review.hasQuit());
        }

        /** Fixes and a limit on the results are applied in the file's turn. Otherwise only the text waits for that. */
        @Override
        public boolean keepsMatches() {
            return fixes || args.maxResults != Integer.MAX_VALUE;
        }

        private void show(List<FoundMatch> matches, Turn turn) throws IOException {
            byte[] rendered = format.renderBytes(matches);
            int count = matches.size();
            int moreErrors = errorsAmong(matches);
            turn.deliver(rendered.length, () -> {
                shown += count;
                print(rendered, moreErrors);
            });
        }

        private static String withoutDot(String name) {
            return name.startsWith("./") ? name.substring(2) : name;
        }

        private boolean warn(Turn turn, String message) throws IOException {
            skipped.incrementAndGet();
            turn.deliver(0, () -> output.complain("Warning: " + message));
            return true;
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            if (problem.kind() == FileProblem.Kind.UNSUPPORTED_LANGUAGE) {
                return warn(turn, withoutDot(problem.message()));
            } else if (!problem.isAboutIgnoreRules() && !problem.isAboutLanguage()) {
                turn.deliver(0, () -> output.complain(SgFiles.describe(problem)));
            }
            return true;
        }
    }
}
