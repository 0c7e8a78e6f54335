package dev.greph;

import dev.greph.code.RuleSet;
import dev.greph.files.FileWalk;
import dev.greph.files.WalkEntry;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.io.QuickFile;
import dev.greph.internal.match.QueryMatcher;
import dev.greph.internal.released.SearchAccess;
import dev.greph.text.TextQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Connects the released entry points to a search.
 *
 * @deprecated It goes with its callers.
 */
@Deprecated
final class ForwardSupport implements SearchAccess {
    /** Searches for a query without compiling it again, which callers who keep one for many searches rely on. */
    static Search searchFor(TextQuery query) {
        return Search.files().asking(Query.of(new TextTerm(((QueryMatcher) query.matcher()).query)));
    }

    @Override
    public Search walkedBy(Search search, FileWalk files) {
        return search.walkedBy(files::run);
    }

    @Override
    public Rewrite withoutTemplateCheck(Rewrite rewrite) {
        return rewrite.withoutTemplateCheck();
    }

    @Override
    public Requirement requirementOf(RuleSet rules) {
        return rules.rules().requirement();
    }

    @Override
    public Finder finderFor(Search search) {
        var finder = new MatchFinder(search.query, null, search.scope.workingDirectory());
        return new Finder() {
            @Override
            public List<Match> find(Document document, @Nullable WalkEntry file) {
                document.parsed.lend(finder.parser, file instanceof QuickFile quick ? quick.known() : null);
                try {
                    return finder.find(document);
                } finally {
                    document.parsed.endLoan();
                }
            }

            @Override
            public void close() {
                finder.close();
            }
        };
    }
}
