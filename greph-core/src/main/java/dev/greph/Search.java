package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.files.Turn;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.Results;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.run.check.CheckRequest;
import dev.greph.internal.run.explain.Explainer;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What to find, where, and how much of it.
 *
 * <pre>{@code
 * List<Match> locks = Search.text("lock").and("mutex").in(Region.CODE).under(root).list();
 * Search.code("$L.size() == 0").language(Language.JAVA).under(root).rewrite("$L.isEmpty()").plan().apply();
 * }</pre>
 *
 * <p>A search is an immutable value: each method that refines it returns a new one, which shares what has been compiled.
 * Any number of threads may run it. Files are searched in parallel, and results come in the order of the {@link Scope}.
 *
 * <p>It is serialisable if the functions that it was given are. Indexes, a cancellation and handlers belong to one
 * process, and are left behind.
 */
public final class Search implements Serializable {
    private static final long serialVersionUID = 1;

    private final Request request;
    private final transient @Nullable Consumer<FileProblem> problemHandler;
    private final transient @Nullable Consumer<String> warningHandler;

    private Search(
            Request request,
            @Nullable Consumer<FileProblem> problemHandler,
            @Nullable Consumer<String> warningHandler) {
        this.request = request;
        this.problemHandler = problemHandler;
        this.warningHandler = warningHandler;
    }

    private static Search of(Query query) {
        return new Search(new Request.Builder(query).build(), null, null);
    }

    private Search with(Consumer<Request.Builder> change) {
        Request.Builder copy = request.toBuilder();
        change.accept(copy);
        return new Search(copy.build(), problemHandler, warningHandler);
    }

    private Search asking(Query query) {
        return with(copy -> copy.query = query);
    }

    private Search narrowed(UnaryOperator<Conditions> change) {
        return asking(request.query().with(change.apply(request.query().conditions())));
    }

    /**
     * Searches for a regex in ripgrep's syntax.
     *
     * @throws dev.greph.text.PatternException if it is malformed or too large
     */
    public static Search text(String regex) {
        return text(TextPattern.regex(regex));
    }

    /** Searches for plain text. */
    public static Search literal(String text) {
        return text(TextPattern.literal(text));
    }

    /**
     * Searches for a text pattern with settings of its own. CR LF ends a line unless the pattern asks for the CR, and
     * look-around or a back-reference selects Perl's syntax.
     *
     * @throws dev.greph.text.PatternException if it is malformed or too large
     */
    public static Search text(TextPattern pattern) {
        return of(Query.of(TextTerm.of(pattern)));
    }

    /** Searches for code such as {@code $LIST.size() == 0}, in every language in which the pattern parses. */
    public static Search code(String pattern) {
        return code(CodePattern.of(pattern));
    }

    /**
     * Searches for a code pattern with settings of its own.
     *
     * @throws dev.greph.code.QueryException if it has a language, and does not parse in it
     */
    public static Search code(CodePattern pattern) {
        return of(Query.of(pattern, UserGrammars.ofThisProcess().withoutProject()));
    }

    /** Runs rules. */
    public static Search rules(Rules rules) {
        return of(Query.of(rules.set));
    }

    /**
     * Searches for the uses of a Java symbol, which is written as in Javadoc: {@code a.b.Type}, {@code a.b.Type#field}, {@code
     * a.b.Type#method(String,int)}, or {@code a.b.Type#method} for all overloads. A name that may be a use and cannot be
     * resolved is a {@link FileProblem}.
     *
     * @throws dev.greph.code.QueryException if the symbol is malformed; a run throws it if the symbol is unknown
     */
    public static Search uses(String symbol) {
        return of(Query.of(new SymbolSearch(SymbolName.parse(symbol), SymbolSearch.Relation.USES)));
    }

    /** Searches for the classes and interfaces that inherit from a Java type, anonymous ones included. */
    public static Search subtypes(String type) {
        return of(Query.of(new SymbolSearch(SymbolName.parse(type), SymbolSearch.Relation.SUBTYPES)));
    }

    /**
     * Returns a search without a pattern. {@link #run} and {@link #paths} then give every file of the scope, without
     * reading any.
     */
    public static Search files() {
        return of(Query.NOTHING);
    }

    /**
     * Reads a code pattern in this language only. It is also the language of any root or document whose name does not
     * indicate a language.
     *
     * @throws dev.greph.code.QueryException if the pattern does not parse in it
     */
    public Search language(Language language) {
        return asking(request.query().withLanguage(language));
    }

    /** Also reads a code pattern in a project's custom languages, and obeys its {@code languageGlobs} and injections. */
    public Search within(Project project) {
        return asking(request.query().within(project.config));
    }

    /** Keeps a match only if its line also has this regex. */
    public Search and(String regex) {
        return and(TextPattern.regex(regex));
    }

    /** Keeps a match only if its line also has this pattern. */
    public Search and(TextPattern pattern) {
        return narrowed(conditions -> conditions.requiring(TextTerm.of(pattern)));
    }

    /** Drops a match if its line has this regex. */
    public Search not(String regex) {
        return not(TextPattern.regex(regex));
    }

    /** Drops a match if its line has this pattern. */
    public Search not(TextPattern pattern) {
        return narrowed(conditions -> conditions.forbidding(TextTerm.of(pattern)));
    }

    /** Makes {@link #and} and {@link #not} look at the whole file, and not at the match's line. */
    public Search perFile() {
        return narrowed(Conditions::judgedPerFile);
    }

    /** Keeps only the matches that start in one of these regions. A file whose regions are unknown counts as code. */
    public Search in(Region... regions) {
        return narrowed(conditions -> conditions.withRegions(List.of(regions), List.of()));
    }

    /** Drops the matches that start in one of these regions. */
    public Search notIn(Region... regions) {
        return narrowed(conditions -> conditions.withRegions(List.of(), List.of(regions)));
    }

    /**
     * Keeps a match only if the capture of this name, without its dollar, is of a Java type or one of its subtypes. The
     * JDK's compiler resolves the types. A match whose type cannot be resolved is left out, and is a {@link
     * FileProblem}. A run throws {@link dev.greph.code.QueryException} if the given type is unknown, or the runtime has
     * no compiler.
     *
     * @param type a class without type arguments, a primitive type, or an array of either
     * @throws dev.greph.code.QueryException if the pattern has no such capture
     */
    public Search whereType(String capture, String type) {
        return asking(request.query().where(new TypeCondition(capture, type, false)));
    }

    /** Keeps a match only if a capture is known not to be of a type. See {@link #whereType}. */
    public Search whereNotType(String capture, String type) {
        return asking(request.query().where(new TypeCondition(capture, type, true)));
    }

    /** Adds a condition such as {@code $L is java.util.List}, {@code $L is not String or int} or {@code $M is deprecated}. See {@link #whereType}. */
    public Search where(String condition) {
        return asking(request.query().where(TypeCondition.parse(condition)));
    }

    /** Sets the jars and directories of classes in which types are looked for. {@code lib/*} stands for the jars in a directory. */
    public Search classPath(List<Path> entries) {
        return with(copy -> copy.classPath = entries.stream().map(OsStrings::of).toList());
    }

    /** Sets directories of sources in which types are looked for, in addition to the project's own. */
    public Search sourceRoots(List<Path> directories) {
        return with(copy ->
                copy.sourceRoots = directories.stream().map(OsStrings::of).toList());
    }

    /** Sets the Java release, such as 17, that the sources are written for. It overrides what a Maven project's poms say. */
    public Search javaRelease(int release) {
        if (release < 1) {
            throw new IllegalArgumentException("a Java release is a positive number, and not " + release);
        }
        return with(copy -> copy.javaRelease = release);
    }

    /**
     * Describes, for people, how the code pattern is read in a language.
     *
     * @throws dev.greph.code.QueryException if it does not parse there
     */
    public String explain(Language language) {
        return new Explainer(request).readings(language);
    }

    /** Also says whether the code pattern matches on a line, which counts from 1, and if not, at which node it fails. */
    public String explain(Document document, int lineNumber) {
        return DeadlineException.around(() -> new Explainer(request).verdict(document.inner, lineNumber));
    }

    /** Keeps only the matches that pass a test. Several threads call it at once, and what it throws ends the search. */
    public Search filter(MatchFilter filter) {
        return narrowed(conditions -> conditions.withFilter(new UserFilter(filter)));
    }

    /**
     * Keeps only the matches and lines that differ from the merge base of git's {@code HEAD} and a ref, be the change
     * committed, staged, unstaged or untracked. So {@code "HEAD"} gives the work that is not yet committed. A match of
     * several lines counts if one of them has changed. A renamed file is compared with its former self.
     *
     * <p>Each root is compared within its own repository. A run throws {@link dev.greph.files.GitException} if it cannot be.
     */
    public Search changedSince(String ref) {
        return with(copy -> copy.changedSince = ref);
    }

    /** Searches files and directories of any file system. Without this or {@link #over}, it is the working directory. */
    public Search under(Path... roots) {
        return under(scope().withRoots(List.of(roots)));
    }

    /** Searches the files of a scope. */
    public Search under(Scope files) {
        return with(copy -> {
            copy.files = WalkRequest.of(files);
            copy.sources = null;
        });
    }

    /** Returns the scope that {@link #under} has set, or the default one. */
    public Scope scope() {
        return request.scope();
    }

    /** Searches text in memory. */
    public Search over(String text) {
        return over(Document.of("", text));
    }

    /** Searches bytes in memory, as if they were a file's content. */
    public Search over(byte[] content) {
        return over(Document.of("", content));
    }

    /** Searches documents in memory, on one thread. One that exceeds a limit of an engine ends the search. */
    public Search over(Document... sources) {
        return with(copy -> copy.sources =
                Stream.of(sources).map(document -> document.inner).toList());
    }

    /** Sets whether a file with the extension of a compression format, such as {@code .gz}, is decompressed and searched. */
    public Search decompress(boolean enabled) {
        return with(copy -> copy.decompresses = enabled);
    }

    /** Lets indexes skip files and supply syntax trees. They change how fast the answer comes, and never the answer. */
    public Search using(Indexes available) {
        return with(copy -> copy.resources = copy.resources.withIndexes(available));
    }

    /** Sets how files are read, which lines are reported, and how many lines or matches one file may give. */
    public Search options(SearchOptions forAll) {
        return with(copy -> copy.options = ReadOptions.of(forAll));
    }

    /**
     * Stops after this many results in total, which are the first in the scope's order. A result is a match, or a line
     * if text is read by line.
     */
    public Search limit(long results) {
        if (results < 0) {
            throw new IllegalArgumentException("the limit must be at least 0, not " + results);
        }
        return with(copy -> copy.limit = results);
    }

    /** Ends a run that is still going at this time with a {@link DeadlineException}. */
    public Search deadline(Instant time) {
        return with(copy -> copy.deadline = time);
    }

    /** Gives each run a {@linkplain #deadline deadline} this long after its start. */
    public Search timeout(Duration duration) {
        return with(copy -> copy.timeout = duration);
    }

    /** Lets another thread end a run with a {@code CancellationException}, as interrupting the running thread also does. */
    public Search cancelledBy(Cancellation signal) {
        return with(copy -> copy.resources = copy.resources.withStop(signal.signal));
    }

    /**
     * Sets a handler that receives the problems, in order, during calls that return results rather than a report.
     * Without a handler, such a call searches the other files, and then throws {@link java.io.UncheckedIOException}.
     */
    public Search onProblem(Consumer<FileProblem> handler) {
        return new Search(request, handler, warningHandler);
    }

    /**
     * Sets a handler that receives the {@linkplain SearchReport#warnings warnings} during calls that return results
     * rather than a report.
     */
    public Search onWarning(Consumer<String> handler) {
        return new Search(request, problemHandler, handler);
    }

    /**
     * Returns the matches, which are found a little ahead of the reader. Close the stream: that ends the search and its
     * threads. If a file cannot be searched, the rest are, and the stream then throws {@link java.io.UncheckedIOException}.
     */
    public Stream<Match> stream() {
        return matches().stream(problemHandler, this::warn);
    }

    /** Returns the matches. The stream's reader calls {@code problems} for each file that cannot be searched. */
    public Stream<Match> stream(Consumer<FileProblem> problems) {
        return onProblem(problems).stream();
    }

    /** Returns all matches, or throws {@link java.io.UncheckedIOException} if a file cannot be searched. */
    public List<Match> list() {
        return matches().list(problemHandler, this::warn);
    }

    /** Returns the first match, and searches no further. */
    public Optional<Match> first() {
        try (Stream<Match> matches = stream()) {
            return matches.findFirst();
        }
    }

    /** Counts the matches, and keeps none. */
    public long count() {
        try (Stream<Match> matches = stream()) {
            return matches.count();
        }
    }

    /** Returns the selected lines, as {@link #stream()} does matches. For plain text, files may be of any size. */
    public Stream<TextMatch> lines() {
        return Results.lines(request, this::start).stream(problemHandler, this::warn);
    }

    /** Returns the selected lines. The stream's reader calls {@code problems} for each file that cannot be searched. */
    public Stream<TextMatch> lines(Consumer<FileProblem> problems) {
        return onProblem(problems).lines();
    }

    /** Returns the files that have a selected line, as {@link #stream()} does matches. */
    public Stream<Path> paths() {
        return Results.paths(request, this::start).stream(problemHandler, this::warn);
    }

    /**
     * Replaces each match with a template. It names the groups of a text pattern as {@code $1} or {@code $name}, and the
     * captures of a code pattern as the pattern does.
     *
     * @throws IllegalArgumentException if it names something that the pattern lacks
     */
    public Rewrite rewrite(String template) {
        return new Rewrite(RewriteRequest.withTemplate(request, template));
    }

    /**
     * Replaces each match with what a function makes of it. For code, the guarantees are those of a template: the result
     * stays in one piece, and so does the text of each capture in it.
     */
    public Rewrite rewrite(Replacer replacer) {
        return new Rewrite(RewriteRequest.withReplacer(request, new UserReplacer(replacer)));
    }

    /**
     * Renames the symbol of a search for {@linkplain #uses uses}, in the whole project around the scope. A qualified name moves
     * a class or a package. If a name would change its meaning, the plan has no change, and a problem for each such place.
     */
    public Rewrite rename(String newName) {
        return new Rewrite(RewriteRequest.renaming(request, newName));
    }

    /** Turns a search for {@linkplain #rules rules} into a check, which passes or fails, and has reports for CI. */
    public Check check() {
        return new Check(new CheckRequest(request, Severity.WARNING, null, false));
    }

    /** Replaces each match with its rule's preferred fix, if the rule has one. */
    public Rewrite fix() {
        return new Rewrite(RewriteRequest.withFixes(request));
    }

    /**
     * Runs the search with a visitor for each thread, which takes results without their being copied. No thread outlives
     * the call.
     *
     * @throws IOException only if a visitor throws it
     */
    public SearchReport run(Supplier<? extends SearchVisitor> visitors) throws IOException {
        List<FileProblem> problems = new ArrayList<>();
        RunReport report = start(() -> {
            SearchVisitor visitor = visitors.get();
            return new ResultVisitor() {
                @Override
                public boolean visit(VisitedFile file) throws IOException {
                    return visitor.visit(new SearchedFile(file));
                }

                @Override
                public boolean problem(FileProblem problem, Turn turn) throws IOException {
                    turn.deliver(0, () -> problems.add(problem));
                    return visitor.problem(problem, turn);
                }
            };
        });
        return SearchReport.of(report, problems);
    }

    private RunReport start(Supplier<ResultVisitor> visitors) throws IOException {
        return DeadlineException.around(() -> Pipeline.run(request, visitors));
    }

    private Results<Match> matches() {
        return Results.matches(request, this::start, Match::new);
    }

    private void warn(String warning) {
        if (warningHandler != null) {
            warningHandler.accept(warning);
        }
    }

    private record UserFilter(MatchFilter filter) implements Predicate<Hit>, Serializable {
        @Override
        public boolean test(Hit hit) {
            return filter.test(new Match(hit));
        }
    }

    private record UserReplacer(Replacer replacer) implements Function<Hit, String>, Serializable {
        @Override
        public String apply(Hit hit) {
            return replacer.apply(new Match(hit));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Search that && request.equals(that.request);
    }

    @Override
    public int hashCode() {
        return request.hashCode();
    }

    @Override
    public String toString() {
        return request.toString();
    }
}
