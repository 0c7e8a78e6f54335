package dev.greph.internal.index.build;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.DirectoryReader.Name;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.DefaultFilter;
import dev.greph.internal.files.walk.DefaultFilter.Decision;
import dev.greph.internal.index.format.OmittedEntries;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a catalog records about one directory: the entries that a default search would read, and which other kinds it has. */
final class DirectoryScan {
    private static final int LINK = -1;
    private static final int OTHER = -2;

    final long stamp;
    final List<ListedFile> files = new ArrayList<>();
    final List<String> subdirectories = new ArrayList<>();
    long ruleHash;

    private boolean hasIgnored;
    private boolean hasHidden;
    private boolean hasLinks;
    private boolean hasOther;

    record ListedFile(String name, long stamp, boolean isSkippedIgnoreFile) {}

    /**
     * Scans a directory. It and its ignore files are stamped before they are read, so that a change that the scan misses also
     * changes a stamp.
     *
     * @param excluded tests for the files and directories to leave out although a search would read them
     */
    DirectoryScan(
            Path directory,
            DefaultFilter filter,
            Predicate<Path> excluded,
            @Nullable Boundary boundary,
            @Nullable DirectoryReader reader) {
        stamp = Stamps.of(directory);
        Map<String, Name> entries = new LinkedHashMap<>();
        Map<String, Long> ignoreFileStamps = new HashMap<>();
        for (Name entry : list(directory, boundary, reader)) {
            String name = OsStrings.decode(entry.bytes());
            entries.put(name, entry);
            if (DefaultFilter.isCommonIgnoreFile(name)) {
                ignoreFileStamps.put(name, Stamps.of(directory, entry.bytes(), reader));
            }
        }
        DefaultFilter.DirectoryRules rules = filter.in(directory, entries::containsKey);
        ruleHash = rules.hash();
        hasOther |= rules.areMalformed();
        entries.forEach((name, entry) -> {
            int type = typeOf(directory, name, entry.type());
            Long ignoreFileStamp = ignoreFileStamps.get(name);
            hasLinks |= type == LINK;
            hasOther |= type == OTHER
                    || DefaultFilter.bringsOtherRules(name)
                    || (ignoreFileStamp != null && type != DirectoryReader.REGULAR_FILE);
            if (type == LINK || type == OTHER) {
                return;
            }
            boolean isDirectory = type == DirectoryReader.DIRECTORY;
            Decision decision = rules.decide(name, isDirectory);
            hasIgnored |= decision == Decision.IGNORED;
            hasHidden |= decision == Decision.HIDDEN;
            if (decision == Decision.READ && excluded.test(directory.resolve(OsStrings.toPath(name)))) {
                hasOther = true;
            } else if (ignoreFileStamp != null && !isDirectory) {
                files.add(new ListedFile(name, ignoreFileStamp, decision != Decision.READ));
            } else if (decision == Decision.READ && isDirectory) {
                subdirectories.add(name);
            } else if (decision == Decision.READ) {
                files.add(new ListedFile(name, Stamps.of(directory, entry.bytes(), reader), false));
            }
        });
    }

    /** Returns the entries sorted by name. If that fails, searches must list the directory too, and report the error. */
    private List<Name> list(Path directory, @Nullable Boundary boundary, @Nullable DirectoryReader reader) {
        List<Name> names = reader == null ? null : reader.list(directory);
        if (names == null) {
            names = new ArrayList<>();
            try (DirectoryStream<Path> paths =
                    boundary == null ? Files.newDirectoryStream(directory) : boundary.list(directory)) {
                for (Path path : paths) {
                    names.add(new Name(OsStrings.bytes(path.getFileName()), OTHER));
                }
            } catch (IOException | DirectoryIteratorException e) {
                hasOther = true;
            }
        }
        names.sort((one, other) -> Arrays.compareUnsigned(one.bytes(), other.bytes()));
        return names;
    }

    private static int typeOf(Path directory, String name, int listed) {
        if (listed == DirectoryReader.REGULAR_FILE || listed == DirectoryReader.DIRECTORY) {
            return listed;
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(
                    directory.resolve(OsStrings.toPath(name)), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (attributes.isSymbolicLink() || attributes.isOther()) {
                return attributes.isSymbolicLink() ? LINK : OTHER;
            }
            return attributes.isDirectory() ? DirectoryReader.DIRECTORY : DirectoryReader.REGULAR_FILE;
        } catch (IOException e) {
            return OTHER;
        }
    }

    /** Marks a directory with the kinds of entry that the scan has left out. */
    void markOmitted(int directory, OmittedEntries omitted) {
        omitted.ignored.set(directory, hasIgnored);
        omitted.hidden.set(directory, hasHidden);
        omitted.links.set(directory, hasLinks);
        omitted.other.set(directory, hasOther);
    }
}
