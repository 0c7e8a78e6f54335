package dev.greph.internal.files.walk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Applies ignore files and globs to the roots of a walk, which are otherwise searched whatever those say. That suits a caller
 * such as a commit hook, which names every file that has changed.
 */
public final class IgnoredRoots {
    private IgnoredRoots() {}

    /** Returns a request that skips the roots that an ignore rule or a glob would keep from a walk of the working directory. */
    public static WalkRequest skip(WalkRequest request) throws IOException {
        Path here = request.scope().workingDirectory().normalize();
        Set<Path> onTheWay = new HashSet<>();
        for (WalkRequest.Root root : request.roots()) {
            for (Path path = root.path().normalize(); path != null && path.startsWith(here); path = path.getParent()) {
                onTheWay.add(path);
            }
        }
        // Only what the walk says it has skipped is dropped.
        // A root that is missing or unreadable stays, and is reported.
        Set<Path> ignored = ConcurrentHashMap.newKeySet();
        Walker.run(
                new WalkRequest(
                        request.scope().withRoots(List.of()).withHidden(true).withLinksFollowed(true),
                        List.of(),
                        entry -> onTheWay.contains(entry.path().normalize()),
                        (entry, reason) -> ignored.add(entry.path().normalize()),
                        null),
                null,
                () -> entry -> true);
        ignored.retainAll(onTheWay);
        return request.filtered(
                entry -> !entry.isExplicit() || entry.isStandardInput() || !liesIn(ignored, entry.path()));
    }

    private static boolean liesIn(Set<Path> ignored, Path root) {
        Path path = root.normalize();
        while (path != null && !ignored.contains(path)) {
            path = path.getParent();
        }
        return path != null;
    }
}
