package dev.greph.internal.run;

import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.files.FileProblem;
import dev.greph.files.FileProblem.Kind;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.files.archive.Archives;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkVisitor;
import dev.greph.internal.source.Source;
import dev.greph.text.MatchLimitException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One thread of a scan. It opens archives, skips the files that no rule is for, and lends the rest to a visitor. */
final class ScanWorker implements WalkVisitor {
    private final Query query;
    private final RunContext context;
    private final ResultVisitor visitor;
    private final ResultLimit limit;
    private final @Nullable ArchiveScope archives;
    private final VisitedFile file;
    private final @Nullable RunProgress progress;

    /** For text in memory, an exceeded limit is thrown to the caller. In a walk, it is a problem of that one file. */
    private final boolean inMemory;

    private boolean goesOn = true;

    /** Wraps a visitor's exception, so that it is not mistaken for a failure to read the archive. */
    private static final class VisitorFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final IOException failure;

        VisitorFailure(IOException failure) {
            this.failure = failure;
        }
    }

    ScanWorker(
            Request request,
            RunContext context,
            ResultVisitor visitor,
            ResultLimit limit,
            @Nullable ArchiveScope archives) {
        query = request.query();
        this.context = context;
        inMemory = request.sources() != null;
        this.visitor = visitor;
        this.limit = limit;
        this.archives = archives;
        progress = request.resources().progress();
        file = new VisitedFile(request, context, limit, visitor.keepsMatches());
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        if (progress != null) {
            progress.countFile();
        }
        file.begin(entry);
        if (archives != null && Archives.isArchive(file.name())) {
            return visitArchive(entry, archives);
        }
        return (archives != null && !entry.isExplicit() && !archives.admits(file.name())) || offer();
    }

    boolean visit(Source source) throws IOException {
        Interrupts.check();
        file.begin(source);
        return offer();
    }

    private boolean visitArchive(WalkEntry entry, ArchiveScope wanted) throws IOException {
        goesOn = true;
        try {
            Archives.readFile(
                    file.name(),
                    entry.path(),
                    path -> wanted.admits(path) && isFor(query.languageOf(path, false)),
                    (name, content) -> {
                        try {
                            file.beginMember(entry, name, content);
                            goesOn = offer();
                            return goesOn;
                        } catch (IOException e) {
                            throw new VisitorFailure(e);
                        }
                    });
        } catch (VisitorFailure e) {
            throw e.failure;
        } catch (IOException e) {
            return problem(FileProblem.of(entry.displayPath(), e), entry.turn());
        }
        return goesOn;
    }

    private boolean isFor(@Nullable SourceLanguage language) {
        return query.rules() == null
                || (language != null
                        && !context.rulesFor(query.rules(), language).isEmpty());
    }

    private boolean offer() throws IOException {
        try {
            if (context.readsBase) {
                file.takeOldName();
            }
            if (query.rules() != null && !isFor(file.language())) {
                return passOver();
            }
            boolean wantsMore = visitor.visit(file);
            for (FileProblem problem : file.undecided()) {
                wantsMore &= problem(problem, file.turn());
            }
            return wantsMore && !limit.isExceeded();
        } catch (SourceException e) {
            return problem(FileProblem.of(file.displayPath(), e.failure()), file.turn());
        } catch (MatchLimitException | ParseLimitException e) {
            if (inMemory) {
                throw e;
            }
            return problem(
                    new FileProblem(Kind.ACCESS, file.name(), String.valueOf(e.getMessage()), 0, 0), file.turn());
        } finally {
            file.end();
        }
    }

    /** A file that the user named is reported if there is no grammar for it. One found in a directory is skipped silently. */
    private boolean passOver() throws IOException {
        SourceLanguage language = file.language();
        if (!file.isExplicit() || (language != null && language.isSupported())) {
            return true;
        } else if (language == null && inMemory && file.name().isEmpty()) {
            throw new QueryException("the text has no name to tell its language, so the search needs language(...)");
        }
        FileProblem problem = language == null
                ? new FileProblem(Kind.UNKNOWN_LANGUAGE, file.name(), "its language is unknown", 0, 0)
                : new FileProblem(Kind.UNSUPPORTED_LANGUAGE, file.name(), Grammar.whyUnsupported(language), 0, 0);
        return problem(problem, file.turn());
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        return visitor.problem(problem, turn);
    }

    @Override
    public void close() {
        file.close();
    }
}
