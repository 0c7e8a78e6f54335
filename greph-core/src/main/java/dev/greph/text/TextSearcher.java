package dev.greph.text;

import dev.greph.files.WalkEntry;
import dev.greph.internal.search.SourceSearch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Searches one source after another and pushes their lines to a sink, allocating nothing for each line. It keeps its
 * buffers between sources, so each thread should have one of its own and reuse it.
 *
 * <p>Every method throws {@link SourceException} if the source cannot be read, and {@link
 * java.util.concurrent.CancellationException} if the thread is interrupted.
 *
 * @deprecated Use {@link dev.greph.Search#run}.
 */
@Deprecated
public final class TextSearcher {
    /** The sink for callers who want only {@link SearchSummary#selected()}. A search for it skips finding each line. */
    public static final LineSink COUNT_ONLY = LineSink.COUNT_ONLY;

    private final SourceSearch search;

    /** Creates a searcher for the calling thread. */
    public TextSearcher(TextQuery query, SearchOptions options) {
        search = new SourceSearch(query.compiled, options);
    }

    /** Creates a searcher that selects lines, which end in line feeds, with a matcher of the caller's own. */
    public TextSearcher(TextMatcher matcher, SearchOptions options) {
        search = new SourceSearch(matcher, options);
    }

    /** Returns this searcher's matcher, with which a sink can find the matches and captures in a line. */
    public TextMatcher matcher() {
        return search.matcher();
    }

    /** Searches a file that a walk found, reusing what the walk knows about it. */
    public SearchSummary search(WalkEntry file, LineSink sink) throws IOException {
        return search.entry(file, sink);
    }

    /** Searches a file, a FIFO or a device. */
    public SearchSummary search(Path file, LineSink sink) throws IOException {
        return search.file(file, sink);
    }

    /** Searches a stream as its bytes arrive, and leaves it open. */
    public SearchSummary search(InputStream stream, LineSink sink) throws IOException {
        return search.stream(stream, sink);
    }

    /** Searches bytes as if they were a file's content. */
    public SearchSummary search(byte[] content, LineSink sink) throws IOException {
        return search.bytes(content, content.length, sink);
    }
}
