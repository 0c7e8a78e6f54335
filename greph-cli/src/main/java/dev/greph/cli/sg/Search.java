package dev.greph.cli.sg;

import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.Json;
import dev.greph.cli.print.SharedOutput;
import dev.greph.cli.review.Review;
import dev.greph.cli.sg.report.Format;
import dev.greph.code.CodeMatch;
import dev.greph.code.CodeSearcher;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.RuleSet;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.files.FileTypes;
import dev.greph.files.FileWalk;
import dev.greph.files.FileWalk.IgnoreSource;
import dev.greph.files.Globs;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What {@code run} and {@code scan} share: choosing and reading files, showing matches, and making fixes. */
final class Search {
    /** ast-grep passes over a file only if it exceeds both. */
    private static final int MAX_BYTES = 3_000_000;

    private static final int MAX_LINES = 200_000;

    // Changed only in the walk's order, one file at a time.
    int shown;
    int errors;
    private int applied;
    private boolean printed;
    private boolean failed;
    private @Nullable Review review;

    private final SgArgs args;
    private final Invocation invocation;
    private final RuleSet settings;
    private final Function<Language, RuleSet> rulesFor;
    private final Format format;
    private final SharedOutput output;
    private final boolean fixes;
    private final AtomicInteger scanned = new AtomicInteger();
    private final AtomicInteger skipped = new AtomicInteger();

    /**
     * Prepares a search.
     *
     * @param settings tells the language of each file; its queries, if it has any, limit which files are read
     * @param rulesFor gives the rules for the files of a language, or throws {@link QueryException}
     */
    Search(SgArgs args, Invocation invocation, RuleSet settings, Function<Language, RuleSet> rulesFor, Format usual) {
        this.args = args;
        this.invocation = invocation;
        this.settings = settings;
        this.rulesFor = rulesFor;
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
            new IndexUse("sg", invocation, output)
                    .run(
                            walk(),
                            args.inspect.equals("nothing") ? indexes -> indexes.plan(settings) : null,
                            Worker::new);
        }
    }

    private void searchInput() throws IOException {
        Language language = settings.queries().get(0).language();
        SourceText source;
        try {
            source = new SourceText("STDIN", invocation.in().stream().readAllBytes());
        } catch (IOException e) {
            throw SgException.cannotRead("standard input", e);
        }
        try (var searcher = new CodeSearcher(rulesFor.apply(language), invocation.workingDirectory())) {
            conclude(searcher.search(source, language), null, null);
        }
    }

    private FileWalk walk() {
        FileWalk.Builder walk = FileWalk.builder()
                .workingDirectory(invocation.workingDirectory())
                .environment(invocation.environment())
                .ignoreFileNames(List.of())
                .hidden(args.disobeyed.contains("hidden"))
                .obey(IgnoreSource.DOT_FILES, !args.disobeyed.contains("dot"))
                .obey(IgnoreSource.PARENTS, !args.disobeyed.contains("parent"))
                .obey(IgnoreSource.GIT_IGNORE, !args.disobeyed.contains("vcs"))
                .obey(IgnoreSource.GIT_EXCLUDE, Collections.disjoint(args.disobeyed, List.of("vcs", "exclude")))
                .obey(IgnoreSource.GIT_GLOBAL, Collections.disjoint(args.disobeyed, List.of("vcs", "global")))
                .followLinks(args.has("follow"))
                .globs(Globs.of(args.globs, List.of()))
                .threads(args.threads == 0 ? Runtime.getRuntime().availableProcessors() : args.threads);
        for (String path : args.operands) {
            walk.operand(path.equals("-") ? "./-" : path);
        }
        if (!settings.queries().isEmpty()) {
            walk.types(FileTypes.matching(settings.fileGlobs()));
        }
        return walk.build();
    }

    /** Shows or fixes one file's matches, in the walk's order. The text may have been rendered already. */
    private void conclude(List<CodeMatch> all, @Nullable Path file, @Nullable String rendered) throws IOException {
        List<CodeMatch> matches = all.subList(0, Math.min(all.size(), args.maxResults - shown));
        shown += matches.size();
        List<CodeMatch> unfixed = fixes
                ? matches.stream().filter(match -> !match.query().hasFix()).toList()
                : matches;
        errors += (int) unfixed.stream()
                .filter(match -> match.query().severity() == Severity.ERROR)
                .count();
        if (!unfixed.isEmpty()) {
            output.print(format.before(!printed)
                    + (rendered != null && unfixed.size() == all.size() ? rendered : format.render(unfixed)));
            printed = true;
        }
        if (unfixed.size() < matches.size()) {
            fix(matches.stream().filter(match -> match.query().hasFix()).toList(), file);
        }
    }

    private void fix(List<CodeMatch> matches, @Nullable Path file) throws IOException {
        SourceText source = matches.get(0).span().source();
        Map<Edit, CodeMatch> owners = new LinkedHashMap<>();
        matches.forEach(match -> owners.putIfAbsent(match.fixes().get(0), match));
        List<Edit> edits = Edit.disjoint(List.copyOf(owners.keySet()));
        edits = review == null
                ? edits
                : review.choose(
                        source,
                        edits,
                        edit -> Objects.requireNonNull(owners.get(edit)).message());
        for (CodeMatch match : edits.stream().map(owners::get).toList()) {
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

    private final class Worker implements WalkVisitor {
        private final Map<Language, Optional<CodeSearcher>> searchers = new EnumMap<>(Language.class);

        @Override
        public boolean visit(WalkEntry entry) throws IOException {
            String given = OsStrings.decode(entry.displayPath());
            String name = given.startsWith("./") ? given.substring(2) : given;
            Language language = settings.languageOf(name).orElse(null);
            CodeSearcher searcher = language == null
                    ? null
                    : searchers.computeIfAbsent(language, this::searcherFor).orElse(null);
            if (language == null || searcher == null) {
                return language == null
                        || language.isSupported()
                        || !entry.isExplicit()
                        || warn(entry, name + ": " + language + " is not supported");
            }
            scanned.incrementAndGet();
            if (args.inspect.equals("entity")) {
                entry.turn().deliver(0, () -> output.complain("sg: entity|file|" + name + ": language=" + language));
            }
            List<CodeMatch> matches;
            try {
                var source = new SourceText(name, entry.readAllBytes());
                byte[] bytes = source.bytes();
                if (!Json.isUtf8(bytes, 0, bytes.length)) {
                    return warn(entry, name + ": skipped, as it is not in UTF-8; greph -p searches it");
                } else if (bytes.length == 0
                        || (bytes.length > MAX_BYTES && source.lineOf(bytes.length - 1) >= MAX_LINES)) {
                    skipped.incrementAndGet();
                    return true;
                }
                matches = searcher.search(source, language, entry);
            } catch (IOException e) {
                return warn(entry, FileProblem.of(OsStrings.encode(name), e).message());
            } catch (ParseLimitException e) {
                return warn(entry, name + ": " + e.getMessage());
            }
            if (!matches.isEmpty()) {
                String rendered = fixes ? null : format.render(matches);
                int held =
                        8 * Math.min(MAX_BYTES, matches.get(0).span().source().bytes().length);
                Path file = entry.path();
                entry.turn().deliver(held, () -> conclude(matches, file, rendered));
                output.tick();
            }
            return shown < args.maxResults && (review == null || !review.hasQuit());
        }

        private Optional<CodeSearcher> searcherFor(Language language) {
            try {
                return Optional.of(new CodeSearcher(rulesFor.apply(language), invocation.workingDirectory()));
            } catch (QueryException notThisLanguage) {
                return Optional.empty();
            }
        }

        private boolean warn(WalkEntry entry, String message) throws IOException {
            skipped.incrementAndGet();
            entry.turn().deliver(0, () -> output.complain("Warning: " + message));
            return true;
        }

        @Override
        public boolean problem(FileProblem problem, Turn turn) throws IOException {
            if (!problem.isAboutIgnoreRules()) {
                turn.deliver(
                        0,
                        () -> output.complain("ERROR: " + problem.message()
                                + (problem.errno() > 0 ? " (os error " + problem.errno() + ")" : "")));
            }
            return true;
        }

        @Override
        public void close() {
            searchers.values().forEach(searcher -> searcher.ifPresent(CodeSearcher::close));
        }
    }
}
