package dev.greph.cli.invocation;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Recognises the file that standard output goes to. A search that read it would find its own results without end. */
public final class OutputFile implements Predicate<WalkEntry> {
    /** Null unless the output is a regular file. */
    private final @Nullable Object key;

    /**
     * The output file's name if it has no other hard link, an empty name if it has been deleted, or else null. Files
     * with other names then need no system call to rule out.
     */
    private final @Nullable String onlyName;

    private final boolean isStandardInput;

    /** Takes the command's streams, and whether its walk follows links, through which the file could have any name. */
    public OutputFile(Invocation invocation, boolean followsLinks) {
        Path file = invocation.out().file();
        key = keyOf(file);
        onlyName = file == null || key == null || followsLinks ? null : onlyNameOf(file);
        isStandardInput = key != null && key.equals(keyOf(invocation.in().file()));
    }

    /** Whether standard input comes from the same file. */
    public boolean isStandardInput() {
        return isStandardInput;
    }

    @Override
    public boolean test(WalkEntry entry) {
        if (key == null || entry.isStandardInput()) {
            return isStandardInput;
        }
        return (onlyName == null || entry.isExplicit() || onlyName.equals(entry.name()))
                && key.equals(
                        entry.attributes().map(BasicFileAttributes::fileKey).orElse(null));
    }

    private static @Nullable Object keyOf(@Nullable Path file) {
        try {
            return file == null
                    ? null
                    : Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        } catch (IOException e) {
            return null;
        }
    }

    /** On Linux, the path of a descriptor is a link to its file. */
    private static @Nullable String onlyNameOf(Path descriptor) {
        try {
            if (namesOf(descriptor) == 0) {
                return "";
            }
            Path target = Files.readSymbolicLink(descriptor);
            return namesOf(target) == 1 ? OsStrings.of(target.getFileName()) : null;
        } catch (IOException | UnsupportedOperationException e) {
            return null;
        }
    }

    private static int namesOf(Path file) throws IOException {
        return (Integer) Files.getAttribute(file, "unix:nlink");
    }
}
