package dev.greph.rewrite;

import dev.greph.Document;
import dev.greph.Rewrite;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileWalk;
import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import dev.greph.internal.released.SearchAccess;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plans changes. It keeps each file's encoding, byte order mark, line ends and missing final newline, and leaves binary
 * files alone. It is immutable and thread-safe.
 *
 * @deprecated Use {@link Search#rewrite(String)} and {@link Search#fix()}.
 */
@Deprecated
public final class Rewriter {
    private static final SearchAccess ACCESS = SearchAccess.get();

    private final Search search;
    private final @Nullable String template;
    private final @Nullable RuleSet rules;
    private final boolean forced;
    private final @Nullable Charset encoding;

    private Rewriter(
            Search search,
            @Nullable String template,
            @Nullable RuleSet rules,
            boolean forced,
            @Nullable Charset encoding) {
        this.search = search;
        this.template = template;
        this.rules = rules;
        this.forced = forced;
        this.encoding = encoding;
        // Making the rewrite checks its template.
        rewriteOf(search);
    }

    /**
     * Replaces every match of a regex with a {@link dev.greph.text.Replacement}.
     *
     * @throws dev.greph.text.PatternException if the template names a group that the regex lacks
     */
    public static Rewriter text(TextQuery query, String template) {
        return new Rewriter(Search.text(query.pattern()), template, null, false, null);
    }

    /**
     * Applies the fixes of patterns or rules, also to matches within other matches. A match is skipped and reported if
     * its edit cannot be trusted.
     *
     * @throws dev.greph.code.QueryException if a pattern's template names a metavariable that the pattern lacks
     */
    public static Rewriter code(RuleSet rules) {
        return new Rewriter(Search.rules(rules.rules()), null, rules, false, null);
    }

    /** Returns a rewriter that also makes the edits that it would skip. */
    public Rewriter forced() {
        return new Rewriter(search, template, rules, true, encoding);
    }

    /** Returns a rewriter that reads and writes this encoding, where a file has no byte order mark. */
    public Rewriter withEncoding(Charset charset) {
        return new Rewriter(
                search.options(SearchOptions.defaults().withEncoding(charset)), template, rules, forced, charset);
    }

    private Rewrite rewriteOf(Search placed) {
        Rewrite rewrite = template == null ? placed.fix() : placed.rewrite(template);
        return forced ? rewrite.forced() : ACCESS.withoutTemplateCheck(rewrite);
    }

    /** Plans the changes for all the files of a walk, in parallel. A file that several paths lead to is planned once. */
    public RewritePlan plan(FileWalk files) {
        RewritePlan plan = rewriteOf(ACCESS.walkedBy(search, files)).plan();
        return new RewritePlan(
                plan.changes(),
                plan.problems().stream()
                        .filter(problem -> !problem.isAboutLanguage())
                        .toList());
    }

    /** Returns a planner for callers that take one file at a time. */
    public Planner planner() {
        return new Planner();
    }

    /** Plans one file after another. A plan is empty if nothing matches. */
    public final class Planner implements AutoCloseable {
        private Planner() {}

        /** Reads and plans a file. */
        public Optional<FileChange> plan(WalkEntry file) throws IOException {
            String name = OsStrings.decode(file.displayPath());
            return rules != null && !rules.appliesTo(name)
                    ? Optional.empty()
                    : plan(
                            file.path(),
                            name,
                            file.readAllBytes(),
                            rules == null ? null : rules.languageOf(name).orElse(null));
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
            if (rules != null && (language == null || !language.isSupported())) {
                return Optional.empty();
            }
            SourceText source =
                    encoding == null ? SourceText.decode(name, content) : SourceText.decode(name, content, encoding);
            Document document = language == null ? Document.of(source) : Document.of(source, language);
            RewritePlan plan;
            try {
                plan = rewriteOf(search.filter(match -> chosen.test(match.span()))
                                .over(document))
                        .plan();
            } catch (MatchLimitException | ParseLimitException e) {
                throw new IOException(e.getMessage(), e);
            }
            if (!plan.problems().isEmpty()) {
                throw new IOException(plan.problems().get(0).reason());
            }
            return plan.changes().isEmpty()
                    ? Optional.empty()
                    : Optional.of(plan.changes().get(0).appliedTo(path, content, encoding));
        }

        @Override
        public void close() {}
    }
}
