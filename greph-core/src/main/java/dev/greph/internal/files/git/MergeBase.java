package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import dev.greph.files.GitException.Kind;
import java.io.IOException;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** Finds the commit that a work tree is compared with. */
final class MergeBase {
    private static final String DEEPEN =
            "fetch its history with 'git fetch --unshallow' (in GitHub Actions, fetch-depth: 0)";

    private MergeBase() {}

    /** Returns the tree of the merge base of {@code HEAD} and a ref, or null before a branch's first commit. */
    static @Nullable ObjectId treeOf(Repository repository, String ref) throws IOException {
        ObjectId head = repository.resolve(Constants.HEAD);
        if (head == null && ref.equals(Constants.HEAD)) {
            return null;
        }
        try (var walk = new RevWalk(repository)) {
            walk.setRetainBody(false);
            ObjectId other = commitNamed(ref, repository, walk);
            RevCommit base = null;
            if (head != null) {
                walk.setRevFilter(RevFilter.MERGE_BASE);
                walk.markStart(walk.parseCommit(head));
                walk.markStart(walk.parseCommit(other));
                base = head.equals(other) ? walk.parseCommit(head) : walk.next();
            }
            if (base != null) {
                return base.getTree().copy();
            }
        }
        throw isShallow(repository)
                ? new GitException(
                        Kind.INCOMPLETE_CLONE,
                        "the clone is shallow, and lacks the merge base of HEAD and " + ref + "; " + DEEPEN)
                : new GitException(Kind.NO_MERGE_BASE, "HEAD and " + ref + " have no commit in common");
    }

    private static ObjectId commitNamed(String ref, Repository repository, RevWalk walk) throws IOException {
        try {
            ObjectId id = repository.resolve(ref);
            if (id == null) {
                throw unknown(ref, repository);
            }
            return walk.parseCommit(id);
        } catch (AmbiguousObjectException e) {
            throw new GitException(Kind.UNKNOWN_REF, "the id of more than one object starts with '" + ref + "'");
        } catch (IncorrectObjectTypeException e) {
            throw new GitException(Kind.UNKNOWN_REF, "'" + ref + "' is not a commit");
        } catch (RevisionSyntaxException | MissingObjectException e) {
            throw unknown(ref, repository);
        }
    }

    private static GitException unknown(String ref, Repository repository) throws IOException {
        String message = "there is no branch, tag or commit '" + ref + "'";
        String remote = "origin/" + ref;
        if (Repository.isValidRefName(Constants.R_REMOTES + remote)
                && repository.exactRef(Constants.R_REMOTES + remote) != null) {
            return new GitException(Kind.UNKNOWN_REF, message + ", but there is '" + remote + "'");
        }
        return isShallow(repository)
                ? new GitException(
                        Kind.INCOMPLETE_CLONE, message + " in this shallow clone; fetch the ref, and " + DEEPEN)
                : new GitException(Kind.UNKNOWN_REF, message);
    }

    private static boolean isShallow(Repository repository) throws IOException {
        return !repository.getObjectDatabase().getShallowCommits().isEmpty();
    }
}
