package dev.greph.internal.index.build;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Credentials;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.DefaultFilter;
import dev.greph.internal.index.build.DirectoryScan.ListedFile;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.OmittedEntries;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a default search would read in a tree, as a catalog with names and stamps but nothing yet about the files' content.
 * It stays out of version control's directories, the index store and other mounts. It is for one thread,
 * and reads each ignore file only once.
 */
public final class CatalogScanner implements AutoCloseable {
    private final Path root;
    private final Path store;
    private final BuildControl control;
    private final DefaultFilter filter;
    private final Mounts mounts = Mounts.current();
    private final @Nullable DirectoryReader reader = DirectoryReader.link() ? DirectoryReader.acquire() : null;

    /** A directory that is still to be scanned. */
    private record Pending(Path path, String name, int parent) {}

    /** Takes the tree's real path, and the variables that locate the home directory and git's global ignore file. */
    public CatalogScanner(Path root, IndexStore store, Map<String, String> environment, BuildControl control)
            throws IOException {
        this.root = root;
        this.store = store.realDirectory();
        this.control = control;
        filter = new DefaultFilter(new ProjectRoots(environment).around(root), environment);
        if (reader != null) {
            reader.keepWithin(control.boundary());
        }
    }

    private DirectoryScan scan(Path directory) {
        return new DirectoryScan(directory, filter, this::excludes, control.boundary(), reader);
    }

    /**
     * Whether to skip a path: a version control directory, the indexes' own, or a mount point. The last also keeps a home
     * directory out of the index if it is bind-mounted inside the tree.
     */
    private boolean excludes(Path path) {
        return ProjectRoots.HISTORY_DIRECTORIES.contains(String.valueOf(path.getFileName()))
                || path.equals(store)
                || mounts.isMountPoint(path);
    }

    Catalog scan() throws IOException {
        // A file that was written just before the call has no stamp until this time has passed.
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Stamps.SETTLING_MILLIS + 1));
        List<Pending> directories = new ArrayList<>();
        List<DirectoryScan> scans = new ArrayList<>();
        var stack = new ArrayDeque<>(List.of(new Pending(root, "", Catalog.NONE)));
        while (!stack.isEmpty()) {
            Interrupts.check();
            Pending directory = stack.pop();
            DirectoryScan scan = scan(directory.path);
            for (ListedFile file : scan.files) {
                control.found(directory.path, file.name());
            }
            for (int i = scan.subdirectories.size() - 1; i >= 0; i--) {
                String name = scan.subdirectories.get(i);
                stack.push(new Pending(directory.path.resolve(OsStrings.toPath(name)), name, scans.size()));
            }
            directories.add(directory);
            scans.add(scan);
        }
        control.scanned();
        var catalog = new Catalog();
        catalog.root = root;
        catalog.credentials = Credentials.HASH;
        addDirectories(directories, scans, catalog);
        addFiles(scans.stream().flatMap(scan -> scan.files.stream()).toList(), directories, catalog);
        return catalog;
    }

    private static void addDirectories(List<Pending> directories, List<DirectoryScan> scans, Catalog catalog) {
        int count = scans.size();
        catalog.directoryStamps = scans.stream().mapToLong(scan -> scan.stamp).toArray();
        catalog.ruleHashes = scans.stream().mapToLong(scan -> scan.ruleHash).toArray();
        catalog.firstFiles = new int[count + 1];
        catalog.subtreeEnds = new int[count];
        for (int directory = 0; directory < count; directory++) {
            DirectoryScan scan = scans.get(directory);
            catalog.firstFiles[directory + 1] = catalog.firstFiles[directory] + scan.files.size();
            scan.markOmitted(directory, catalog.omitted);
            for (int above = directory; above != Catalog.NONE; above = directories.get(above).parent) {
                catalog.subtreeEnds[above] = directory + 1;
            }
        }
    }

    private static void addFiles(List<ListedFile> files, List<Pending> directories, Catalog catalog) {
        catalog.stamps = files.stream().mapToLong(ListedFile::stamp).toArray();
        catalog.nameStarts = new int[files.size() + directories.size() + 1];
        var names = new ByteArrayOutputStream();
        for (int i = 0; i < files.size() + directories.size(); i++) {
            boolean isFile = i < files.size();
            names.writeBytes(OsStrings.encode(isFile ? files.get(i).name() : directories.get(i - files.size()).name));
            names.write(0);
            catalog.nameStarts[i + 1] = names.size();
            if (isFile && files.get(i).isSkippedIgnoreFile()) {
                catalog.skippedIgnoreFiles.set(i);
            }
        }
        catalog.names = names.toByteArray();
    }

    /**
     * Scans one directory again. If a default search would find the same entries there as the catalog lists, it returns true, and
     * marks in {@code omitted} which other kinds of entry the directory has by now.
     */
    public boolean confirms(Catalog catalog, int directory, Path path, OmittedEntries omitted) {
        DirectoryScan scan = scan(path);
        int first = catalog.firstFiles[directory];
        boolean same = scan.ruleHash == catalog.ruleHashes[directory]
                && scan.files.size() == catalog.firstFiles[directory + 1] - first;
        for (int i = 0; same && i < scan.files.size(); i++) {
            same = scan.files.get(i).name().equals(catalog.fileName(first + i));
        }
        List<String> listed = new ArrayList<>();
        for (int child = directory + 1; child < catalog.subtreeEnds[directory]; child = catalog.subtreeEnds[child]) {
            listed.add(catalog.directoryName(child));
        }
        scan.markOmitted(directory, omitted);
        return same && listed.equals(scan.subdirectories);
    }

    /** Whether the ignore rules that no stamp covers, such as those above the root and git's own, are as the catalog recorded. */
    public boolean confirmsOuterRules(Catalog catalog, CatalogPaths paths) {
        return IntStream.concat(IntStream.of(0), catalog.omitted.other.stream())
                .allMatch(directory -> filter.in(paths.of(directory)).hash() == catalog.ruleHashes[directory]);
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
    }
}
