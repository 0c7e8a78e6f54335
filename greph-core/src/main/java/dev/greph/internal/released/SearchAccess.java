package dev.greph.internal.released;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rewrite;
import dev.greph.Search;
import dev.greph.code.RuleSet;
import dev.greph.files.FileWalk;
import dev.greph.files.WalkEntry;
import dev.greph.internal.bytes.Requirement;
import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the released entry points need in order to behave as they always have. They lie in other packages than {@link
 * Search}, and public methods there would be promised for good.
 *
 * @deprecated It goes with its callers.
 */
@Deprecated
public interface SearchAccess {
    /** Finds a search's matches in one document after another, with the same parser. It belongs to one thread. */
    interface Finder extends AutoCloseable {
        /** Searches a document, with the tree that an index has stored if a walk found its file. */
        List<Match> find(Document document, @Nullable WalkEntry file);

        @Override
        void close();
    }

    /** Returns the implementation, which is private to the package of {@link Search}. */
    static SearchAccess get() {
        try {
            Constructor<? extends SearchAccess> constructor = Class.forName("dev.greph.ForwardSupport")
                    .asSubclass(SearchAccess.class)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("dev.greph.ForwardSupport is missing", e);
        }
    }

    /** Returns a search of a walk's files, under the index plan that the walk may have. */
    Search walkedBy(Search search, FileWalk files);

    /** Returns a rewrite that skips and reports the edits of a malformed template, where a new one refuses the template. */
    Rewrite withoutTemplateCheck(Rewrite rewrite);

    /** Returns the literals without which a file has no match of some rules. */
    Requirement requirementOf(RuleSet rules);

    Finder finderFor(Search search);
}
