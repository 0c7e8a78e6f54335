package dev.greph.internal.files.walk;

import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.ProcessLinks;
import dev.greph.internal.files.io.QuickFile;
import dev.greph.internal.files.io.SmallFileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A root or a name in a directory. Its attributes are read only if the listing's type does not suffice. */
final class WalkedEntry implements WalkEntry, QuickFile {
    /** Null for a root. */
    final @Nullable ListedDirectory directory;

    /** The name in the directory, or for a root the whole path as the caller wrote it. */
    final String givenName;

    @Nullable
    BasicFileAttributes attributes;

    // The worker sets these three for the duration of a visit.
    @Nullable
    Turn turn;

    @Nullable
    DirectoryReader reader;

    @Nullable
    Boundary boundary;

    // What an index knows about the entry: the first for a directory, the second for a file.
    WalkGuide.@Nullable Directory guided;

    @Nullable
    KnownFile known;

    private final boolean standardInput;
    private final DirectoryReader.@Nullable Name listed;
    private @Nullable Path path;

    WalkedEntry(@Nullable ListedDirectory directory, String givenName, Path path, boolean standardInput) {
        this.directory = directory;
        this.givenName = givenName;
        this.path = path;
        this.standardInput = standardInput;
        listed = null;
    }

    WalkedEntry(ListedDirectory directory, String name, DirectoryReader.Name listed) {
        this.directory = directory;
        this.listed = listed;
        givenName = name;
        standardInput = false;
    }

    String shown() {
        return directory == null ? givenName : directory.shown().concat(givenName);
    }

    /**
     * Prepares to follow this link. A link into {@code /proc/self} must resolve for the client's process, not for the
     * server's.
     */
    void redirectLink() throws IOException {
        path = ProcessLinks.redirect(path());
    }

    /** Whether the listing says that this is a regular file or a directory. */
    boolean hasListedType() {
        return isListedAs(DirectoryReader.REGULAR_FILE) || isListedAs(DirectoryReader.DIRECTORY);
    }

    private boolean isListedAs(int type) {
        return listed != null && listed.type() == type;
    }

    @Override
    public int readQuickly() {
        return reader != null && directory != null && listed != null && isListedAs(DirectoryReader.REGULAR_FILE)
                ? reader.read(directory.path(), listed.bytes())
                : -1;
    }

    @Override
    public boolean openQuickly() {
        return reader != null
                && directory != null
                && listed != null
                && isListedAs(DirectoryReader.REGULAR_FILE)
                && reader.openFile(directory.path(), listed.bytes());
    }

    @Override
    public DirectoryReader quickReader() {
        return Objects.requireNonNull(reader);
    }

    @Override
    public @Nullable KnownFile known() {
        return known;
    }

    @Override
    public @Nullable Boundary boundary() {
        return boundary;
    }

    @Override
    public Path path() {
        if (path == null) {
            path = Objects.requireNonNull(directory).path().resolve(OsStrings.toPath(givenName));
        }
        return path;
    }

    @Override
    public byte[] displayPath() {
        if (directory == null) {
            return OsStrings.encode(givenName);
        }
        byte[] before = directory.shownBytes();
        byte[] name = listed == null ? OsStrings.encode(givenName) : listed.bytes();
        byte[] whole = new byte[before.length + name.length];
        System.arraycopy(before, 0, whole, 0, before.length);
        System.arraycopy(name, 0, whole, before.length, name.length);
        return whole;
    }

    @Override
    public String name() {
        return directory == null ? givenName.substring(givenName.lastIndexOf('/') + 1) : givenName;
    }

    @Override
    public int depth() {
        return directory == null ? 0 : directory.depth() + 1;
    }

    @Override
    public boolean isStandardInput() {
        return standardInput;
    }

    @Override
    public boolean isRegularFile() {
        return attributes == null ? isListedAs(DirectoryReader.REGULAR_FILE) : attributes.isRegularFile();
    }

    @Override
    public boolean isDirectory() {
        return attributes == null ? isListedAs(DirectoryReader.DIRECTORY) : attributes.isDirectory();
    }

    @Override
    public long size() {
        return attributes().map(BasicFileAttributes::size).orElse(0L);
    }

    @Override
    public Optional<BasicFileAttributes> attributes() {
        try {
            if (attributes == null && !standardInput) {
                attributes = Files.readAttributes(path(), BasicFileAttributes.class);
            }
            return Optional.ofNullable(attributes);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    @Override
    public byte[] readAllBytes() throws IOException {
        int length = readQuickly();
        if (length >= 0 && length < quickReader().content.length) {
            return Arrays.copyOf(quickReader().content, length);
        } else if (size() >= Integer.MAX_VALUE - Long.SIZE) {
            throw new IOException("it must be read whole, and is larger than 2 GiB");
        }
        // On JDK 17, a plain stream cannot read all of a pipe.
        return boundary == null && isRegularFile()
                ? SmallFileReader.readAll(path())
                : Boundary.readAllBytes(path(), boundary);
    }

    @Override
    public Turn turn() {
        return Objects.requireNonNull(turn, "the entry is not being visited");
    }
}
