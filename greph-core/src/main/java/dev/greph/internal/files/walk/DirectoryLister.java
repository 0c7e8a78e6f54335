package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Scope.Order;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.SmallFileReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists a directory, reads the ignore files in it, and makes an entry for each name. */
final class DirectoryLister {
    private final WalkSpec spec;
    private final IgnoreFiles files;
    private final EntryFilter filter;
    private final boolean takesShortListings;
    private final String absoluteBase;

    private record Name(String text, @Nullable Path path, DirectoryReader.@Nullable Name listed)
            implements Comparable<Name> {
        @Override
        public int compareTo(Name other) {
            return compareAsBytes(text, other.text);
        }
    }

    DirectoryLister(WalkSpec spec, IgnoreFiles files, EntryFilter filter) {
        this.filter = filter;
        this.spec = spec;
        this.files = files;
        absoluteBase = spec.workingDirectory.getNameCount() == 0 ? "/" : OsStrings.of(spec.workingDirectory) + "/";
        takesShortListings = spec.guide != null
                && spec.scope.order() != Order.LISTED
                && spec.scope.ignoreFileNames().stream().allMatch(name -> name.startsWith("."));
    }

    private static int compareAsBytes(String one, String other) {
        for (int i = 0; i < Math.min(one.length(), other.length()); i++) {
            if (one.charAt(i) != other.charAt(i)) {
                return Math.max(one.charAt(i), other.charAt(i)) < Character.MIN_SURROGATE
                        ? one.charAt(i) - other.charAt(i)
                        : Arrays.compareUnsigned(OsStrings.encode(one), OsStrings.encode(other));
            }
        }
        return one.length() - other.length();
    }

    List<WalkedEntry> list(WalkedEntry directory, @Nullable DirectoryReader reader, Consumer<FileProblem> problems)
            throws IOException {
        ListedDirectory parent = directory.directory;
        Object device = spec.scope.oneFileSystem() ? device(directory.path()) : null;
        if (parent != null && device != null && !device.equals(parent.device())) {
            return List.of();
        }
        List<DirectoryReader.Name> known =
                directory.guided != null && takesShortListings ? directory.guided.listing(reader) : null;
        List<Name> names = names(directory.path(), known, reader);
        Set<String> dotNames = new HashSet<>();
        for (Name name : names) {
            if (name.text.charAt(0) == '.' || spec.scope.ignoreFileNames().contains(name.text)) {
                dotNames.add(name.text);
            }
        }
        if (directory.guided != null && spec.guide != null) {
            dropRuledOut(names, directory.guided, spec.guide, reader);
        }
        if (spec.scope.order() == Order.PATH) {
            names.sort(null);
        }
        ListedDirectory listed = describe(directory, dotNames, device, known != null, problems);
        List<WalkedEntry> entries = new ArrayList<>(names.size());
        for (Name name : names) {
            entries.add(
                    name.listed != null
                            ? new WalkedEntry(listed, name.text, name.listed)
                            : new WalkedEntry(listed, name.text, Objects.requireNonNull(name.path), false));
        }
        return entries;
    }

    /** Removes the files that an index has ruled out, before any time is spent on sorting and scheduling them. */
    private static void dropRuledOut(
            List<Name> names, WalkGuide.Directory guided, WalkGuide guide, @Nullable DirectoryReader reader) {
        names.removeIf(name -> {
            KnownFile known = guided.file(name.text, reader);
            return known != null && known.isRuledOut() && guide.omitsRuledOut();
        });
    }

    private List<Name> names(
            Path location, @Nullable List<DirectoryReader.Name> known, @Nullable DirectoryReader reader)
            throws IOException {
        List<DirectoryReader.Name> listing = known != null || reader == null ? known : reader.list(location);
        List<Name> names = new ArrayList<>();
        if (listing != null) {
            for (DirectoryReader.Name listed : listing) {
                names.add(new Name(OsStrings.decode(listed.bytes()), null, listed));
            }
            return names;
        }
        try (DirectoryStream<Path> paths =
                spec.boundary == null ? Files.newDirectoryStream(location) : spec.boundary.list(location)) {
            for (Path path : paths) {
                names.add(new Name(lastName(path), path, null));
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        DirectoryReader.noteEntries(names.size());
        return names;
    }

    /** Returns a path's file name. Opening the file needs the path's string anyway, and a substring is quicker in a new JVM. */
    private static String lastName(Path path) {
        String whole = path.toString();
        return SmallFileReader.isSpelledBy(whole, path)
                ? whole.substring(whole.lastIndexOf(File.separatorChar) + 1)
                : OsStrings.of(path.getFileName());
    }

    private static @Nullable Object device(Path path) throws IOException {
        boolean unix = path.getFileSystem().supportedFileAttributeViews().contains("unix");
        return unix ? Files.getAttribute(path, "unix:dev") : Files.getFileStore(path);
    }

    private ListedDirectory describe(
            WalkedEntry directory,
            Set<String> names,
            @Nullable Object device,
            boolean isListedByGuide,
            Consumer<FileProblem> problems) {
        ListedDirectory parent = directory.directory;
        String name = directory.givenName;
        String shown = name.isEmpty() || name.endsWith("/") ? directory.shown() : directory.shown() + "/";
        IgnoreScope scope = parent == null
                ? IgnoreScope.above(directory.path(), spec, files, problems)
                : parent.scope().into(name);
        if (!names.isEmpty()) {
            scope = scope.with(directory.path(), shown, names::contains, Kind.IGNORE_RULE, spec, files, problems);
        }
        String forGlobs = parent == null || shown.startsWith("/") ? forGlobs(shown) : parent.forGlobs() + name + "/";
        Object key = directory.attributes == null ? null : directory.attributes.fileKey();
        WalkGuide.Directory guided = directory.guided;
        WalkGuide.Filtering filtering = guided == null ? null : filter.filteringIn(scope, forGlobs);
        return new ListedDirectory(
                parent,
                directory.path(),
                shown,
                OsStrings.encode(shown),
                forGlobs,
                directory.depth(),
                scope,
                key,
                device,
                guided,
                filtering,
                isListedByGuide && guided != null && filtering != null && guided.hasSameRules(filtering));
    }

    /**
     * Returns the path that globs are matched against. Globs are relative to the working directory, which a walk from
     * an absolute path above it reaches on the way down.
     */
    private String forGlobs(String shown) {
        String base = shown.startsWith("/") ? absoluteBase : "./";
        return shown.startsWith(base) ? shown.substring(base.length()) : shown;
    }
}
