package dev.greph.internal.index;

import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.QuickFile;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.WalkVisitor;
import dev.greph.internal.files.walk.Walker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** What a tree holds now: a catalog with its names and stamps, and nothing yet about the files' content. */
final class Survey {
    private static final int MAX_IGNORED_SIZE = 16 << 10;

    private final Path root;
    private final Path store;
    private final boolean automatic;
    private final BuildControl control;
    private final Object device;

    /** By their path from the root, which is empty or ends in a slash. */
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();

    private volatile boolean unsettled;

    private record Item(String name, long stamp) {}

    private static final class Listing {
        final List<Item> files = new ArrayList<>();
        final Set<String> subfolders = new TreeSet<>();
        long stamp = Stamps.NONE;
        boolean partial;
        boolean hasLinks;

        synchronized void addFile(Item file) {
            files.add(file);
        }

        synchronized void addFolder(String name) {
            subfolders.add(name);
        }
    }

    /** Takes the real paths of the tree and of the indexes' folder. */
    Survey(Path root, Path store, boolean automatic, BuildControl control) {
        this.root = root;
        this.store = store;
        this.automatic = automatic;
        this.control = control;
        device = deviceOf(root);
    }

    /** Surveys what a search with hidden files would find, but for version control's folders and the indexes' own. */
    Catalog take(Map<String, String> environment) throws IOException {
        walk(environment);
        if (unsettled) {
            // What was written a moment ago will have settled by the second try.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Stamps.SETTLING_MILLIS + 1));
            listings.clear();
            walk(environment);
        }
        return toCatalog();
    }

    private void walk(Map<String, String> environment) throws IOException {
        Boundary boundary = control.boundary();
        Scope scope = Scope.of()
                .withBoundary(boundary == null ? List.of() : boundary.folders())
                .withWorkingDirectory(root)
                .withEnvironment(environment)
                .withHidden(true)
                .withThreads(control.maxThreads())
                .withOrder(Scope.Order.ANY);
        Walker.run(
                new WalkRequest(scope, List.of(), this::enters, (entry, reason) -> passOver(entry), null),
                null,
                Recorder::new);
        control.surveyed();
    }

    /** Small ignored files are indexed all the same, since each folder that is not known in full must be listed. */
    private void passOver(WalkEntry entry) {
        Listing around = listingAround(shown(entry));
        BasicFileAttributes attributes = entry.attributes().orElse(null);
        if (attributes != null && attributes.isSymbolicLink()) {
            around.hasLinks = true;
        } else if (attributes != null && attributes.isRegularFile() && attributes.size() <= MAX_IGNORED_SIZE) {
            around.addFile(new Item(entry.name(), noted(Stamps.of(entry.path()))));
        } else {
            around.partial = true;
        }
    }

    private static String shown(WalkEntry entry) {
        return OsStrings.decode(entry.displayPath());
    }

    private Listing listing(String folder) {
        return listings.computeIfAbsent(folder, key -> new Listing());
    }

    private Listing listingAround(String path) {
        return listing(path.substring(0, path.lastIndexOf('/') + 1));
    }

    private long noted(long stamp) {
        if (stamp == Stamps.NONE) {
            unsettled = true;
        }
        return stamp;
    }

    /** Stamps a folder before it is listed, so that a name that the listing misses also changes the stamp. */
    private boolean enters(WalkEntry entry) {
        if (!entry.isDirectory()) {
            return true;
        } else if (entry.isExplicit()) {
            listing("").stamp = noted(Stamps.of(root));
            return true;
        }
        Listing parent = listingAround(shown(entry));
        if (leavesOut(entry)) {
            parent.partial = true;
            return false;
        }
        parent.addFolder(entry.name());
        listing(shown(entry) + "/").stamp = noted(Stamps.of(entry.path()));
        return true;
    }

    /** An index that nobody asked for stays out of hidden folders, which few searches enter, and on one file system. */
    private boolean leavesOut(WalkEntry folder) {
        return Projects.HISTORY_FOLDERS.contains(folder.name())
                || folder.path().equals(store)
                || (automatic && (folder.name().startsWith(".") || !device.equals(deviceOf(folder.path()))));
    }

    private static Object deviceOf(Path folder) {
        try {
            return Files.getAttribute(folder, "unix:dev");
        } catch (IOException gone) {
            return folder;
        }
    }

    private final class Recorder implements WalkVisitor {
        @Override
        public boolean visit(WalkEntry entry) throws IOException {
            control.found(entry);
            listingAround(shown(entry)).addFile(new Item(entry.name(), noted(((QuickFile) entry).stamp())));
            return true;
        }

        /** A search must come here too, to report the same. */
        @Override
        public boolean problem(FileProblem problem, Turn turn) {
            listingAround(problem.path()).partial = true;
            listing(problem.path() + "/").partial = true;
            return true;
        }
    }

    private Catalog toCatalog() {
        List<String> folders = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        var pending = new ArrayDeque<>(List.of(""));
        while (!pending.isEmpty()) {
            String folder = pending.pop();
            folders.add(folder);
            items.addAll(listing(folder).files);
            listing(folder).subfolders.forEach(name -> pending.push(folder + name + "/"));
        }
        var catalog = new Catalog();
        catalog.root = root;
        catalog.stamps = items.stream().mapToLong(Item::stamp).toArray();
        describeFolders(folders, catalog);
        for (String folder : folders) {
            String path = folder.substring(0, Math.max(0, folder.length() - 1));
            items.add(new Item(path.substring(path.lastIndexOf('/') + 1), Stamps.NONE));
        }
        var names = new ByteArrayOutputStream();
        catalog.nameStarts = new int[items.size() + 1];
        for (int i = 0; i < items.size(); i++) {
            names.writeBytes(OsStrings.encode(items.get(i).name));
            names.write(0);
            catalog.nameStarts[i + 1] = names.size();
        }
        catalog.names = names.toByteArray();
        return catalog;
    }

    private void describeFolders(List<String> folders, Catalog catalog) {
        int count = folders.size();
        catalog.afters = new int[count];
        catalog.firstFiles = new int[count + 1];
        catalog.folderStamps = new long[count];
        for (int folder = 0; folder < count; folder++) {
            Listing listing = listing(folders.get(folder));
            catalog.firstFiles[folder + 1] = catalog.firstFiles[folder] + listing.files.size();
            catalog.folderStamps[folder] = listing.stamp;
            catalog.partialFolders.set(folder, listing.partial);
            catalog.linkingFolders.set(folder, listing.hasLinks);
        }
        for (int folder = count - 1; folder >= 0; folder--) {
            int after = folder + 1;
            for (int left = listing(folders.get(folder)).subfolders.size(); left > 0; left--) {
                after = catalog.afters[after];
            }
            catalog.afters[folder] = after;
        }
    }
}
