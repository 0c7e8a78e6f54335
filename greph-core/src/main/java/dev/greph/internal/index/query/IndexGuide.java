package dev.greph.internal.index.query;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.DirectoryReader.Name;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.walk.WalkGuide.Directory;
import dev.greph.internal.files.walk.WalkGuide.Filtering;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.OmittedEntries;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Guides a walk through one index. The wanted files are those that must be read even if they have not changed. */
final class IndexGuide {
    private final IndexPlan plan;
    private final OpenIndex index;
    private final Catalog catalog;
    private final Candidates candidates;
    private final BitSet wanted;
    private final FreshnessCheck freshness;
    private final OmittedEntries omitted;
    private final boolean checks;

    /**
     * Makes a guide from the result of a query.
     *
     * @param found null if any file may match
     * @param checks whether it is worth checking the stamps of what no watcher has proved unchanged
     */
    IndexGuide(IndexPlan plan, FreshnessCheck freshness, @Nullable Candidates found, boolean checks) {
        this.plan = plan;
        this.freshness = freshness;
        this.checks = checks;
        index = freshness.index;
        omitted = freshness.proved.omitted();
        catalog = index.catalog;
        candidates = found == null ? new Candidates(catalog) : found;
        wanted = candidates.files;
        wanted.set(0, found == null ? catalog.fileCount() : 0);
        wanted.andNot(catalog.skippedIgnoreFiles);
        wanted.or(catalog.unindexedFiles);
        if (plan.purpose != IndexPlan.Purpose.MATCHING_TEXT) {
            wanted.or(catalog.irregularEncodings);
        }
    }

    /** Returns the guide to a directory at which a walk starts, or enters this index. Its ignore rules are not known yet. */
    Directory top(int directory) {
        return new Inside(directory, false, false, true);
    }

    private boolean hasTree(int file) {
        return plan.purpose == IndexPlan.Purpose.CODE && catalog.hasTree(file);
    }

    private static boolean isClear(BitSet bits, int from, int to) {
        int next = bits.nextSetBit(from);
        return next < 0 || next >= to;
    }

    /** A directory that the catalog lists. */
    private final class Inside implements Directory {
        private final int directory;

        // Whether the walk is sure to skip the entries of each kind
        // that the catalog leaves out, in and below the directory.
        private final boolean skipsIgnored;
        private final boolean skipsHidden;
        private final boolean followsLinks;

        Inside(int directory, boolean skipsIgnored, boolean skipsHidden, boolean followsLinks) {
            this.directory = directory;
            this.skipsIgnored = skipsIgnored;
            this.skipsHidden = skipsHidden;
            this.followsLinks = followsLinks;
        }

        @Override
        public Directory subdirectory(String name, Filtering filtering) {
            int child = catalog.subdirectory(directory, name);
            if (child == Catalog.NONE) {
                return plan.guideTo(index.paths.of(directory).resolve(OsStrings.toPath(name)));
            }
            // With the same rules here, and unchanged ignore files below,
            // the walk skips what the index's builder skipped.
            boolean sameRules = hasSameRules(filtering);
            return new Inside(child, sameRules, sameRules && filtering.skipsHidden(), filtering.followsLinks());
        }

        @Override
        public boolean hasSameRules(Filtering filtering) {
            return filtering.rules() == catalog.ruleHashes[directory];
        }

        /** Whether the walk needs no entry that the catalog leaves out, links aside, from this directory up to another. */
        private boolean needsNoOtherEntries(int end) {
            return isClear(omitted.other, directory, end)
                    && (skipsIgnored || isClear(omitted.ignored, directory, end))
                    && (skipsHidden || isClear(omitted.hidden, directory, end));
        }

        @Override
        public boolean omitsAll(@Nullable DirectoryReader reader) {
            int end = catalog.subtreeEnds[directory];
            int firstFile = catalog.firstFiles[directory];
            int endFile = catalog.firstFiles[end];
            boolean omits = checks
                    && plan.omits()
                    && isClear(wanted, firstFile, endFile)
                    && needsNoOtherEntries(end)
                    && (!followsLinks || isClear(omitted.links, directory, end))
                    && freshness.isUnchangedBelow(directory, reader);
            if (omits) {
                plan.skipped.addAndGet(endFile - firstFile);
            }
            return omits;
        }

        @Override
        public @Nullable List<Name> listing(@Nullable DirectoryReader reader) {
            boolean omits = plan.omits();
            boolean provedOnly = !checks || !omits;
            if (!needsNoOtherEntries(directory + 1)
                    || (followsLinks && omitted.links.get(directory))
                    || !(provedOnly
                            ? freshness.proved.wholeDirectories().get(directory)
                            : freshness.isUnchanged(directory, reader))) {
                return null;
            }
            List<Name> names = new ArrayList<>();
            int first = catalog.firstFiles[directory];
            int end = catalog.firstFiles[directory + 1];
            for (int file = first; file < end; file++) {
                if (!omits || wanted.get(file) || catalog.names[catalog.nameStarts[file]] == '.') {
                    names.add(new Name(catalog.nameBytes(file), DirectoryReader.REGULAR_FILE));
                }
            }
            plan.skipped.addAndGet(end - first - (long) names.size());
            for (int child = directory + 1;
                    child < catalog.subtreeEnds[directory];
                    child = catalog.subtreeEnds[child]) {
                names.add(new Name(catalog.nameBytes(catalog.fileCount() + child), DirectoryReader.DIRECTORY));
            }
            return names;
        }

        @Override
        public @Nullable KnownFile file(String name, @Nullable DirectoryReader reader) {
            boolean isForCode = plan.purpose == IndexPlan.Purpose.CODE;
            int file = checks || isForCode ? catalog.file(directory, name) : Catalog.NONE;
            boolean useful = file != Catalog.NONE
                    && !catalog.skippedIgnoreFiles.get(file)
                    && (!wanted.get(file)
                            || hasTree(file)
                            || candidates.hasExcerpts(file)
                            || (isForCode && freshness.proved.files().get(file)));
            return useful && freshness.isUnchanged(file, directory, reader) ? new Known(file) : null;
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
        public long stamp() {
            return catalog.stamps[file];
        }

        @Override
        public List<LineRange> excerpts() {
            return candidates.excerptsOf(file);
        }

        @Override
        public byte @Nullable [] storedTree() {
            try {
                return hasTree(file) ? catalog.readTree(file, index.directory) : null;
            } catch (IOException e) {
                plan.warn(catalog.root, index.directory, e);
                return null;
            }
        }
    }
}
