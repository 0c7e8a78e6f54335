package dev.greph.internal.walk;

import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A root or a name in a folder, which learns what it is when a worker gets to it. */
final class Entry implements WalkEntry {
    /** Null for a root. */
    final @Nullable Folder folder;

    /** For a root, all of it as it was given. */
    final String givenName;

    @Nullable
    BasicFileAttributes attributes;

    @Nullable
    Turn turn;

    private final Path path;
    private final boolean standardInput;

    Entry(@Nullable Folder folder, String givenName, Path path, boolean standardInput) {
        this.folder = folder;
        this.givenName = givenName;
        this.path = path;
        this.standardInput = standardInput;
    }

    String shown() {
        return folder == null ? givenName : folder.shown().concat(givenName);
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public byte[] displayPath() {
        return OsStrings.encode(shown());
    }

    @Override
    public String name() {
        return folder == null ? givenName.substring(givenName.lastIndexOf('/') + 1) : givenName;
    }

    @Override
    public int depth() {
        return folder == null ? 0 : folder.depth() + 1;
    }

    @Override
    public boolean isStandardInput() {
        return standardInput;
    }

    @Override
    public boolean isRegularFile() {
        return attributes != null && attributes.isRegularFile();
    }

    @Override
    public boolean isDirectory() {
        return attributes != null && attributes.isDirectory();
    }

    @Override
    public long size() {
        return attributes == null ? 0 : attributes.size();
    }

    @Override
    public BasicFileAttributes attributes() {
        return Objects.requireNonNull(attributes, "standard input has no attributes");
    }

    @Override
    public Turn turn() {
        return Objects.requireNonNull(turn, "the entry is not being visited");
    }
}
