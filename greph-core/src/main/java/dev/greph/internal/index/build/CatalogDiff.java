package dev.greph.internal.index.build;

import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.index.format.Catalog;
import java.util.Arrays;

/** Matches the files and directories of a catalog with those of an earlier catalog of the same tree. */
public final class CatalogDiff {
    /** For each file, its number in the old catalog if it is unchanged, or else {@link Catalog#NONE}. */
    public final int[] earlier;

    /** For each directory, its number in the old catalog, or {@link Catalog#NONE}. */
    public final int[] oldDirectories;

    /** How many files are new, changed or gone. */
    public final int count;

    public final Catalog now;

    private final Catalog old;

    public CatalogDiff(Catalog old, Catalog now) {
        this.old = old;
        this.now = now;
        earlier = new int[now.fileCount()];
        int[] parents = now.parents();
        oldDirectories = new int[now.directoryCount()];
        int stillThere = 0;
        int different = 0;
        for (int directory = 0; directory < oldDirectories.length; directory++) {
            if (directory == 0) {
                oldDirectories[0] = old.directoryCount() == 0 ? Catalog.NONE : 0;
            } else {
                int parent = oldDirectories[parents[directory]];
                oldDirectories[directory] =
                        parent == Catalog.NONE ? parent : old.subdirectory(parent, now.directoryName(directory));
            }
            for (int file = now.firstFiles[directory]; file < now.firstFiles[directory + 1]; file++) {
                int same = counterpart(file, directory, oldDirectories[directory]);
                boolean unchanged = same != Catalog.NONE
                        && old.stamps[same] == now.stamps[file]
                        && now.stamps[file] != Stamps.NONE
                        && old.skippedIgnoreFiles.get(same) == now.skippedIgnoreFiles.get(file);
                earlier[file] = unchanged ? same : Catalog.NONE;
                stillThere += same == Catalog.NONE ? 0 : 1;
                different += unchanged ? 0 : 1;
            }
        }
        count = different + old.fileCount() - stillThere;
    }

    /** Finds a file of the same name. It tries the same position first, which usually saves a lookup. */
    private int counterpart(int file, int directory, int oldDirectory) {
        if (oldDirectory == Catalog.NONE) {
            return Catalog.NONE;
        }
        int guess = old.firstFiles[oldDirectory] + file - now.firstFiles[directory];
        boolean right = guess < old.firstFiles[oldDirectory + 1]
                && Arrays.equals(
                        old.names,
                        old.nameStarts[guess],
                        old.nameStarts[guess + 1],
                        now.names,
                        now.nameStarts[file],
                        now.nameStarts[file + 1]);
        return right ? guess : old.file(oldDirectory, now.fileName(file));
    }
}
