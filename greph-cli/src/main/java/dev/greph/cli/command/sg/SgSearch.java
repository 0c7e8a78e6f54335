package dev.greph.cli.command.sg;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rewrite;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.SearchVisitor;
import dev.greph.SearchedFile;
import dev.greph.cli.command.sg.report.Format;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.SharedOutput;
import dev.greph.cli.review.Review;
import dev.greph.code.ParseLimitException;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.FileTypes;
import dev.greph.files.Scope;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What {@code run} and {@code scan} share: choosing and reading files, showing matches, and making fixes. */
final class SgSearch {
    // Changed only in the walk's order, one file at a time.
    int shown;
    int errors;
    private int applied;
    private boolean printed;
    private boolean failed;
    private @Nullable Review review;

    private final SgArgs args;
    private final Invocation invocation;
    private final Rules rules;
    private final Format format;
    private final SharedOutput output;
    private final boolean fixes;
    private final AtomicInteger scanned = new AtomicInteger();
    private final AtomicInteger skipped = new AtomicInteger();

    SgSearch(SgArgs args, Invocation invocation, Rules rules, Format usual) {
        this.args = args;
        this.invocation = invocation;
        this.rules = rules;
        format = args.has("files-with-matches") ? Format.names(args.ink(invocation)) : usual;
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
            indexUse.explain((args.inspect.equals("nothing") ? indexUse.enable(search()) : search()).run(Visitor::new));
        }
    }

    private void searchInput() throws IOException {
        SourceLanguage language = rules.list().get(0).sourceLanguage();
        SourceText source = SgFiles.standardInput(invocation);
        List<Match> matches = search().over(Document.of(source, language)).list();
        complain(fixes ? regroupings(matches) : List.of());
        conclude(matches, null, null);
    }

    /** Returns a warning for each fix that changes how code is grouped. ast-grep makes those fixes in silence. */
    private static List<String> regroupings(List<Match> matches) {
        try {
            return Rewrite.regrouping(matches).stream()
                    .map(match -> "Warning: " + match.document().name() + ":" + match.lineNumber()
                            + ": the rewrite changes how code is grouped; greph -p keeps the grouping")
                    .toList();
        } catch (ParseLimitException e) {
            return List.of("Warning: " + matches.get(0).document().name() + ": the rewrite was not checked: "
                    + e.getMessage());
        }
    }

    private void complain(List<String> warnings) throws IOException {
        for (String warning : warnings) {
            output.complain(warning);
        }
    }

    private Search search() {
        // ast-grep searches a file whatever bytes it holds.
        return Search.rules(rules)
                .under(scope())
                .options(SearchOptions.defaults().withBinary(SearchOptions.Binary.TEXT));
    }

    private Scope scope() {
        Scope scope = SgFiles.scope(args, invocation);
        return rules.list().isEmpty()
                ? scope
                : scope.withTypes(FileTypes.matching(rules.fileGlobs()).toGlobs());
    }

    /** Shows or fixes one file's matches, in the walk's order. The text may have been rendered already. */
    private void conclude(List<Match> all, @Nullable Path file, @Nullable String rendered) throws IOException {
        List<Match> matches = all.subList(0, Math.min(all.size(), args.maxResults - shown));
        shown += matches.size();
        List<Match> unfixed =
                fixes ? matches.stream().filter(match -> !match.rule().hasFix()).toList() : matches;
        errors += (int) unfixed.stream()
                .filter(match -> match.rule().severity() == Severity.ERROR)
                .count();
        if (!unfixed.isEmpty()) {
            output.print(format.before(!printed)
                    + (rendered != null && unfixed.size() == all.size() ? rendered : format.render(unfixed)));
            printed = true;
        }
        if (unfixed.size() < matches.size()) {
            fix(matches.stream().filter(match -> match.rule().hasFix()).toList(), file);
        }
    }

    private void fix(List<Match> matches, @Nullable Path file) throws IOException {
        SourceText source = matches.get(0).span().source();
        Map<Edit, Match> owners = new LinkedHashMap<>();
        matches.forEach(match -> owners.putIfAbsent(match.fixes().get(0), match));
        List<Edit> edits = Edit.disjoint(List.copyOf(owners.keySet()));
        edits = review == null
                ? edits
                : review.choose(
                        source,
                        edits,
                        edit -> Objects.requireNonNull(owners.get(edit)).message());
        for (Match match : edits.stream().map(owners::get).toList()) {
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
            FileChange.of(file, source, edits).apply();
            applied += edits.size();
        } catch (IOException e) {
            failed = true;
            output.complain("Error: cannot rewrite "
                    + FileProblem.of(OsStrings.encode(source.name()), e).message());
        }
    }

    private final class Visitor implements SearchVisitor {
        private static final int BYTES_PER_MATCH = 256;

        @Override
        public boolean visit(SearchedFile file) throws IOException {
            WalkEntry entry = file.entry();
            String name = withoutDot(file.name());
            SourceLanguage language = file.sourceLanguage().orElseThrow();
            scanned.incrementAndGet();
            if (args.inspect.equals("entity")) {
                entry.turn().deliver(0, () -> output.complain("sg: entity|file|" + name + ": language=" + language));
            }
            List<Match> matches;
            try {
                var source = new SourceText(name, entry.readAllBytes());
                if (!source.isUtf8()) {
                    return warn(file.turn(), name + ": skipped, as it is not in UTF-8; greph -p searches it");
                } else if (SgFiles.isPassedOver(source)) {
                    skipped.incrementAndGet();
                    return true;
                }
                matches = file.matches(source);
            } catch (IOException e) {
                return warn(
                        file.turn(), FileProblem.of(OsStrings.encode(name), e).message());
            } catch (ParseLimitException e) {
                return warn(file.turn(), name + ": " + e.getMessage());
            }
            if (!matches.isEmpty()) {
                if (fixes) {
                    List<String> warnings = regroupings(matches);
                    entry.turn().deliver(0, () -> complain(warnings));
                }
                String rendered = fixes ? null : format.render(matches);
                // What waits for its turn is the tree, the matches and their text, which can be far longer than the
                // file.
                long waiting = 8L * matches.get(0).span().source().bytes().length
                        + (long) BYTES_PER_MATCH * matches.size()
                        + (rendered == null ? 0 : rendered.length());
                int held = (int) Math.min(waiting, 8 * SgFiles.MAX_BYTES);
                Path path = entry.path();
                entry.turn().deliver(held, () -> conclude(matches, path, rendered));
                output.tick();
            }
            return shown < args.maxResults && (review == null || !review.hasQuit());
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
