package dev.greph.rewrite;

import dev.greph.code.CodeMatch;
import dev.greph.code.CodeQuery;
import dev.greph.code.CodeSearcher;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.FileWalk;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.internal.rewrite.CodeEdits;
import dev.greph.internal.rewrite.DecodedFile;
import dev.greph.internal.rewrite.FixTargets;
import dev.greph.internal.rewrite.Skip;
import dev.greph.internal.rewrite.TextEdits;
import dev.greph.internal.rule.FoundMatch;
import dev.greph.text.MatchLimitException;
import dev.greph.text.PatternException;
import dev.greph.text.Replacement;
import dev.greph.text.TextMatcher;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plans changes. It keeps each file's encoding, byte order mark, line ends and missing final newline, and leaves binary
 * files alone. It is immutable and thread-safe.
 */
public final class Rewriter {
    private final @Nullable TextQuery query;
    private final Replacement replacement;
    private final RuleSet rules;
    private final boolean forced;
    private final @Nullable Charset encoding;

    private Rewriter(
            @Nullable TextQuery query,
            Replacement replacement,
            RuleSet rules,
            boolean forced,
            @Nullable Charset encoding) {
        this.query = query;
        this.replacement = replacement;
        this.rules = rules;
        this.forced = forced;
        this.encoding = encoding;
    }

    /**
     * Replaces every match of a regex with a {@link Replacement}.
     *
     * @throws PatternException if the template names a group that the regex lacks
     */
    public static Rewriter text(TextQuery query, String template) {
        Replacement replacement = Replacement.parse(OsStrings.encode(template));
        List<String> unknown = replacement.unknownReferences(query.matcher());
        if (!unknown.isEmpty()) {
            throw new PatternException("the pattern has no group $" + unknown.get(0)
                    + "; write ${1}x for a group before a letter, and $$ for a dollar");
        }
        return new Rewriter(query, replacement, RuleSet.of(), false, null);
    }

    /**
     * Applies the fixes of patterns or rules, also to matches within other matches. A match is skipped and reported if
     * its fix would drop code that the pattern does not mention, or add a syntax error.
     *
     * @throws QueryException if a pattern's template names a metavariable that the pattern lacks
     */
    public static Rewriter code(RuleSet rules) {
        for (CodeQuery each : rules.queries()) {
            if (each.id().isEmpty() && !each.unboundVariables().isEmpty()) {
                throw new QueryException("the pattern has no metavariable $"
                        + each.unboundVariables().iterator().next());
            }
        }
        return new Rewriter(null, Replacement.parse(new byte[0]), rules, false, null);
    }

    /** Returns a rewriter that also makes the edits that it would skip. */
    public Rewriter forced() {
        return new Rewriter(query, replacement, rules, true, encoding);
    }

    /** Returns a rewriter that reads and writes this encoding, where a file has no byte order mark. */
    public Rewriter withEncoding(Charset charset) {
        return new Rewriter(query, replacement, rules, forced, charset);
    }

    /** Plans the changes for all the files of a walk, in parallel. A file that several paths lead to is planned once. */
    public RewritePlan plan(FileWalk files) {
        List<FileChange> changes = new ArrayList<>();
        List<FileProblem> problems = new ArrayList<>();
        Set<Path> planned = new HashSet<>();
        try {
            files.run(() -> new WalkVisitor() {
                private final Planner planner = planner();

                @Override
                public boolean visit(WalkEntry entry) throws IOException {
                    try {
                        Optional<FileChange> change = planner.plan(entry);
                        if (change.isPresent()) {
                            Path real = entry.path().toRealPath();
                            entry.turn()
                                    .deliver(
                                            0,
                                            () -> change.filter(any -> planned.add(real))
                                                    .ifPresent(changes::add));
                        }
                        return true;
                    } catch (IOException e) {
                        return problem(FileProblem.of(entry.displayPath(), e), entry.turn());
                    }
                }

                @Override
                public boolean problem(FileProblem problem, Turn turn) throws IOException {
                    turn.deliver(0, () -> problems.add(problem));
                    return true;
                }

                @Override
                public void close() {
                    planner.close();
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new RewritePlan(changes, problems);
    }

    /** Returns a planner for callers that take one file at a time. Each thread needs its own. */
    public Planner planner() {
        return new Planner();
    }

    /** Plans one file after another. A plan is empty if nothing matches. */
    public final class Planner implements AutoCloseable {
        private final @Nullable TextMatcher matcher = query == null ? null : query.matcher();
        private final CodeSearcher searcher = new CodeSearcher(rules);

        private Planner() {}

        /** Reads and plans a file. */
        public Optional<FileChange> plan(WalkEntry file) throws IOException {
            String name = OsStrings.decode(file.displayPath());
            return matcher == null && !rules.appliesTo(name)
                    ? Optional.empty()
                    : plan(
                            file.path(),
                            name,
                            file.readAllBytes(),
                            rules.languageOf(name).orElse(null));
        }

        /**
         * Plans content that has been read already. Only a rewriter of code needs the language.
         *
         * @throws IOException if the result cannot be written in the file's encoding, or a limit was hit
         */
        public Optional<FileChange> plan(Path path, String name, byte[] content, @Nullable Language language)
                throws IOException {
            return plan(path, name, content, language, match -> true);
        }

        /** Plans only the matches that pass a test, which is asked about each in turn, nested ones included. */
        public Optional<FileChange> plan(
                Path path, String name, byte[] content, @Nullable Language language, Predicate<Span> chosen)
                throws IOException {
            var decoded = new DecodedFile(content, encoding);
            var source = new SourceText(name, decoded.text);
            Map<Edit, Integer> edits = new LinkedHashMap<>();
            List<Skip> skipped = List.of();

            try {
                if (source.isBinary()) {
                    return Optional.empty();
                } else if (matcher != null && query != null) {
                    for (Edit edit : TextEdits.of(decoded.text, matcher, query.spansLines(), replacement)) {
                        if (chosen.test(new Span(source, edit.start(), edit.end()))) {
                            edits.put(edit, 1);
                        }
                    }
                } else if (language != null) {
                    List<CodeMatch> matches = new ArrayList<>(searcher.search(source, language));
                    matches.removeIf(match -> !chosen.test(match.span()));
                    CodeEdits planned = CodeEdits.plan(
                            matches.stream()
                                    .filter(match -> match.query().hasFix())
                                    .map(match -> FixTargets.of((FoundMatch) match))
                                    .toList(),
                            forced);
                    edits.putAll(planned.edits());
                    skipped = planned.skips();
                }
            } catch (MatchLimitException | ParseLimitException e) {
                throw new IOException(e.getMessage(), e);
            }
            if (edits.isEmpty() && skipped.isEmpty()) {
                return Optional.empty();
            }
            decoded.checkEncodable(edits.keySet());
            return Optional.of(new FileChange(path, name, content, decoded, edits, skipped));
        }

        @Override
        public void close() {
            searcher.close();
        }
    }
}
