package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.FileRange;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/**
 * Shares one large file among threads. They scan slices in any order; the calling thread reports them in file order,
 * and scans too while it waits. Only a few slices are ever ahead, so a slow sink holds everyone back.
 */
final class SplitSearch {
    /** What {@link #search} returns when the file needs no further search. */
    static final long DONE = -1;

    /** More helper threads than this gain nothing, because memory bandwidth then limits the scan. */
    private static final int MAX_HELPERS = 7;

    /** Shared by all searches, since the workers of a walk may each meet a large file. */
    private static final Semaphore SPARE_PROCESSORS =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    private final CompiledQuery query;
    private final SearchOptions options;
    private final LineReporter reporter;
    private final FileRange file;
    private final boolean checksForNul;
    private final boolean onlyCounts;
    private final int sliceSize;
    private final long sliceCount;
    private final int helperCount;

    /** Slice {@code n} lives at {@code n % length}. The monitor guards the fields below. */
    private final Slice[] ring;

    private final boolean[] scanned;
    private long claimed;
    private long reported;
    private boolean over;
    private long resumeAt;

    SplitSearch(
            CompiledQuery query,
            SearchOptions options,
            LineReporter reporter,
            FileRange file,
            boolean checksForNul,
            int sliceSize) {
        this.query = query;
        this.options = options;
        this.reporter = reporter;
        this.file = file;
        this.checksForNul = checksForNul;
        this.sliceSize = sliceSize;
        onlyCounts = reporter.onlyCounts() && options.limit() == Long.MAX_VALUE;
        sliceCount = (file.size() + sliceSize - 1) / sliceSize;
        helperCount = Math.min(options.threads() - 1, MAX_HELPERS);
        ring = new Slice[2 * helperCount + 4];
        scanned = new boolean[ring.length];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new Slice();
        }
    }

    /** Returns {@link #DONE}, or the offset from which one thread must go on because a NUL or a huge line is near. */
    long search() throws IOException {
        var group = new WorkerGroup("greph-slices", helperCount, this::end);
        int hired = 0;
        try {
            while (hired < helperCount && SPARE_PROCESSORS.tryAcquire()) {
                hired++;
                group.start(this::help);
            }
            group.run(() -> {
                resumeAt = reportInOrder(scanner(file));
                end();
            });
            return resumeAt;
        } finally {
            SPARE_PROCESSORS.release(hired);
        }
    }

    private synchronized void end() {
        over = true;
        notifyAll();
    }

    private SliceScanner scanner(FileRange range) {
        return new SliceScanner(query, options, range, checksForNul, onlyCounts);
    }

    private long reportInOrder(SliceScanner scanner) throws IOException {
        long lines = 0;
        for (long index = 0; index < sliceCount; index++) {
            Slice slice = await(index, scanner);
            // A NUL suppresses the other lines of its window too, and that window may begin in this slice.
            if (slice.needsOneThread
                    || (checksForNul && index + 1 < sliceCount && await(index + 1, scanner).needsOneThread)) {
                return reporter.reached;
            }
            if (!report(slice, lines)) {
                break;
            }
            lines += slice.lineCount;
            synchronized (this) {
                scanned[slot(index)] = false;
                reported++;
                notifyAll();
            }
        }
        return DONE;
    }

    private boolean report(Slice slice, long linesBefore) throws IOException {
        reporter.selected += onlyCounts ? slice.selected : 0;
        for (int line = 0; line < slice.size(); line++) {
            int from = slice.copyStart(line);
            int to = slice.copyStart(line + 1);
            if (!reporter.selectCopy(slice.copies, from, to, slice.offset(line), linesBefore + slice.number(line))
                    || reporter.selected == options.limit()) {
                return false;
            }
        }
        reporter.reached = slice.end > slice.start ? slice.end : reporter.reached;
        reporter.sink().caughtUp();
        return true;
    }

    /** Returns a slice once it has been scanned, and scans others until then. */
    private Slice await(long index, SliceScanner scanner) throws IOException {
        while (true) {
            long next;
            synchronized (this) {
                while (!over && !scanned[slot(index)] && !canClaim()) {
                    Interrupts.waitOn(this);
                }
                if (over) {
                    // A helper thread has failed, and the worker group will rethrow its exception.
                    throw new CancellationException();
                }
                if (scanned[slot(index)]) {
                    return ring[slot(index)];
                }
                next = claimed++;
            }
            scan(next, scanner);
        }
    }

    private void help() throws IOException {
        try (FileRange range = file.sibling()) {
            SliceScanner scanner = scanner(range);
            while (true) {
                long next;
                synchronized (this) {
                    while (!over && !canClaim()) {
                        Interrupts.waitOn(this);
                    }
                    if (over) {
                        return;
                    }
                    next = claimed++;
                }
                scan(next, scanner);
            }
        }
    }

    private void scan(long index, SliceScanner scanner) throws IOException {
        scanner.scan(index * sliceSize, Math.min(file.size(), (index + 1) * sliceSize), ring[slot(index)]);
        synchronized (this) {
            scanned[slot(index)] = true;
            notifyAll();
        }
    }

    private boolean canClaim() {
        return claimed < sliceCount && claimed < reported + ring.length;
    }

    private int slot(long index) {
        return (int) (index % ring.length);
    }
}
