package dev.greph.internal.files.git;

import dev.greph.internal.bytes.Interrupts;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.SimilarityIndex;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;

/**
 * Detects renames: it pairs each added file with at most one deleted file. JGit's own detector gives up on a large
 * refactoring, because it does not first try the files that have kept their names.
 */
final class RenameFinder {
    /** The two thresholds and the limit on pairs are git's defaults. */
    private static final int MIN_PERCENT = 50;

    private static final int MIN_PERCENT_FOR_SAME_NAME = 75;
    private static final long MAX_PAIRS = 1000 * 1000;

    private final Contents before;
    private final Contents after;
    private final Set<String> deleted;
    private final Set<String> added;
    private final Map<String, String> oldPaths = new HashMap<>();

    /** Reads the files of one side by their paths. */
    interface Contents {
        /** Returns the id that the file has, or would have, as a blob. */
        ObjectId idOf(String path);

        /**
         * Returns a file's content. It is empty for a file that cannot be compared, which is then similar to no other
         * file.
         */
        byte[] bytesOf(String path) throws IOException;
    }

    private record SimilarPair(String from, String to, int percent) {}

    private RenameFinder(List<String> deleted, Contents before, List<String> added, Contents after) {
        this.deleted = new TreeSet<>(deleted);
        this.added = new TreeSet<>(added);
        this.before = before;
        this.after = after;
    }

    /** Returns the old path of each added file that has one. */
    static Map<String, String> detect(List<String> deleted, Contents before, List<String> added, Contents after)
            throws IOException {
        var renames = new RenameFinder(deleted, before, added, after);
        renames.pairIdentical(true);
        renames.pairIdentical(false);
        Map<String, List<String>> deletedByName = byName(renames.deleted);
        for (Map.Entry<String, List<String>> sameName : byName(renames.added).entrySet()) {
            renames.pair(
                    deletedByName.getOrDefault(sameName.getKey(), List.of()),
                    sameName.getValue(),
                    MIN_PERCENT_FOR_SAME_NAME);
        }
        renames.pair(List.copyOf(renames.deleted), List.copyOf(renames.added), MIN_PERCENT);
        return renames.oldPaths;
    }

    private static Map<String, List<String>> byName(Set<String> paths) {
        return paths.stream().collect(Collectors.groupingBy(RenameFinder::nameOf));
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Pairs files that have the same content. That takes linear time, so it is done however many there are. */
    private void pairIdentical(boolean needsSameName) {
        Map<String, Queue<String>> sources = new HashMap<>();
        for (String from : deleted) {
            sources.computeIfAbsent(
                            before.idOf(from).name() + (needsSameName ? nameOf(from) : ""), key -> new ArrayDeque<>())
                    .add(from);
        }
        for (String to : sources.isEmpty() ? List.<String>of() : List.copyOf(added)) {
            Queue<String> same = sources.get(after.idOf(to).name() + (needsSameName ? nameOf(to) : ""));
            if (same != null && !same.isEmpty()) {
                accept(same.remove(), to);
            }
        }
    }

    private void accept(String from, String to) {
        deleted.remove(from);
        added.remove(to);
        oldPaths.put(to, from);
    }

    private void pair(List<String> sources, List<String> targets, int minPercent) throws IOException {
        if (sources.isEmpty() || targets.isEmpty() || (long) sources.size() * targets.size() > MAX_PAIRS) {
            return;
        }
        Map<String, SimilarityIndex> sourceIndexes = indexes(sources, before);
        List<SimilarPair> candidates = new ArrayList<>();
        for (String to : targets) {
            for (SimilarityIndex target : indexes(List.of(to), after).values()) {
                sourceIndexes.forEach((from, source) -> {
                    int percent = source.score(target, 100);
                    if (percent >= minPercent) {
                        candidates.add(new SimilarPair(from, to, percent));
                    }
                });
            }
        }
        candidates.sort(Comparator.comparingInt(SimilarPair::percent).reversed());
        for (SimilarPair best : candidates) {
            if (deleted.contains(best.from) && added.contains(best.to)) {
                accept(best.from, best.to);
            }
        }
    }

    private static Map<String, SimilarityIndex> indexes(List<String> paths, Contents contents) throws IOException {
        Map<String, SimilarityIndex> indexes = new TreeMap<>();
        for (String path : paths) {
            Interrupts.check();
            byte[] content = contents.bytesOf(path);
            try {
                if (content.length > 0) {
                    indexes.put(
                            path, SimilarityIndex.create(new ObjectLoader.SmallObject(Constants.OBJ_BLOB, content)));
                }
            } catch (SimilarityIndex.TableFullException e) {
                // A file with millions of different lines cannot be indexed, and so counts as new.
            }
        }
        return indexes;
    }
}
