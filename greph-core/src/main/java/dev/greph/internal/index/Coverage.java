package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.FolderReader.Name;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.walk.Guide.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guides a search through one index: it knows the files that must be read even if they have not changed. */
final class Coverage {
    private final Plan plan;
    private final OpenIndex index;
    private final Catalog catalog;
    private final Candidates candidates;
    private final BitSet wanted;
    private final Freshness freshness;
    private final boolean checks;

    /**
     * Covers the files that an index has found.
     *
     * @param found null if any file may match
     * @param checks whether it is worth checking a folder that no watcher vouches for
     */
    Coverage(Plan plan, Freshness freshness, @Nullable Candidates found, boolean checks) {
        this.plan = plan;
        this.freshness = freshness;
        this.checks = checks;
        index = freshness.index;
        catalog = index.catalog;
        candidates = found == null ? new Candidates(catalog) : found;
        wanted = candidates.files;
        wanted.set(0, found == null ? catalog.fileCount() : 0);
        wanted.or(catalog.unindexedFiles);
        if (plan.purpose != Plan.Purpose.MATCHING_TEXT) {
            wanted.or(catalog.oddFiles);
        }
    }

    Place placeOf(int folder) {
        return new Inside(folder);
    }

    private boolean hasTree(int file) {
        return plan.purpose == Plan.Purpose.CODE && catalog.hasTree(file);
    }

    private static boolean isClear(BitSet bits, int from, int to) {
        int next = bits.nextSetBit(from);
        return next < 0 || next >= to;
    }

    private final class Inside implements Place {
        private final int folder;

        Inside(int folder) {
            this.folder = folder;
        }

        @Override
        public Place folder(String name) {
            int child = catalog.subfolder(folder, name);
            return child == Catalog.NONE
                    ? plan.placeOf(index.paths.of(folder).resolve(OsStrings.toPath(name)))
                    : new Inside(child);
        }

        @Override
        public boolean omitsAll(boolean followsLinks, @Nullable FolderReader reader) {
            int after = catalog.afters[folder];
            int first = catalog.firstFiles[folder];
            int end = catalog.firstFiles[after];
            boolean omitted = checks
                    && plan.omits()
                    && isClear(wanted, first, end)
                    && isClear(catalog.partialFolders, folder, after)
                    && (!followsLinks || isClear(catalog.linkingFolders, folder, after))
                    && freshness.isUnchangedBelow(folder, reader);
            if (omitted) {
                plan.skipped.addAndGet(end - first);
            }
            return omitted;
        }

        @Override
        public @Nullable List<Name> listing(@Nullable FolderReader reader) {
            if (catalog.partialFolders.get(folder)
                    || catalog.linkingFolders.get(folder)
                    || !(checks
                            ? plan.omits() && freshness.isUnchanged(folder, reader)
                            : freshness.isTrusted(folder))) {
                return null;
            }
            List<Name> names = new ArrayList<>();
            for (int file = catalog.firstFiles[folder]; file < catalog.firstFiles[folder + 1]; file++) {
                if (wanted.get(file) || catalog.names[catalog.nameStarts[file]] == '.') {
                    names.add(new Name(catalog.nameBytes(file), FolderReader.REGULAR_FILE));
                }
            }
            plan.skipped.addAndGet(catalog.firstFiles[folder + 1] - catalog.firstFiles[folder] - (long) names.size());
            for (int child = folder + 1; child < catalog.afters[folder]; child = catalog.afters[child]) {
                names.add(new Name(catalog.nameBytes(catalog.fileCount() + child), FolderReader.FOLDER));
            }
            return names;
        }

        @Override
        public @Nullable KnownFile file(String name, @Nullable FolderReader reader) {
            int file = checks ? catalog.file(folder, name) : Catalog.NONE;
            boolean useful =
                    file != Catalog.NONE && (!wanted.get(file) || hasTree(file) || candidates.hasExcerpts(file));
            return useful && freshness.isUnchanged(file, folder, reader) ? new Known(file) : null;
        }
    }

    private final class Known implements KnownFile {
        private final int file;

        Known(int file) {
            this.file = file;
        }

        @Override
        public boolean isRuledOut() {
            return !wanted.get(file);
        }

        @Override
        public long size() {
            return catalog.sizes[file];
        }

        @Override
        public List<Excerpt> excerpts() {
            return candidates.excerptsOf(file);
        }

        @Override
        public byte @Nullable [] storedTree() {
            try {
                return hasTree(file) ? catalog.readTree(file, index.folder) : null;
            } catch (IOException e) {
                plan.warn(catalog.root, index.folder, e);
                return null;
            }
        }
    }
}
