package dev.greph.code;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.files.Scope;
import dev.greph.files.WalkEntry;
import dev.greph.internal.released.SearchAccess;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches one source after another. A source that lacks the literals of every query is never parsed.
 *
 * <p>A search may throw {@link ParseLimitException}, and throws {@link java.util.concurrent.CancellationException} if
 * the thread is interrupted.
 *
 * @deprecated Use {@link dev.greph.Search#over(dev.greph.Document...)}.
 */
@Deprecated
public final class CodeSearcher implements AutoCloseable {
    private final RuleSet rules;
    private final SearchAccess.Finder finder;

    /** Creates a searcher for the calling thread. */
    public CodeSearcher(RuleSet rules) {
        this(rules, Path.of("").toAbsolutePath());
    }

    /** Creates a searcher for sources whose names are relative to a folder, which matters to {@code files} globs. */
    public CodeSearcher(RuleSet rules, Path workingDirectory) {
        this.rules = rules;
        Search search = Search.rules(rules.rules()).under(Scope.of().withWorkingDirectory(workingDirectory));
        finder = SearchAccess.get().finderFor(search);
    }

    /** Returns the matches in a source and in the code embedded in it, outer ones before those nested in them. */
    public List<CodeMatch> search(SourceText source, Language language) {
        return find(source, language, null);
    }

    /** Searches the source of a file that a walk found, with its stored tree if the walk uses an index. */
    public List<CodeMatch> search(SourceText source, Language language, WalkEntry file) {
        return find(source, language, file);
    }

    private List<CodeMatch> find(SourceText source, Language language, @Nullable WalkEntry file) {
        List<CodeMatch> matches = new ArrayList<>();
        if (language.isSupported()) {
            finder.find(Document.of(source, language), file).forEach(match -> matches.add(rules.present(match)));
        }
        return matches;
    }

    @Override
    public void close() {
        finder.close();
    }
}
