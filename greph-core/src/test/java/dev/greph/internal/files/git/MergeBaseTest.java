package dev.greph.internal.files.git;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.GitDirectory;
import dev.greph.files.GitException;
import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergeBaseTest {
    @TempDir
    static Path temp;

    private static GitDirectory clone;
    private static GitDirectory linked;

    /** The clone's two work trees each have their own FETCH_HEAD, ORIG_HEAD, upstream and reflog. */
    @BeforeAll
    static void cloneWithALinkedWorkTree() throws IOException {
        GitDirectory origin = GitDirectory.init(temp.resolve("origin"));
        for (int i = 0; i < 6; i++) {
            origin.write("f", i + "\n").commit();
            origin.git("branch b" + i);
        }
        origin.git("tag -a v1 -m release b1");
        origin.git("clone -q . ../clone");
        clone = new GitDirectory(temp.resolve("clone"));
        clone.git("branch RELEASE origin/b2");
        clone.git("checkout -q RELEASE");
        clone.git("checkout -q main");
        clone.git("fetch -q origin b4");
        clone.git("update-ref ORIG_HEAD origin/b3");
        clone.git("update-ref refs/worktree/mark origin/b0");
        clone.git("update-ref MERGE_HEAD origin/b0");
        clone.git("worktree add -q -b work --track ../linked origin/b3");
        linked = new GitDirectory(temp.resolve("linked"));
        linked.git("checkout -q -b other origin/b0");
        linked.git("checkout -q work");
        linked.git("reset -q --hard origin/b5");
        linked.git("fetch -q origin b2 b1");
        linked.git("update-ref ORIG_HEAD origin/b1");
        linked.git("update-ref refs/worktree/mark origin/b4");
    }

    private static ObjectId mergeBase(GitDirectory directory, String revision) throws IOException {
        try (Repository repository = Checkout.at(directory.path()).open()) {
            return MergeBase.of(repository, revision);
        }
    }

    private static void assertRefused(GitDirectory directory, String revision, String words) {
        String message = assertThrows(GitException.class, () -> mergeBase(directory, revision))
                .getMessage();
        assertTrue(message.contains(words), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HEAD",
                "@",
                "@~",
                "@^^",
                "@~2^1",
                "@{u}",
                "@{UPSTREAM}~1",
                "RELEASE@{u}",
                "HEAD@{u}",
                "origin",
                "origin~3",
                "origin/b2",
                "remotes/origin/b1",
                "FETCH_HEAD",
                "FETCH_HEAD~1",
                "ORIG_HEAD",
                "RELEASE",
                "v1",
                "v1^{}",
                "v1^{commit}~",
                "refs/worktree/mark",
                "HEAD@{1}",
                "HEAD@{2}~0",
                "@{-1}",
                "work@{1}",
                "@{0}"
            })
    void agreesWithGit(String revision) throws IOException {
        for (GitDirectory directory : new GitDirectory[] {clone, linked}) {
            assertEquals(
                    directory.git("merge-base HEAD " + revision).strip(),
                    mergeBase(directory, revision).name());
        }
    }

    @Test
    void takesAnAbbreviatedOrDescribedId() throws IOException {
        String id = clone.git("rev-parse origin/b3").strip();

        assertEquals(id, mergeBase(clone, id.substring(0, 9)).name());
        assertEquals(
                id, mergeBase(clone, clone.git("describe origin/b3").strip()).name());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MERGE_HEAD       | there is no branch, tag or commit 'MERGE_HEAD'
            ../clone/HEAD    | is a range
            main...work      | is a range
            nope@{u}         | the branch 'nope' has no upstream
            main@{yesterday} | is not supported
            :/change         | is not supported
            config           | there is no branch
            """)
    void refusesWhatItCannotResolve(String revision, String words) {
        assertRefused(linked, revision, words);
    }

    @Test
    void hasNoBaseBeforeTheFirstCommit() throws IOException {
        GitDirectory unborn = GitDirectory.init(temp.resolve("unborn"));

        assertNull(mergeBase(unborn, "@"));
        assertRefused(unborn, "@~", "there is no branch");
    }

    @Test
    void refusesHistoryThatIsReplacedSinceTheBase() throws IOException {
        clone.git("clone -q . ../replaced");
        var replaced = new GitDirectory(temp.resolve("replaced"));
        replaced.git("replace --graft HEAD~2 HEAD~5");

        assertEquals(
                replaced.git("rev-parse HEAD~1").strip(),
                mergeBase(replaced, "HEAD~1").name());
        assertRefused(replaced, "HEAD~3", "git replace");
    }
}
