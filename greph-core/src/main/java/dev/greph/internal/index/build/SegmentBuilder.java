package dev.greph.internal.index.build;

import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.code.tree.TreeRecord;
import dev.greph.internal.files.io.ByteOrderMark;
import dev.greph.internal.files.io.SmallFileReader;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.ChecksummedFile;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.PostingsWriter;
import dev.greph.internal.index.format.TreeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Reads files into new segments, on several threads, and enters what it learns in their catalog. */
public final class SegmentBuilder {
    public static final int MAX_FILE_SIZE = 32 << 20;

    /** The largest file whose tree is stored. A larger one is generated code, and its tree is not worth the room. */
    private static final int MAX_PARSED_SIZE = 4 << 20;

    /** The most threads of a build. More would take its memory past a gigabyte. */
    private static final int MAX_THREADS = 3;

    /** The number of files that a thread takes in a row. Neighbouring files share trigrams. */
    private static final int BATCH = 64;

    /** Fewer files than this are not worth a segment of their own for each thread. */
    private static final int FILES_PER_THREAD = 1000;

    private final Catalog catalog;
    private final CatalogPaths paths;
    private final Path directory;
    private final int[] files;
    private final BuildControl control;
    private final MappedWriteBarrier barrier;
    private int taken;
    private int done;

    SegmentBuilder(Catalog catalog, BitSet unread, Path directory, BuildControl control) {
        this.control = control;
        this.catalog = catalog;
        this.directory = directory;
        paths = new CatalogPaths(catalog);
        barrier = new MappedWriteBarrier(catalog.root, control.boundary());
        files = unread.stream().toArray();
    }

    void run() throws IOException {
        int useful = files.length / (catalog.hasSyntax ? BATCH : FILES_PER_THREAD);
        int threads = Math.min(useful, Math.min(MAX_THREADS, control.maxThreads()));
        var group = new WorkerGroup("greph-index", MAX_THREADS, this::stop);
        group.run(() -> {
            for (int helper = 1; helper < threads; helper++) {
                group.start(this::work);
            }
            work();
        });
    }

    private synchronized void stop() {
        taken = files.length;
    }

    /** Reports the files that a thread has finished, and returns its next ones. */
    private synchronized int[] take(int finished) {
        done += finished;
        control.report(done, files.length);
        int from = taken;
        taken = Math.min(files.length, from + BATCH);
        return Arrays.copyOfRange(files, from, taken);
    }

    private void work() throws IOException {
        try (var worker = new Worker()) {
            for (int[] batch = take(0); batch.length > 0; batch = take(batch.length)) {
                for (int file : batch) {
                    worker.add(file);
                }
            }
            worker.finishSegment();
        }
    }

    /** Reads a file, and returns its length; or -1 if it gets no postings, and so is read by every search. */
    private int read(int file, SmallFileReader reader) {
        Interrupts.check();
        control.beforeReading();
        Path path = paths.ofFile(file);
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (catalog.stamps[file] == Stamps.NONE
                    || !attributes.isRegularFile()
                    || attributes.size() > MAX_FILE_SIZE
                    || !barrier.protect(path)) {
                return -1;
            }
            int length = reader.read(path, (int) attributes.size(), control.boundary());
            // The files of /proc and /sys change without their stamps.
            // They can be told by a size that is not their length.
            boolean plain = length == attributes.size()
                    && ByteScans.indexOf(reader.bytes(), 0, length, (byte) 0) < 0
                    && !ByteOrderMark.of(reader.bytes(), length).isUtf16();
            return plain ? length : -1;
        } catch (IOException forTheSearchToReport) {
            return -1;
        }
    }

    /** Adds the checksums to postings that end at a buffer's position, writes them, and returns their length without those. */
    static int writePostings(ByteBuffer bytes, long id, Path index, BuildControl control) throws IOException {
        int length = bytes.position();
        int stored = (int) ChecksummedFile.storedLength(length);
        ChecksummedFile.seal(bytes, length, id);
        control.beforeWriting(stored);
        IndexStore.write(IndexSegment.postings(index, id), bytes.slice(0, stored));
        return length;
    }

    private static boolean hasIrregularEncoding(byte[] text, int length) {
        int at = ByteScans.indexOfNonAscii(text, 0, length);
        while (at >= 0) {
            int codePoint = Utf8.at(text, at, length);
            if (codePoint == Utf8.INVALID) {
                return true;
            }
            at = ByteScans.indexOfNonAscii(text, at + Utf8.width(codePoint), length);
        }
        return ByteOrderMark.of(text, length) != ByteOrderMark.NONE;
    }

    private synchronized void mark(BitSet marks, int file) {
        marks.set(file);
    }

    private synchronized void enter(IndexSegment segment, List<Integer> members) {
        for (int file : members) {
            catalog.fileSegments[file] = catalog.segments.size();
        }
        catalog.segments.add(segment);
    }

    private final class Worker implements AutoCloseable {
        private final PostingsWriter postings = new PostingsWriter();
        private final SmallFileReader reader = new SmallFileReader();
        private final TreeParser parser = new TreeParser();
        private final List<Integer> members = new ArrayList<>();
        private final int[] owners = new int[Character.MAX_VALUE];
        private long id = ThreadLocalRandom.current().nextLong();
        private @Nullable FileChannel trees;

        void add(int file) throws IOException {
            int length = read(file, reader);
            byte[] text = reader.bytes();
            if (length < 0) {
                mark(catalog.unindexedFiles, file);
                return;
            }
            int firstChunk = postings.chunks();
            postings.add(text, length);
            Arrays.fill(owners, firstChunk, postings.chunks(), file);
            catalog.sizes[file] = length;
            if (length > 0) {
                members.add(file);
            }
            if (hasIrregularEncoding(text, length)) {
                mark(catalog.irregularEncodings, file);
            } else if (catalog.hasSyntax && length > 0 && length <= MAX_PARSED_SIZE) {
                addTree(file, new SourceText(catalog.fileName(file), Arrays.copyOf(text, length)));
            }
            if (postings.isFull()) {
                finishSegment();
            }
        }

        private void addTree(int file, SourceText source) throws IOException {
            Language language =
                    Language.ofFile(source.name()).filter(Language::isSupported).orElse(null);
            if (language == null) {
                return;
            }
            if (trees == null) {
                trees = IndexStore.create(IndexSegment.trees(directory, id));
            }
            try {
                FlatTree tree = parser.parse(Grammar.of(language), source, 0, source.bytes().length);
                catalog.treeOffsets[file] = TreeFile.append(trees, TreeRecord.of(tree));
            } catch (ParseLimitException forTheSearchToReport) {
                catalog.treeOffsets[file] = Catalog.NONE;
            }
        }

        void finishSegment() throws IOException {
            if (members.isEmpty()) {
                return;
            }
            int[] chunkOwners = Arrays.copyOf(owners, postings.chunks());
            int[] starts = postings.starts();
            int[] linesBefore = postings.linesBefore();
            int length = writePostings(postings.finish(), id, directory, control);
            var segment = new IndexSegment(id, length, chunkOwners, starts, linesBefore);
            if (trees != null) {
                trees.force(false);
                trees.close();
                trees = null;
            }
            enter(segment, members);
            members.clear();
            id = ThreadLocalRandom.current().nextLong();
        }

        @Override
        public void close() throws IOException {
            parser.close();
            if (trees != null) {
                trees.close();
            }
        }
    }
}
