package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.BranchConfig;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.ReflogEntry;
import org.eclipse.jgit.lib.ReflogReader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.jspecify.annotations.Nullable;

/**
 * Resolves a revision as gitrevisions(7) describes. JGit handles suffixes such as {@code ~2}. The name before them is resolved
 * here, because JGit does not know {@code @}, {@code @{u}} or a remote's name, and looks for a linked work tree's own refs in
 * the main work tree.
 */
record Revisions(Repository repository, String revision) {
    static final String DEEPEN = "fetch its history with 'git fetch --unshallow' (in GitHub Actions, fetch-depth: 0)";

    /** A name, perhaps a selector in braces, and the suffixes. */
    private static final Pattern REVISION = Pattern.compile("(?s)(.*?)(?:@\\{([^}]*)})?([~^:].*)?");

    private static final Pattern OF_ONE_WORK_TREE = Pattern.compile("[A-Z_]+|refs/(bisect|worktree|rewritten)/.+");
    private static final Pattern REFLOG_POSITION = Pattern.compile("-?[0-9]{1,9}");
    private static final List<String> FULL_NAMES =
            List.of("%s", "refs/%s", "refs/tags/%s", "refs/heads/%s", "refs/remotes/%s", "refs/remotes/%s/HEAD");

    static boolean isHead(String revision) {
        return revision.equals(Constants.HEAD) || revision.equals("@");
    }

    static boolean isShallow(Repository repository) throws IOException {
        return !repository.getObjectDatabase().getShallowCommits().isEmpty();
    }

    /** Returns the commit that a revision names, or throws {@link GitException}. */
    static RevCommit commitOf(String revision, Repository repository, RevWalk walk) throws IOException {
        var resolver = new Revisions(repository, revision);
        try {
            ObjectId id = resolver.resolve();
            if (id == null) {
                throw resolver.unknown();
            }
            return walk.parseCommit(id);
        } catch (AmbiguousObjectException e) {
            throw new GitException("the id of more than one object starts with '" + revision + "'");
        } catch (IncorrectObjectTypeException e) {
            throw new GitException("'" + revision + "' is not a commit");
        } catch (RevisionSyntaxException | MissingObjectException e) {
            throw resolver.unknown();
        }
    }

    private @Nullable ObjectId resolve() throws IOException {
        Matcher parts = REVISION.matcher(revision);
        if (!parts.matches()) {
            return null;
        }
        String name = isHead(parts.group(1)) ? Constants.HEAD : parts.group(1);
        String selector = parts.group(2);
        String suffixes = Objects.requireNonNullElse(parts.group(3), "");
        if (revision.contains("..") && !suffixes.contains("..")) {
            throw new GitException("'" + revision + "' is a range; name only the commit or branch to compare with");
        } else if (revision.startsWith(":/") || suffixes.contains("^{/")) {
            throw unsupported();
        }
        ObjectId start;
        if (selector == null) {
            start = idOfName(name);
        } else if (selector.equalsIgnoreCase("u") || selector.equalsIgnoreCase("upstream")) {
            start = idOfName(upstreamOf(name));
        } else if (name.equals(Constants.HEAD) && selector.matches("[0-9]{1,9}")) {
            start = earlierHead(Integer.parseInt(selector));
        } else if (REFLOG_POSITION.matcher(selector).matches()) {
            start = repository.resolve(name + "@{" + selector + "}");
        } else {
            throw unsupported();
        }
        return start == null ? null : repository.resolve(start.name() + suffixes);
    }

    private @Nullable ObjectId idOfName(String name) throws IOException {
        if (ObjectId.isId(name)) {
            return ObjectId.fromString(name);
        } else if (!Repository.isValidRefName(Constants.R_HEADS + name)) {
            return null;
        }
        for (String pattern : FULL_NAMES) {
            ObjectId id = idOfRef(pattern.replace("%s", name));
            if (id != null) {
                return id;
            }
        }
        // What remains is an abbreviated id, or the output of git describe.
        return name.matches("(.*-g)?\\p{XDigit}{4,}") ? repository.resolve(name) : null;
    }

    private @Nullable ObjectId idOfRef(String name) throws IOException {
        Path gitDir = repository.getDirectory().toPath();
        if (!name.equals(Constants.HEAD) && OF_ONE_WORK_TREE.matcher(name).matches()) {
            if (Files.isRegularFile(gitDir.resolve(name))) {
                // FETCH_HEAD and MERGE_HEAD may list several commits, and stand for the first.
                String text = Files.readString(gitDir.resolve(name), StandardCharsets.ISO_8859_1);
                String first = text.split("\\s", 2)[0];
                return ObjectId.isId(first)
                        ? ObjectId.fromString(first)
                        : text.startsWith("ref: refs/")
                                ? idOfSharedRef(text.substring(5).strip())
                                : null;
            } else if (!Files.exists(gitDir.resolve("reftable"))) {
                return null;
            }
        }
        return name.startsWith(Constants.R_REFS)
                        || OF_ONE_WORK_TREE.matcher(name).matches()
                ? idOfSharedRef(name)
                : null;
    }

    private @Nullable ObjectId idOfSharedRef(String name) throws IOException {
        Ref ref = repository.exactRef(name);
        return ref == null ? null : ref.getObjectId();
    }

    /** JGit resolves a position only in the reflog of a branch. */
    private @Nullable ObjectId earlierHead(int position) throws IOException {
        ReflogReader log = repository.getRefDatabase().getReflogReader(Constants.HEAD);
        ReflogEntry entry = log == null ? null : log.getReverseEntry(position);
        return entry == null ? null : entry.getNewId();
    }

    private String upstreamOf(String name) throws IOException {
        String branch = name;
        if (name.isEmpty() || name.equals(Constants.HEAD)) {
            String current = repository.getFullBranch();
            if (current == null || !current.startsWith(Constants.R_HEADS)) {
                throw new GitException("HEAD is on no branch, so there is no '" + revision + "'");
            }
            branch = current.substring(Constants.R_HEADS.length());
        }
        String upstream = new BranchConfig(repository.getConfig(), branch).getTrackingBranch();
        if (upstream == null) {
            throw new GitException("the branch '" + branch + "' has no upstream");
        }
        return upstream;
    }

    private GitException unsupported() {
        return new GitException("a revision of the form '" + revision
                + "' is not supported; give the id that 'git rev-parse' prints for it");
    }

    private GitException unknown() throws IOException {
        String message = "there is no branch, tag or commit '" + revision + "'";
        String remote = "origin/" + revision;
        if (Repository.isValidRefName(Constants.R_REMOTES + remote)
                && repository.exactRef(Constants.R_REMOTES + remote) != null) {
            return new GitException(message + ", but there is '" + remote + "'");
        }
        return new GitException(
                isShallow(repository) ? message + " in this shallow clone; fetch the ref, and " + DEEPEN : message);
    }
}
