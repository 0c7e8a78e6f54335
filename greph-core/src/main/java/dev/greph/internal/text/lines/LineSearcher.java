package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.ByteBlocks;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.ByteOrderMark;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.FileRange;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.QuickFile;
import dev.greph.internal.files.io.SmallFileReader;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.io.Transcoder;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.text.lines.ReadOptions.Mapping;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.QueryMatcher;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.SearchOptions.Binary;
import dev.greph.text.SearchSummary;
import dev.greph.text.TextPattern;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses how each source is read: whole, through a window, or in slices on several threads. */
public final class LineSearcher {
    private final CompiledQuery query;
    private final ReadOptions options;
    private final Sizes sizes;
    private final TextMatcher matcher;
    private final LineReporter reporter;
    private final LineSelector selector;
    private final WindowSearch windows;
    private final ExcerptSearch excerpts;
    private final SmallFileReader smallFiles = new SmallFileReader();
    private final @Nullable Charset encoding;
    private final boolean detectsBinary;
    private final boolean samples;

    /**
     * Whether the check for NUL bytes can be skipped in a source that lacks the query's literals, which halves the
     * scanning.
     */
    private final boolean skipsAhead;

    public LineSearcher(CompiledQuery query, ReadOptions options) {
        this(query, options, Sizes.of(query.conventions));
    }

    /** Searches line by line with a matcher that the caller supplies, on one thread. */
    public LineSearcher(TextMatcher matcher, ReadOptions options) {
        this(
                new CompiledQuery(TextPattern.anyOf(List.of())),
                matcher,
                options.withLines(options.lines().withThreads(1)),
                Sizes.of(Conventions.RIPGREP));
    }

    LineSearcher(CompiledQuery query, ReadOptions options, Sizes sizes) {
        this(query, query.matcher(), options, sizes);
    }

    private LineSearcher(CompiledQuery query, TextMatcher matcher, ReadOptions options, Sizes sizes) {
        this.query = query;
        this.options = options;
        this.sizes = sizes;
        this.matcher = matcher;
        skipsAhead = !options.summarizesEverySource()
                && !options.lines().inverted()
                && !options.lines().passthrough();
        reporter = new LineReporter(query.lineTerminator, options.lines());
        selector = new LineSelector(matcher, reporter, options);
        windows = new WindowSearch(selector, reporter, sizes.window());
        excerpts = new ExcerptSearch(selector, reporter);
        encoding = options.lines().encoding().orElse(null);
        detectsBinary = options.lines().binary() != Binary.TEXT && reporter.terminator != 0;
        samples = detectsBinary && (options.samplesForBinary() || query.spansLines);
    }

    public TextMatcher matcher() {
        return matcher;
    }

    public SearchSummary entry(WalkEntry file, LineSink sink) throws IOException {
        KnownFile known = file instanceof QuickFile indexed ? indexed.known() : null;
        if (known != null && known.isRuledOut()) {
            return new SearchSummary(0, known.size(), -1);
        }
        List<KnownFile.LineRange> parts =
                known == null || reporter.hasContext() || options.lines().stopsAtNonMatch()
                        ? List.of()
                        : known.excerpts();
        Boundary boundary = file instanceof QuickFile walked ? walked.boundary() : null;
        if (known != null && !parts.isEmpty()) {
            return excerpts((QuickFile) file, file, known.size(), parts, sink);
        }
        if (file instanceof QuickFile quick && options.mapping() != Mapping.ALWAYS) {
            int length = quick.readQuickly();
            if (length >= 0 && length < quick.quickReader().content.length) {
                return bytes(quick.quickReader().content, length, sink);
            }
            if (length >= 0 && isWorthSkimming(quick.quickReader().content)) {
                long size = skim(quick.quickReader());
                if (size >= 0) {
                    return new SearchSummary(0, size, -1);
                }
                length = quick.readQuickly();
            }
            if (length >= 0
                    && length == quick.quickReader().content.length
                    && !samples
                    && file.size() < sizes.largeFile()) {
                return stream(quick.quickReader().stream(), sink);
            }
        }
        return file(file.path(), file.isRegularFile() ? file.size() : 0, boundary, sink);
    }

    private SearchSummary excerpts(
            QuickFile quick, WalkEntry file, long size, List<KnownFile.LineRange> parts, LineSink sink)
            throws IOException {
        if (quick.openQuickly()) {
            try {
                return excerpts.search(quick.quickReader()::readAt, size, parts, sink);
            } finally {
                quick.quickReader().closeFile();
            }
        }
        try (FileChannel channel = open(file.path(), quick.boundary())) {
            return excerpts.search(
                    (position, target, offset, length) ->
                            channel.read(ByteBuffer.wrap(target, offset, length), position),
                    size,
                    parts,
                    sink);
        }
    }

    /** Returns where the first match may be, or -1 if there is none and the source needs no further look. */
    private int firstCandidate(byte[] bytes, int length) {
        return skipsAhead && matcher instanceof QueryMatcher own ? own.skipToCandidate(bytes, 0, length) : 0;
    }

    /** Whether a file's first bytes are plain text with no candidate match, which makes it worth trying {@link #skim}. */
    private boolean isWorthSkimming(byte[] start) {
        return !needsDecoding(start, start.length)
                && !query.spansLines
                && firstCandidate(start, start.length) < 0
                && ByteScans.indexOf(start, 0, Sizes.SKIMMING_SAMPLE, (byte) 0) < 0;
    }

    /**
     * Reads on through a file with nothing but the prefilter, since most files have no match, and so need no line numbers
     * and no check for NUL. Returns the file's size, or -1 if it must be searched from the start after all.
     */
    private long skim(DirectoryReader reader) {
        byte[] window = reader.content;
        long passed = 0;
        int length = window.length;
        while (length == window.length) {
            Interrupts.check();
            int linesEnd = ByteScans.lastIndexOf(window, length / 2, length, reporter.terminator) + 1;
            passed += linesEnd;
            length = linesEnd == 0 || passed >= sizes.largeFile() ? -1 : reader.readOn(linesEnd);
            if (length < 0 || firstCandidate(window, length) >= 0) {
                return -1;
            }
        }
        return passed + length;
    }

    /** Searches a file whose size was {@code size} a moment ago. FIFOs and the files of /proc have size 0. */
    public SearchSummary file(Path path, long size, LineSink sink) throws IOException {
        return file(path, size, null, sink);
    }

    private SearchSummary file(Path path, long size, @Nullable Boundary boundary, LineSink sink) throws IOException {
        if (size > 0 && size <= sizes.smallFile() && options.mapping() != Mapping.ALWAYS) {
            int length;
            try {
                length = smallFiles.read(path, (int) size, boundary);
            } catch (IOException e) {
                throw unreadable(e);
            }
            if (length != SmallFileReader.GREW) {
                return bytes(smallFiles.bytes(), length, sink);
            }
        }
        try (FileChannel channel = open(path, boundary)) {
            return size == 0 ? stream(Channels.newInputStream(channel), sink) : regularFile(channel, size, sink);
        }
    }

    private static FileChannel open(Path path, @Nullable Boundary boundary) throws SourceException {
        try {
            return boundary == null ? FileChannel.open(path) : boundary.open(path, StandardOpenOption.READ);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public SearchSummary bytes(byte[] bytes, int length, LineSink sink) throws IOException {
        if (needsDecoding(bytes, length)) {
            return stream(new ByteArrayInputStream(bytes, 0, length), sink);
        }
        int firstCandidate = firstCandidate(bytes, length);
        if (firstCandidate < 0) {
            return new SearchSummary(0, length, -1);
        } else if (detectsBinary && !samples && ByteScans.indexOf(bytes, 0, length, (byte) 0) >= 0) {
            return stream(new ByteArrayInputStream(bytes, 0, length), sink);
        }
        return whole(bytes, length, firstCandidate, sink);
    }

    private boolean needsDecoding(byte[] start, int length) {
        return encoding != null
                || (options.lines().byteOrderMarks() && ByteOrderMark.of(start, length) != ByteOrderMark.NONE);
    }

    private SearchSummary whole(byte[] bytes, int length, int firstCandidate, LineSink sink) throws IOException {
        Interrupts.check();
        reporter.begin(sink, samples);
        if (sample(bytes, length)) {
            if (query.spansLines) {
                new SpanSelector(matcher, reporter, options).search(bytes, length);
            } else {
                selector.search(bytes, reporter.lineStart(0, firstCandidate), length);
            }
        }
        return reporter.finish();
    }

    private boolean sample(byte[] bytes, int length) throws IOException {
        reporter.use(bytes, length);
        return !samples || reporter.checkForNul(0, Math.min(length, Sizes.BINARY_SAMPLE));
    }

    private SearchSummary regularFile(FileChannel channel, long size, LineSink sink) throws IOException {
        boolean large = size >= sizes.largeFile();
        boolean mapped = options.mapping() == Mapping.ALWAYS || (large && options.mapping() != Mapping.NEVER);
        try (var file = new FileRange(channel, size, mapped)) {
            var head = new byte[samples ? Sizes.BINARY_SAMPLE : ByteOrderMark.MAX_LENGTH];
            int headLength = fill(file, head, 0);
            file.select(0, Long.MAX_VALUE);
            if (needsDecoding(head, headLength)) {
                return stream(file, sink);
            }
            if (query.spansLines) {
                return slurp(file, size, sink);
            }
            reporter.begin(sink, samples);
            long resumeAt = !sample(head, headLength) ? SplitSearch.DONE : large ? split(file) : 0;
            if (resumeAt != SplitSearch.DONE) {
                file.select(0, Long.MAX_VALUE);
                reporter.rewind();
                // ripgrep checks for a byte order mark with a separate short read,
                // which shifts the boundaries of the later windows.
                int firstRead = options.lines().byteOrderMarks() ? ByteOrderMark.MAX_LENGTH : WindowSearch.MAX_BUFFER;
                windows.search(file, firstRead, detectsBinary && !samples, resumeAt);
            }
            return reporter.finish();
        } catch (InternalError e) {
            // The JVM throws this error when a mapped page no longer exists.
            throw new SourceException(new IOException("the file shrank while it was being searched", e));
        }
    }

    private long split(FileRange file) throws IOException {
        if (options.lines().threads() == 1
                || reporter.hasContext()
                || options.lines().stopsAtNonMatch()
                || options.lines().limit() == 0) {
            return 0;
        }
        return new SplitSearch(query, options.lines(), reporter, file, detectsBinary && !samples, sizes.slice())
                .search();
    }

    public SearchSummary stream(InputStream source, LineSink sink) throws IOException {
        InputStream text = decode(source);
        if (query.spansLines) {
            return slurp(text, 0, sink);
        }
        reporter.begin(sink, false);
        windows.search(text, WindowSearch.MAX_BUFFER, detectsBinary, 0);
        return reporter.finish();
    }

    private InputStream decode(InputStream source) throws IOException {
        if (!options.lines().byteOrderMarks()) {
            return encoding == null ? source : new Transcoder(source, encoding);
        }
        var head = new byte[ByteOrderMark.MAX_LENGTH];
        int length = 0;
        // Stop early unless the input may start with a byte order mark,
        // so that a short first line on a pipe does not block.
        while (length < head.length && (length == 0 || head[0] < 0)) {
            int count = WindowSearch.read(source, head, length, head.length - length);
            if (count < 0) {
                break;
            }
            length += count;
        }
        ByteOrderMark mark = ByteOrderMark.of(head, length);
        InputStream rest = new Resumed(head, mark.length(), length, source);
        Charset charset = mark.isUtf16() ? mark.charset() : encoding;
        return charset == null ? rest : new Transcoder(rest, charset);
    }

    /** Bytes already taken from a stream, then the rest of it.  */
    private static final class Resumed extends ByteBlocks {
        private final ByteArrayInputStream taken;
        private final InputStream rest;

        Resumed(byte[] head, int from, int to, InputStream rest) {
            taken = new ByteArrayInputStream(head, from, to - from);
            this.rest = rest;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            return (taken.available() > 0 ? taken : rest).read(target, offset, length);
        }
    }

    private SearchSummary slurp(InputStream source, long expected, LineSink sink) throws IOException {
        byte[] bytes = {};
        int length = 0;
        while (length == bytes.length) {
            if (length == WindowSearch.MAX_BUFFER || expected >= WindowSearch.MAX_BUFFER) {
                throw new SourceException(new IOException("a search across lines is limited to 2 GiB a file"));
            }
            long capacity = Math.max(expected + 1, Math.max(sizes.window(), 2L * length));
            bytes = Arrays.copyOf(bytes, (int) Math.min(WindowSearch.MAX_BUFFER, capacity));
            length = fill(source, bytes, length);
        }
        return whole(bytes, length, 0, sink);
    }

    /** Reads until the array is full or the source ends, and returns how much of the array is then in use. */
    private int fill(InputStream source, byte[] target, int from) throws SourceException {
        int length = from;
        int count = 0;
        while (count >= 0 && length < target.length) {
            count = WindowSearch.read(source, target, length, Math.min(target.length - length, sizes.window()));
            length += Math.max(count, 0);
        }
        return length;
    }

    /** Wraps the failure of an open or a read, unless it only shows that the thread was interrupted. */
    public static SourceException unreadable(IOException failure) {
        // An interrupt closes a channel, and so first shows as a failed read.
        Interrupts.check();
        return failure instanceof SourceException wrapped ? wrapped : new SourceException(failure);
    }
}
