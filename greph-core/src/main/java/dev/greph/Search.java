package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.lang.java.types.TypeCondition;
import dev.greph.internal.text.match.PatternNeeds;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
 * <p>It is serialisable if the functions that it was given are. Indexes, a cancellation and standard input belong to one
 * process, and are left behind.
 */
@SuppressWarnings("serial") // The list of documents is a serialisable copy.
public final class Search implements Serializable {
    private static final long serialVersionUID = 1;

    /** How much of the function around a selected line is reported with it. */
    public enum Functions {
        NONE,
        /** The line that names the function. */
        HEADER,
        /** All its lines. */
        WHOLE
    }

    // These change only in a copy that has not been returned yet.
    Query query;
    Scope scope = Scope.of();

    @Nullable
    List<Document> documents;

    SearchOptions options = SearchOptions.defaults();

    @Nullable
    SearchOptions rootOptions;

    Functions functions = Functions.NONE;
    boolean decompresses;
    boolean visitsEveryFile;
    long limit = Long.MAX_VALUE;

    @Nullable
    Instant deadline;

    @Nullable
    Duration timeout;

    List<String> classPath = List.of();
    List<String> sourceRoots = List.of();

    /** It is set only in the copy that one run makes for itself. */
    transient @Nullable TypeFilter types;

    transient @Nullable Indexes indexes;
    transient @Nullable Cancellation cancellation;
    transient @Nullable NamedInput standardInput;

    /** A stream, and what results call it. */
    record NamedInput(String name, InputStream stream) {}

    private Search(Query query) {
        this.query = query;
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
     * Searches for a text pattern with settings of its own.
     *
     * @throws dev.greph.text.PatternException if it is malformed or too large
     */
    public static Search text(TextPattern pattern) {
        return new Search(Query.of(new TextTerm(pattern)));
    }

    /**
     * Returns a pattern that a user has typed, with the settings that it needs: CR LF ends a line unless it asks for the CR,
     * and look-around or a back-reference selects Perl's syntax.
     *
     * @throws dev.greph.text.PatternException if it is malformed, or asks for a line feed and is not multiline
     */
    public static TextPattern adapt(TextPattern pattern) {
        return PatternNeeds.adapt(pattern);
    }

    /** Searches for code such as {@code $LIST.size() == 0}, in every language in which the pattern makes sense. */
    public static Search code(String pattern) {
        return code(CodePattern.of(pattern));
    }

    /**
     * Searches for a code pattern with settings of its own.
     *
     * @throws dev.greph.code.QueryException if it has a language, and does not parse in it
     */
    public static Search code(CodePattern pattern) {
        return new Search(Query.of(pattern));
    }

    /** Runs rules. */
    public static Search rules(Rules rules) {
        return new Search(Query.of(rules));
    }

    /** Looks for nothing. {@link #run} and {@link #paths} then give every file of the scope, without reading any. */
    public static Search files() {
        return new Search(Query.NOTHING);
    }

    private Search copy() {
        var copy = new Search(query);
        copy.scope = scope;
        copy.documents = documents;
        copy.options = options;
        copy.rootOptions = rootOptions;
        copy.functions = functions;
        copy.decompresses = decompresses;
        copy.visitsEveryFile = visitsEveryFile;
        copy.limit = limit;
        copy.deadline = deadline;
        copy.timeout = timeout;
        copy.classPath = classPath;
        copy.sourceRoots = sourceRoots;
        copy.indexes = indexes;
        copy.cancellation = cancellation;
        copy.standardInput = standardInput;
        return copy;
    }

    Search asking(Query other) {
        Search copy = copy();
        copy.query = other;
        return copy;
    }

    /**
     * Reads a code pattern in this language only. It is also the language of any root or document whose name tells none.
     *
     * @throws dev.greph.code.QueryException if the pattern does not parse in it
     */
    public Search language(Language language) {
        return asking(query.withLanguage(language));
    }

    /** Keeps a match only if its line also has this regex. */
    public Search and(String regex) {
        return and(TextPattern.regex(regex));
    }

    /** Keeps a match only if its line also has this pattern. */
    public Search and(TextPattern pattern) {
        return asking(query.requiring(new TextTerm(pattern)));
    }

    /** Drops a match if its line has this regex. */
    public Search not(String regex) {
        return not(TextPattern.regex(regex));
    }

    /** Drops a match if its line has this pattern. */
    public Search not(TextPattern pattern) {
        return asking(query.forbidding(new TextTerm(pattern)));
    }

    /** Makes {@link #and} and {@link #not} look at the whole file, and not at the match's line. */
    public Search perFile() {
        return asking(query.judgedPerFile());
    }

    /** Keeps only the matches that start in one of these regions. A file whose regions are unknown counts as code. */
    public Search in(Region... regions) {
        return asking(query.inside(List.of(regions)));
    }

    /** Drops the matches that start in one of these regions. */
    public Search notIn(Region... regions) {
        return asking(query.outside(List.of(regions)));
    }

    /**
     * Keeps a match only if the capture of this name, without its dollar, is of a Java type or one of its subtypes. The
     * JDK's compiler tells. A match whose type cannot be resolved is left out, and counted in {@link SearchReport#warnings}.
     * A call that returns no report logs that warning to the {@link System.Logger} named {@code dev.greph}.
     * A run throws {@link dev.greph.code.QueryException} if the given type is unknown, or the runtime has no compiler.
     *
     * @param type a class without type arguments, a primitive type, or an array of either
     * @throws dev.greph.code.QueryException if the pattern has no such capture
     */
    public Search whereType(String capture, String type) {
        return asking(query.where(new TypeCondition(capture, type, false)));
    }

    /** Keeps a match only if a capture is known not to be of a type. See {@link #whereType}. */
    public Search whereNotType(String capture, String type) {
        return asking(query.where(new TypeCondition(capture, type, true)));
    }

    /** Adds a condition such as {@code $L is java.util.List} or {@code $L is not String}. See {@link #whereType}. */
    public Search where(String condition) {
        return asking(query.where(TypeCondition.parse(condition)));
    }

    /** Sets the jars and folders of classes in which types are looked for. {@code lib/*} stands for the jars in a folder. */
    public Search classPath(List<Path> entries) {
        Search copy = copy();
        copy.classPath = entries.stream().map(OsStrings::of).toList();
        return copy;
    }

    /** Sets folders of sources in which types are looked for, beside those that the searched files' packages tell. */
    public Search sourceRoots(List<Path> folders) {
        Search copy = copy();
        copy.sourceRoots = folders.stream().map(OsStrings::of).toList();
        return copy;
    }

    /**
     * Describes, for people, how the code pattern is read in a language.
     *
     * @throws dev.greph.code.QueryException if it does not parse there
     */
    public String explain(Language language) {
        return new Explainer(this).readings(language);
    }

    /** Also says whether the code pattern matches on a line, which counts from 1, and if not, at which node it fails. */
    public String explain(Document document, int lineNumber) {
        return new Explainer(this).verdict(document, lineNumber);
    }

    /** Keeps only the matches that pass a test. Several threads call it at once, and what it throws ends the search. */
    public Search filter(MatchFilter filter) {
        return asking(query.filtered(filter));
    }

    /**
     * Keeps only the matches and lines that differ from the merge base of git's {@code HEAD} and a ref, be the change
     * committed, staged, unstaged or untracked. So {@code "HEAD"} gives the work that is not yet committed. A match of
     * several lines counts if one of them has changed. A renamed file is compared with its former self.
     *
     * <p>Each root is compared within its own repository. A run throws {@link dev.greph.files.GitException} if it cannot be.
     */
    public Search changedSince(String ref) {
        return asking(query.since(ref));
    }

    /** Searches files and folders of any file system. Without this or {@link #over}, it is the working directory. */
    public Search under(Path... roots) {
        return under(scope.withRoots(List.of(roots)));
    }

    /** Searches the files of a scope. */
    public Search under(Scope files) {
        Search copy = copy();
        copy.scope = files;
        copy.documents = null;
        return copy;
    }

    /** Returns the scope that {@link #under} has set, or the default one. */
    public Scope scope() {
        return scope;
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
        Search copy = copy();
        copy.documents = List.of(sources);
        return copy;
    }

    /** Gives the operand {@code -} its content and its name. The search leaves the stream open. */
    public Search standardInput(String name, InputStream stream) {
        Search copy = copy();
        copy.standardInput = new NamedInput(name, stream);
        return copy;
    }

    /** Sets whether a file whose name announces a {@link dev.greph.internal.files.archive.Compression} is searched for what it holds. */
    public Search decompress(boolean enabled) {
        Search copy = copy();
        copy.decompresses = enabled;
        return copy;
    }

    /** Lets indexes skip files and supply syntax trees. They change how fast the answer comes, and never the answer. */
    public Search using(Indexes available) {
        Search copy = copy();
        copy.indexes = available;
        return copy;
    }

    /**
     * Sets whether a visitor also gets the files that an index has ruled out, as it needs to print a count of 0. In a
     * search of {@link #files}, this lets indexes supply the trees of the documents that the visitor reads.
     */
    public Search visitEveryFile(boolean enabled) {
        Search copy = copy();
        copy.visitsEveryFile = enabled;
        return copy;
    }

    /** Sets how files are read, which lines are reported, and how many lines or matches one file may give. */
    public Search options(SearchOptions forAll) {
        Search copy = copy();
        copy.options = forAll;
        return copy;
    }

    /** Sets other options for the files that are roots. The commands, for one, do not skip such a file as binary. */
    public Search optionsForRoots(SearchOptions forRoots) {
        Search copy = copy();
        copy.rootOptions = forRoots;
        return copy;
    }

    /** Gives the sink of {@link SearchedFile#lines} the function around each selected line too. */
    public Search showing(Functions shown) {
        Search copy = copy();
        copy.functions = shown;
        return copy;
    }

    /** Stops after so many results in all: matches, or for text that is read by line, lines. They are the first in the scope's order. */
    public Search limit(long results) {
        if (results < 0) {
            throw new IllegalArgumentException("the limit must be at least 0, not " + results);
        }
        Search copy = copy();
        copy.limit = results;
        return copy;
    }

    /** Ends a run that is still going at this time with a {@link DeadlineException}. */
    public Search deadline(Instant time) {
        Search copy = copy();
        copy.deadline = time;
        return copy;
    }

    /** Gives each run a {@linkplain #deadline deadline} this long after its start. */
    public Search timeout(Duration duration) {
        Search copy = copy();
        copy.timeout = duration;
        return copy;
    }

    /** Lets another thread end a run with a {@code CancellationException}, as interrupting the running thread also does. */
    public Search cancelledBy(Cancellation signal) {
        Search copy = copy();
        copy.cancellation = signal;
        return copy;
    }

    /** Whether a text match may cross lines, so that a {@link dev.greph.text.LineSink} may get several at once. */
    public boolean spansLines() {
        return !readsWholeFiles() && query.spansLines();
    }

    /** Whether even lines need each file in memory, as for code, combinations, regions, functions and archives. */
    public boolean readsWholeFiles() {
        return !query.isPlainText() || functions != Functions.NONE || scope.archives();
    }

    /** Returns what GNU grep would warn of in the text pattern. */
    public List<String> warnings() {
        return query.warnings();
    }

    /**
     * Returns the matches, which are found a little ahead of the reader. Close the stream: that ends the search and its
     * threads. If a file cannot be searched, the rest are, and the stream then throws {@link java.io.UncheckedIOException}.
     */
    public Stream<Match> stream() {
        return Results.matches(this).stream(null);
    }

    /** Returns the matches. The stream's reader calls {@code problems} for each file that cannot be searched. */
    public Stream<Match> stream(Consumer<FileProblem> problems) {
        return Results.matches(this).stream(problems);
    }

    /** Returns all matches, or throws {@link java.io.UncheckedIOException} if a file cannot be searched. */
    public List<Match> list() {
        return Results.matches(this).list();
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
        return Results.lines(this).stream(null);
    }

    /** Returns the selected lines. The stream's reader calls {@code problems} for each file that cannot be searched. */
    public Stream<TextMatch> lines(Consumer<FileProblem> problems) {
        return Results.lines(this).stream(problems);
    }

    /** Returns the files that have a selected line, as {@link #stream()} does matches. */
    public Stream<Path> paths() {
        return Results.paths(this).stream(null);
    }

    /**
     * Replaces each match with a template. It names the groups of a text pattern as a {@link dev.greph.internal.text.match.Replacement}
     * does, and the captures of a code pattern as the pattern does.
     *
     * @throws IllegalArgumentException if it names something that the pattern lacks
     */
    public Rewrite rewrite(String template) {
        return Rewrite.withTemplate(this, template);
    }

    /**
     * Replaces each match with what a function makes of it. For code, the guarantees are those of a template: the result
     * stays in one piece, and so does the text of each capture in it.
     */
    public Rewrite rewrite(Replacer replacer) {
        return Rewrite.withReplacer(this, replacer);
    }

    /** Turns a search for {@linkplain #rules rules} into a check, which passes or fails, and has reports for CI. */
    public Check check() {
        return new Check(this, Severity.WARNING, null);
    }

    /** Replaces each match with its rule's preferred fix, if the rule has one. */
    public Rewrite fix() {
        return Rewrite.withFixes(this);
    }

    /**
     * Runs the search with a visitor for each thread, which takes results without their being copied. No thread outlives
     * the call.
     *
     * @throws IOException only if a visitor throws it
     */
    public SearchReport run(Supplier<? extends SearchVisitor> visitors) throws IOException {
        String ref = query.changedSince;
        if (!scope.boundary().isEmpty() && (scope.archives() || decompresses || !classPath.isEmpty() || ref != null)) {
            throw new IllegalStateException(
                    "archives, compressed files, a class path and git's history cannot be kept within a boundary");
        }
        return ref == null ? new SearchRun(this, visitors).run() : ChangeFilter.run(this, ref, visitors);
    }

    /** A document has been decoded already, and whoever gives one means it to be searched. */
    SearchOptions optionsFor(boolean root) {
        SearchOptions chosen = root && rootOptions != null ? rootOptions : options;
        return documents == null
                ? chosen
                : chosen.withBinary(SearchOptions.Binary.TEXT)
                        .withByteOrderMarks(false)
                        .withoutEncoding();
    }

    private List<Object> parts() {
        return Arrays.asList(
                query,
                scope,
                documents,
                options,
                rootOptions,
                functions,
                decompresses,
                visitsEveryFile,
                limit,
                deadline,
                timeout,
                classPath,
                sourceRoots);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Search that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return query
                + (documents == null ? " under " + scope : " over " + documents)
                + (limit == Long.MAX_VALUE ? "" : ", at most " + limit);
    }
}
