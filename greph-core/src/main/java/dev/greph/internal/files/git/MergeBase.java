package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import java.io.IOException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** Finds the commit that a work tree is compared with. */
final class MergeBase {
    private static final String REPLACEMENTS = "refs/replace/";

    private MergeBase() {}

    /** Returns the merge base of {@code HEAD} and a revision, or null for {@code HEAD} before a branch's first commit. */
    static @Nullable ObjectId of(Repository repository, String revision) throws IOException {
        ObjectId headId = repository.resolve(Constants.HEAD);
        if (headId == null && Revisions.isHead(revision)) {
            return null;
        }
        try (var reader = new InterruptibleReader(repository);
                var walk = new RevWalk(reader)) {
            walk.setRetainBody(false);
            RevCommit other = Revisions.commitOf(revision, repository, walk);
            if (headId == null) {
                throw new GitException("HEAD has no commit yet, and so no merge base with " + revision);
            }
            RevCommit head = walk.parseCommit(headId);
            RevCommit base = head.equals(other) ? head : newestMergeBase(walk, head, other);
            if (base != null) {
                refuseReplacements(repository, walk, base, head, other);
                return base.copy();
            }
        }
        throw new GitException(
                Revisions.isShallow(repository)
                        ? "the clone is shallow, and lacks the merge base of HEAD and " + revision + "; "
                                + Revisions.DEEPEN
                        : "HEAD and " + revision + " have no commit in common");
    }

    /** After criss-cross merges there are several merge bases, and git takes the newest. */
    private static @Nullable RevCommit newestMergeBase(RevWalk walk, RevCommit head, RevCommit other)
            throws IOException {
        walk.setRevFilter(RevFilter.MERGE_BASE);
        walk.markStart(head);
        walk.markStart(other);
        RevCommit newest = null;
        for (RevCommit base; (base = walk.next()) != null; ) {
            newest = newest == null || base.getCommitTime() > newest.getCommitTime() ? base : newest;
        }
        walk.reset();
        walk.setRevFilter(RevFilter.ALL);
        return newest;
    }

    /** JGit does not apply {@code git replace}, so git may see another base if one of the commits since this one is replaced. */
    private static void refuseReplacements(
            Repository repository, RevWalk walk, RevCommit base, RevCommit head, RevCommit other) throws IOException {
        for (Ref ref : repository.getRefDatabase().getRefsByPrefix(REPLACEMENTS)) {
            String id = ref.getName().substring(REPLACEMENTS.length());
            if (ObjectId.isId(id)
                    && walk.getObjectReader().has(ObjectId.fromString(id))
                    && walk.parseAny(ObjectId.fromString(id)) instanceof RevCommit replaced
                    && walk.isMergedInto(base, replaced)
                    && (walk.isMergedInto(replaced, head) || walk.isMergedInto(replaced, other))) {
                throw new GitException("the commit " + id + " has a replacement (git replace), which is not supported");
            }
        }
    }
}
