package dev.greph.internal.files.archive;

import dev.greph.internal.bytes.ByteBlocks;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.archive.ArchiveEntries.Entry;
import dev.greph.internal.files.archive.Archives.MemberVisitor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one archive and the archives nested in it. It enforces the size and depth limits, and collects errors to report
 * at the end.
 */
final class ArchiveReader {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_MEMBER_BYTES = 256 << 20;
    private static final long MAX_TOTAL_BYTES = 8L << 30;
    private static final int MAX_NAMED_FAULTS = 10;

    private final String outermost;
    private final Predicate<String> wanted;
    private final MemberVisitor visitor;
    private final List<String> faults = new ArrayList<>();
    private int unnamedFaults;
    private long expanded;
    private boolean stopped;

    ArchiveReader(String name, Predicate<String> wanted, MemberVisitor visitor) {
        outermost = name;
        this.wanted = wanted;
        this.visitor = visitor;
    }

    void read(InputStream archive, @Nullable Path file) throws IOException {
        readArchive(outermost, archive, file, 1);
        if (!faults.isEmpty()) {
            throw new IOException(
                    String.join("; ", faults) + (unnamedFaults > 0 ? "; and " + unnamedFaults + " more" : ""));
        }
    }

    /** Reads an archive and records its errors. Only an exception from the visitor propagates. */
    private void readArchive(String name, InputStream source, @Nullable Path file, int depth) throws IOException {
        try (ArchiveEntries entries = attempt(name, () -> entriesOf(name, source, file))) {
            while (entries != null && !stopped) {
                Optional<Entry> next = attempt(name, () -> Optional.ofNullable(entries.next()));
                if (next != null && next.isEmpty()) {
                    return;
                } else if (next != null) {
                    readEntry(name, entries, next.get(), depth);
                }
            }
        }
    }

    private static ArchiveEntries entriesOf(String name, InputStream source, @Nullable Path file) throws IOException {
        if (Archives.isZip(name)) {
            return ZipEntries.of(source, file);
        }
        InputStream shielded = CloseShieldInputStream.wrap(source);
        Optional<Compression> compression = Compression.ofName(name);
        return new TarEntries(compression.isPresent() ? compression.get().decompress(shielded) : shielded);
    }

    private void readEntry(String archive, ArchiveEntries entries, Entry entry, int depth) throws IOException {
        String path = entry.path().replaceFirst("^\\.?/+", "");
        String name = archive + "!/" + path;
        boolean isArchive = Archives.isArchive(path);
        boolean isRead = isArchive || wanted.test(path);
        if (isArchive && depth == MAX_DEPTH) {
            note(name, "archives are nested more than " + MAX_DEPTH + " deep");
            isRead = false;
        } else if (isRead && !isArchive && entry.size() > MAX_MEMBER_BYTES) {
            note(name, tooLarge());
            isRead = false;
        }
        if ((!isRead && !entries.isSequential()) || !hasRoomFor(entry.size())) {
            return;
        } else if (!isRead && entry.size() >= 0) {
            // The archive library skips the entry, even if it is encrypted.
            expanded += entry.size();
            return;
        }
        try (InputStream member = attempt(name, () -> new Counted(entries.open()))) {
            if (member == null) {
                return;
            } else if (!isRead) {
                attempt(name, () -> member.transferTo(OutputStream.nullOutputStream()));
            } else if (isArchive) {
                readArchive(name, member, null, depth + 1);
            } else {
                byte[] content = attempt(name, () -> contentOf(member));
                stopped |= content != null && !visitor.visit(name, content);
            }
        }
    }

    private static byte[] contentOf(InputStream member) throws IOException {
        byte[] content = member.readNBytes(MAX_MEMBER_BYTES);
        if (member.read() >= 0) {
            throw new IOException(tooLarge());
        }
        return content;
    }

    private static String tooLarge() {
        return "it expands to more than " + (MAX_MEMBER_BYTES >> 20) + " MiB";
    }

    /** Checks whether this many more bytes fit within the total size limit, and ends the reading if they do not. */
    private boolean hasRoomFor(long bytes) {
        if (bytes > MAX_TOTAL_BYTES - expanded && !stopped) {
            faults.add("it expands to more than " + (MAX_TOTAL_BYTES >> 30) + " GiB");
            stopped = true;
        }
        return !stopped;
    }

    /** Runs one step of reading. If it fails on bad data, this records the error and returns null. */
    private <T> @Nullable T attempt(String name, IOSupplier<T> step) {
        try {
            Interrupts.check();
            return step.get();
        } catch (CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The libraries throw all kinds of unchecked exceptions on damaged input.
            Interrupts.check();
            note(name, Objects.requireNonNullElse(e instanceof IOException ? e.getMessage() : null, "it is damaged"));
            return null;
        }
    }

    private void note(String name, String reason) {
        String fault =
                name.equals(outermost) ? reason : name.substring(outermost.length() + "!/".length()) + ": " + reason;
        if (stopped || faults.contains(fault)) {
            return;
        } else if (faults.size() < MAX_NAMED_FAULTS) {
            faults.add(fault);
        } else {
            unnamedFaults++;
        }
    }

    /** Counts what is read against the total size limit, since the sizes that an archive claims may be false. */
    private final class Counted extends ByteBlocks {
        private final InputStream source;

        Counted(InputStream source) {
            this.source = source;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            Interrupts.check();
            int count = source.read(target, offset, length);
            if (!hasRoomFor(count)) {
                throw new IOException("the reading has ended");
            }
            expanded += Math.max(0, count);
            return count;
        }

        @Override
        public void close() throws IOException {
            source.close();
        }
    }
}
