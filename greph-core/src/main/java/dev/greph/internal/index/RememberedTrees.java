package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.walk.Guide.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Hands one search the syntax trees that earlier ones have parsed and, in the server, takes those that it parses. */
final class RememberedTrees {
    /** The tree of a larger file is of generated code, and would push out many that are of more use. */
    private static final int MAX_TREE_BYTES = 8 << 20;

    private final Store store;
    private final @Nullable AutoIndexer keeper;
    private final Map<Path, TreeLog> logs = new HashMap<>();
    private final AtomicLong reused = new AtomicLong();
    private final AtomicLong parsed = new AtomicLong();

    RememberedTrees(Store store, @Nullable AutoIndexer keeper) {
        this.store = store;
        this.keeper = keeper;
    }

    /** Adds the trees to what the indexes know about a root folder. */
    @Nullable
    Place around(Path real, @Nullable Place indexed) {
        TreeLog log = logFor(real);
        return log == null ? indexed : new Folder(real, indexed, log);
    }

    /** Returns what is known about a root that is a file. */
    @Nullable
    KnownFile of(Path real) {
        Path folder = real.getParent();
        TreeLog log = folder == null ? null : logFor(folder);
        return folder == null || log == null ? null : new File(folder, OsStrings.of(real.getFileName()), null, log);
    }

    /** A folder shares the nearest log above it. If there is none, its whole project gets one. */
    private synchronized @Nullable TreeLog logFor(Path real) {
        TreeLog log = logs.get(real);
        if (log != null) {
            return log;
        }
        Path owner = Files.isDirectory(store.treeLogs()) ? real : null;
        while (owner != null && !Files.exists(store.treeLog(owner))) {
            owner = owner.getParent();
        }
        if (keeper != null) {
            log = keeper.treeLog(store, owner == null ? Projects.around(real) : owner);
        } else if (owner != null) {
            Path file = store.treeLog(owner);
            log = logs.values().stream()
                    .filter(opened -> opened.file.equals(file))
                    .findAny()
                    .orElse(new TreeLog(file));
        }
        if (log != null) {
            log.catchUp();
            logs.put(real, log);
        }
        return log;
    }

    /** Returns a sentence on what was done, if anything was. */
    List<String> notes() {
        return reused.get() + parsed.get() == 0
                ? List.of()
                : List.of("syntax trees remembered: " + reused.get() + ", newly parsed: " + parsed.get());
    }

    private final class Folder implements Place {
        private final Path path;
        private final @Nullable Place indexed;
        private final TreeLog log;

        Folder(Path path, @Nullable Place indexed, TreeLog log) {
            this.path = path;
            this.indexed = indexed;
            this.log = log;
        }

        @Override
        public Place folder(String name) {
            return new Folder(path.resolve(OsStrings.toPath(name)), indexed == null ? null : indexed.folder(name), log);
        }

        @Override
        public boolean omitsAll(boolean followsLinks, @Nullable FolderReader reader) {
            return indexed != null && indexed.omitsAll(followsLinks, reader);
        }

        @Override
        public KnownFile file(String name, @Nullable FolderReader reader) {
            KnownFile known = indexed == null ? null : indexed.file(name, reader);
            return known != null && known.isRuledOut() ? known : new File(path, name, known, log);
        }

        @Override
        public @Nullable List<FolderReader.Name> listing(@Nullable FolderReader reader) {
            return indexed == null ? null : indexed.listing(reader);
        }
    }

    private final class File implements KnownFile {
        private final Path folder;
        private final String name;
        private final @Nullable KnownFile indexed;
        private final TreeLog log;

        File(Path folder, String name, @Nullable KnownFile indexed, TreeLog log) {
            this.folder = folder;
            this.name = name;
            this.indexed = indexed;
            this.log = log;
        }

        @Override
        public boolean isRuledOut() {
            return false;
        }

        @Override
        public long size() {
            return indexed == null ? 0 : indexed.size();
        }

        @Override
        public List<Excerpt> excerpts() {
            return indexed == null ? List.of() : indexed.excerpts();
        }

        /** The log comes first, since it has a tree only if the index had none that the search could use. */
        @Override
        public byte @Nullable [] storedTree() {
            byte[] tree = log.treeOf(folder.resolve(OsStrings.toPath(name)));
            if (tree != null) {
                reused.incrementAndGet();
            }
            return tree != null || indexed == null ? tree : indexed.storedTree();
        }

        @Override
        public boolean wantsTree() {
            return keeper != null && keeper.hasRoomIn(log);
        }

        @Override
        public void keepTree(byte[] encoded) {
            parsed.incrementAndGet();
            if (keeper != null && encoded.length <= MAX_TREE_BYTES) {
                log.add(folder.resolve(OsStrings.toPath(name)), encoded, keeper.budgetOf(store));
            }
        }
    }
}
