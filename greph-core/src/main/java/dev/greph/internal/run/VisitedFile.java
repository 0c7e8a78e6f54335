package dev.greph.internal.run;

import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.diff.ChangedLines;
import dev.greph.internal.files.archive.Compression;
import dev.greph.internal.files.io.QuickFile;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.run.lines.MatchLines;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.lines.LineSearcher;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file that a search has come to. Nothing is read until a visitor asks for lines or matches. The object is lent for one
 * visit, and is then used for the thread's next file; its source and matches may be kept, unless the visitor has said
 * that it {@linkplain ResultVisitor#keepsMatches keeps none}.
 *
 * <p>The methods that read throw {@link SourceException} if the file cannot be read, and {@link
 * dev.greph.text.MatchLimitException} or {@link dev.greph.code.ParseLimitException} if searching it takes too much.
 */
public final class VisitedFile {
    private final Request request;
    private final RunContext context;
    private final ResultLimit limit;
    private final boolean streams;
    private final boolean keepsMatches;

    // Roots and the files in directories may have different options, so each gets a searcher when first needed.
    private @Nullable LineSearcher forRoots;
    private @Nullable LineSearcher forDirectories;
    private @Nullable MatchFinder finder;
    private @Nullable MatchLines matchLines;

    // The file at hand.
    private @Nullable WalkEntry entry;
    private boolean isMember;
    private boolean isGiven;
    private @Nullable String name;
    private byte @Nullable [] content;
    private @Nullable Source source;
    private @Nullable List<Hit> matches;
    private @Nullable ChangedLines changedLines;
    private @Nullable FileProblem undecoded;
    private final List<TypeFilter.Undecided> undecided = new ArrayList<>(0);

    /** The matches that are within the limits. */
    private @Nullable List<Hit> granted;

    VisitedFile(Request request, RunContext context, ResultLimit limit, boolean keepsMatches) {
        this.keepsMatches = keepsMatches;
        this.context = context;
        this.request = request;
        this.limit = limit;
        streams = !request.readsWholeFiles();
    }

    void begin(WalkEntry file) {
        entry = file;
        isMember = false;
        isGiven = false;
        name = file.isStandardInput() ? request.resources().inputName() : null;
    }

    /** In a search of the base commit, gives the file its old name, which decides its language and its rules. */
    void takeOldName() throws SourceException {
        try {
            name = Objects.requireNonNull(context.changes).oldNameOf(entry());
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }

    void beginMember(WalkEntry archive, String memberName, byte[] memberContent) {
        begin(archive);
        isMember = true;
        name = memberName;
        content = memberContent;
    }

    void begin(Source given) {
        begin(new MemoryEntry(given));
        isGiven = true;
        name = given.name();
        content = given.content;
        SourceLanguage language = given.language() == null ? request.query().languageOf(name, true) : null;
        source = language == null ? given : given.withLanguage(language);
    }

    void end() {
        content = null;
        forgetSource();
    }

    private void forgetSource() {
        if (source != null) {
            source.parsed.endLoan();
        }
        source = null;
        matches = null;
        granted = null;
        changedLines = null;
        undecoded = null;
        undecided.clear();
    }

    void close() {
        if (finder != null) {
            finder.close();
        }
    }

    /** Returns what the walk found. For a file in an archive, that is the archive. */
    public WalkEntry entry() {
        return Objects.requireNonNull(entry);
    }

    /** Returns the name to show, escaped as by {@link OsStrings}. */
    public String name() {
        if (name == null) {
            name = OsStrings.decode(entry().displayPath());
        }
        return name;
    }

    /** Returns the bytes of {@link #name()}. The array must not be changed. */
    public byte[] displayPath() {
        return name == null ? entry().displayPath() : OsStrings.encode(name);
    }

    /** Whether the file is a root or a given source, rather than found in a directory or an archive. */
    public boolean isExplicit() {
        return !isMember && entry().isExplicit();
    }

    /** Returns the file's place among the results. */
    public Turn turn() {
        return entry().turn();
    }

    /** Returns the language that the file is read in, which may be one without a grammar. */
    public @Nullable SourceLanguage language() {
        return source != null ? source.language() : request.query().languageOf(name(), isExplicit());
    }

    /** Returns the thread's matcher, with which a sink can find the matches within a line. It is the same for all files. */
    public TextMatcher matcher() {
        if (!streams) {
            return matchLines().matcher();
        }
        return (forRoots != null ? forRoots : forDirectories != null ? forDirectories : lineSearch()).matcher();
    }

    /** Pushes the selected lines and their context to a sink. For plain text, nothing is allocated for a line. */
    public SearchSummary lines(LineSink sink) throws IOException {
        if (!limit.isLimited()) {
            return allLines(sink);
        } else if (request.query().rules() != null && !options().inverted()) {
            // A match of code is one result, however many lines it has.
            return matchLines().search(source(), spansOf(matches()), null, isExplicit(), sink);
        }
        ResultLimit.Sink limited = limit.new Sink(sink, turn(), options().after());
        return limited.correct(allLines(limited));
    }

    /** Searches a stream instead of the file, such as a filter's output, and leaves it open. */
    public SearchSummary lines(InputStream instead, LineSink sink) throws IOException {
        if (!streams) {
            content = readAll(instead);
            forgetSource();
            return lines(sink);
        }
        ResultLimit.Sink limited =
                limit.isLimited() ? limit.new Sink(sink, turn(), options().after()) : null;
        return limited == null
                ? lineSearch().stream(instead, sink)
                : limited.correct(lineSearch().stream(instead, limited));
    }

    private SearchSummary allLines(LineSink sink) throws IOException {
        if (!streams) {
            boolean inverted = options().inverted();
            return matchLines()
                    .search(
                            source(),
                            spansOf(inverted ? allMatches() : wantedMatches()),
                            inverted ? changedLines() : null,
                            isExplicit(),
                            sink);
        } else if (isGiven) {
            byte[] text = source().text().bytes();
            return lineSearch().bytes(text, text.length, sink);
        } else if (entry().isStandardInput()) {
            return lineSearch().stream(standardInput(), sink);
        } else if (request.decompresses()) {
            try (InputStream plain = decompressed()) {
                if (plain != null) {
                    return lineSearch().stream(plain, sink);
                }
            }
        }
        return lineSearch().entry(entry(), sink);
    }

    private static List<Span> spansOf(List<Hit> hits) {
        List<Span> spans = new ArrayList<>(hits.size());
        for (Hit hit : hits) {
            spans.add(hit.span());
        }
        return spans;
    }

    /** Reads the whole file, which must be smaller than 2 GiB. */
    public Source source() throws IOException {
        if (source == null) {
            source = sourceOf(decode(content()), true);
        }
        return source;
    }

    private SourceText decode(byte[] bytes) {
        Charset encoding = options().encoding().orElse(null);
        return encoding != null
                ? SourceText.decode(name(), bytes, encoding)
                : options().byteOrderMarks() ? SourceText.decode(name(), bytes) : new SourceText(name(), bytes);
    }

    /** Whether the file has a match. This does not count towards the search's limit. */
    public boolean hasMatch() throws IOException {
        return !wantedMatches().isEmpty();
    }

    /**
     * Returns the matches that are within the search's limits: in order, an outer one before those nested in it, and
     * those of embedded code last. Inverting the search does not change them.
     */
    public List<Hit> matches() throws IOException {
        if (granted == null) {
            List<Hit> all = wantedMatches();
            granted = limit.take(
                    all.subList(0, (int) Math.min(all.size(), options().limit())), turn());
        }
        return granted;
    }

    /** Returns the matches in text that the caller has read, named or decoded in a way of its own. */
    public List<Hit> matches(SourceText instead) throws IOException {
        forgetSource();
        source = sourceOf(instead, false);
        return matches();
    }

    /** Returns the matches whatever the limits, and those on unchanged lines too. */
    public List<Hit> allMatches() throws IOException {
        if (matches == null) {
            Source read = source();
            boolean skipped = options().binary() == Binary.SKIP && read.text().isBinary();
            undecoded = skipped ? null : encodingProblem();
            matches = skipped || undecoded != null ? List.of() : finder().find(read, undecided);
        }
        return matches;
    }

    /** Returns a problem if the query names a character outside ASCII and the file's encoding is unknown, or else null. */
    public @Nullable FileProblem encodingProblem() throws IOException {
        SourceText text = source().text();
        int invalid = finder().needsUtf8(source()) ? Utf8.firstInvalid(text.bytes(), 0, text.bytes().length) : -1;
        return invalid < 0
                ? null
                : new FileProblem(
                        FileProblem.Kind.UNDECODED_SOURCE,
                        name(),
                        "the file is not UTF-8, and the search names a character outside ASCII; name its encoding",
                        0,
                        text.lineOf(invalid) + 1);
    }

    /** Returns the matches, but in a search for changed lines only those that {@link #isWanted} accepts. */
    private List<Hit> wantedMatches() throws IOException {
        List<Hit> all = allMatches();
        if (context.changes == null) {
            return all;
        }
        List<Hit> wanted = new ArrayList<>();
        for (Hit match : all) {
            if (isWanted(match)) {
                wanted.add(match);
            }
        }
        return wanted;
    }

    /** Whether a match counts. In a search for changed lines it must touch one, or in a check be missing from the base. */
    public boolean isWanted(Hit match) throws IOException {
        return isWanted(match, false);
    }

    private boolean isWanted(Hit match, boolean isUndecided) throws IOException {
        ChangedLines lines = changedLines();
        BaseMatches base = context.baseMatches;
        return lines == null
                || lines.touch(match.span())
                || (base != null && !base.had(entry().path(), match, lines, isUndecided));
    }

    /** Whether the search is for changed lines, and git knows no earlier version of the file under any name. */
    public boolean isNew() throws IOException {
        try {
            return context.changes != null && context.changes.oldNameOf(entry()) == null;
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }

    /** Whether any of the search's rules applies to the file, by its language and its path. */
    public boolean hasRules() throws IOException {
        return finder().hasRulesFor(source());
    }

    /** Returns the matches by syntax whose types could not be resolved, once the file has been searched. */
    public List<Hit> undecidedMatches() {
        return undecided.stream().map(TypeFilter.Undecided::hit).toList();
    }

    /** Returns a problem for each line with a match that was left out, because of unresolved types, or one for the file's encoding. */
    Collection<FileProblem> undecided() throws IOException {
        if (undecoded != null && !context.readsBase) {
            return List.of(undecoded);
        } else if (context.symbols != null && source != null) {
            return context.symbols.undecidedIn(source);
        } else if (undecided.isEmpty() || context.types == null || context.readsBase) {
            return List.of();
        }
        Set<FileProblem> problems = new LinkedHashSet<>();
        for (TypeFilter.Undecided match : undecided) {
            if (isWanted(match.hit(), true)) {
                problems.add(context.types.report(match));
            }
        }
        return problems;
    }

    /** Returns null unless the search is for changed lines. */
    private @Nullable ChangedLines changedLines() throws IOException {
        ChangeFilter changes = context.changes;
        if (changes != null && changedLines == null) {
            byte[] now = source().text().bytes();
            try {
                changedLines =
                        new ChangedLines(decode(changes.oldContentOf(entry())).bytes(), now);
            } catch (IOException e) {
                throw LineSearcher.unreadable(e);
            }
        }
        return changedLines;
    }

    /** Returns the file's bytes as they are stored, or as they come out of their archive or compression. */
    public byte[] content() throws IOException {
        if (content == null) {
            try (InputStream plain = request.decompresses() && !entry().isStandardInput() ? decompressed() : null) {
                content = plain != null
                        ? plain.readAllBytes()
                        : entry().isStandardInput() ? standardInput().readAllBytes() : storedBytes();
            } catch (IOException e) {
                throw LineSearcher.unreadable(e);
            }
        }
        return content;
    }

    private byte[] storedBytes() throws IOException {
        return context.readsBase
                ? Objects.requireNonNull(context.changes).oldContentOf(entry())
                : entry().readAllBytes();
    }

    /** Returns the path that results name the file by: as the root was given, unless it is of another file system. */
    public Path shownPath() {
        return isMember || entry().path().getFileSystem().equals(FileSystems.getDefault())
                ? OsStrings.toPath(name().replace('\0', '?'))
                : entry().path();
    }

    public SearchOptions options() {
        return request.optionsFor(isExplicit()).lines();
    }

    private Source sourceOf(SourceText text, boolean followsLanguage) {
        var parsed = new ParsedSource(text, language(), followsLanguage);
        parsed.lend(
                finder().parser,
                !isMember && !context.readsBase && entry() instanceof QuickFile quick ? quick.known() : null,
                !keepsMatches);
        boolean isFile = !isMember && !isGiven && !entry().isStandardInput();
        return new Source(parsed, content == null ? text.bytes() : content, isFile ? entry().path() : null);
    }

    private static byte[] readAll(InputStream stream) throws SourceException {
        try {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }

    private InputStream standardInput() throws SourceException {
        InputStream input = request.resources().input();
        if (input == null) {
            throw new SourceException(new IOException("the search was given no standard input"));
        }
        return input;
    }

    /** Returns what a compressed file holds, or null for any other file. */
    private @Nullable InputStream decompressed() throws SourceException {
        Compression compression = Compression.ofName(entry().name()).orElse(null);
        try {
            return compression == null ? null : compression.open(entry().path());
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }

    private LineSearcher lineSearch() {
        boolean root = request.rootOptions() != null && isExplicit();
        LineSearcher known = root ? forRoots : forDirectories;
        if (known != null) {
            return known;
        }
        var created = new LineSearcher(
                Objects.requireNonNull(request.query().text()).compiled, request.optionsFor(isExplicit()));
        if (root) {
            forRoots = created;
        } else {
            forDirectories = created;
        }
        return created;
    }

    private MatchFinder finder() {
        if (finder == null) {
            finder = new MatchFinder(request.query(), context, request.scope().workingDirectory());
        }
        return finder;
    }

    private MatchLines matchLines() {
        if (matchLines == null) {
            matchLines = new MatchLines(request.optionsFor(true), request.optionsFor(false), request.functions());
        }
        return matchLines;
    }
}
