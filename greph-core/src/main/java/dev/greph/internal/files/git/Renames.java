package dev.greph.internal.files.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.SimilarityIndex;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectLoader;

/**
 * Pairs added files with the deleted ones that they were, each at most once. JGit's own detector gives up on a large
 * refactoring, because it does not first try the files that have kept their names.
 */
final class Renames {
    /** These three are git's defaults. */
    private static final int MIN_PERCENT = 50;

    private static final int MIN_PERCENT_FOR_SAME_NAME = 75;
    private static final long MAX_PAIRS = 1000 * 1000;

    private final Contents before;
    private final Contents after;
    private final Set<String> deleted;
    private final Set<String> added;
    private final Map<String, String> oldPaths = new HashMap<>();

    /** Reads a file by its path. One that cannot be compared is empty, and then resembles nothing. */
    interface Contents {
        byte[] of(String path) throws IOException;
    }

    private record Candidate(String from, String to, int percent) {}

    private Renames(List<String> deleted, Contents before, List<String> added, Contents after) {
        this.deleted = new TreeSet<>(deleted);
        this.added = new TreeSet<>(added);
        this.before = before;
        this.after = after;
    }

    /** Returns the old path of each added file that has one. */
    static Map<String, String> detect(List<String> deleted, Contents before, List<String> added, Contents after)
            throws IOException {
        var renames = new Renames(deleted, before, added, after);
        Map<String, List<String>> deletedByName = byName(deleted);
        for (Map.Entry<String, List<String>> namesakes : byName(added).entrySet()) {
            renames.pair(
                    deletedByName.getOrDefault(namesakes.getKey(), List.of()),
                    namesakes.getValue(),
                    MIN_PERCENT_FOR_SAME_NAME);
        }
        renames.pair(List.copyOf(renames.deleted), List.copyOf(renames.added), MIN_PERCENT);
        return renames.oldPaths;
    }

    private static Map<String, List<String>> byName(List<String> paths) {
        return paths.stream()
                .sorted()
                .collect(Collectors.groupingBy(path -> path.substring(path.lastIndexOf('/') + 1)));
    }

    private void pair(List<String> sources, List<String> targets, int minPercent) throws IOException {
        if (sources.isEmpty() || targets.isEmpty() || (long) sources.size() * targets.size() > MAX_PAIRS) {
            return;
        }
        Map<String, SimilarityIndex> sourceIndexes = indexes(sources, before);
        List<Candidate> candidates = new ArrayList<>();
        for (String to : targets) {
            for (SimilarityIndex target : indexes(List.of(to), after).values()) {
                sourceIndexes.forEach((from, source) -> {
                    int percent = source.score(target, 100);
                    if (percent >= minPercent) {
                        candidates.add(new Candidate(from, to, percent));
                    }
                });
            }
        }
        candidates.sort(Comparator.comparingInt(Candidate::percent).reversed());
        for (Candidate best : candidates) {
            if (deleted.contains(best.from) && added.remove(best.to)) {
                deleted.remove(best.from);
                oldPaths.put(best.to, best.from);
            }
        }
    }

    private static Map<String, SimilarityIndex> indexes(List<String> paths, Contents contents) throws IOException {
        Map<String, SimilarityIndex> indexes = new TreeMap<>();
        for (String path : paths) {
            byte[] content = contents.of(path);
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
