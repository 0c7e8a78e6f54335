package dev.greph.internal.run;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.tree.Surroundings;
import dev.greph.internal.diff.ChangedLines;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The matches that a run's rules had in the commit that it compares with. A change can create a match on a line that it does not
 * touch, as by deleting the {@code unlock} after a {@code lock}, and only a search of the old code shows that.
 */
final class BaseMatches {
    private final Set<Position> found = ConcurrentHashMap.newKeySet();
    private final Set<Position> undecided = ConcurrentHashMap.newKeySet();

    /** Where a match was in the base. Its file has the path that it has now. */
    private record Position(Path file, String ruleId, int line, int column, int lineCount, int endColumn) {
        static Position of(Path file, Hit hit, int oldLine) {
            Span span = hit.span();
            SourceText text = span.source();
            // A match of a line comment ends with a CR in a work tree that has CR LF, and not in what git stores.
            int end = span.end() > span.start() && text.bytes()[span.end() - 1] == '\r' ? span.end() - 1 : span.end();
            return new Position(
                    file,
                    Objects.requireNonNull(hit.code()).rule.id,
                    oldLine,
                    span.startColumn(),
                    text.lineOf(end) - span.startLine(),
                    text.columnOf(end));
        }
    }

    private BaseMatches() {}

    /** Searches the old versions of the files that a run is about to search. */
    static BaseMatches find(Request request, ChangeFilter changes, Surroundings.@Nullable Finder surroundings)
            throws IOException {
        var context = new RunContext();
        context.changes = changes;
        context.surroundings = surroundings;
        context.readsBase = true;
        Query query = request.query();
        if (query.needsCompiler()) {
            // A change to one file can alter the types in any other.
            changes.widenIfAnyChanged(name -> query.languageOf(name, false) == TypeChecker.LANGUAGE);
            context.types = new TypeStage(request, context).askCompiler();
        }
        var matches = new BaseMatches();
        // An old version that cannot be searched has no recorded matches, so all its current ones count as new.
        Scan.prepare(request, context, matches::add);
        return matches;
    }

    private void add(VisitedFile file) throws IOException {
        Path path = file.entry().path();
        for (Hit hit : file.allMatches()) {
            found.add(Position.of(path, hit, hit.span().startLine()));
        }
        for (Hit hit : file.undecidedMatches()) {
            undecided.add(Position.of(path, hit, hit.span().startLine()));
        }
    }

    /**
     * Whether the base had a match that now lies on unchanged lines.
     *
     * @param orUndecided whether it is enough that the base had the match by syntax, and could not resolve its types
     */
    boolean had(Path file, Hit hit, ChangedLines lines, boolean orUndecided) {
        Position position = Position.of(file, hit, lines.oldNumberOf(hit.span().startLine()));
        return found.contains(position) || (orUndecided && undecided.contains(position));
    }
}
