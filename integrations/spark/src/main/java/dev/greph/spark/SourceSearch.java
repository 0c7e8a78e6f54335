package dev.greph.spark;

import dev.greph.DeadlineException;
import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Search;
import dev.greph.SearchVisitor;
import dev.greph.SearchedFile;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.archive.Archives;
import dev.greph.internal.run.NoValidLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;

/** Searches one source, and turns its matches and whatever is wrong with it into rows. */
final class SourceSearch implements SearchVisitor {
    /** Roughly what a row holds beside its text. */
    private static final int BYTES_PER_ROW = 256;

    private final String source;
    private final Consumer<List<Row>> out;

    /** What the search calls the source itself, which the rows' paths leave out. */
    private String rootName = "";

    SourceSearch(String source, Consumer<List<Row>> out) {
        this.source = source;
        this.out = out;
    }

    void run(Search search, SourceLocator locator) throws IOException {
        try (SourceLocator.Local local = locator.open(source)) {
            Search here = search.under(rootedAt(local.path(), search.scope()));
            for (String warning : here.run(() -> this).warnings()) {
                out.accept(List.of(Rows.note(Rows.WARNING, source, "", warning)));
            }
        } catch (NoValidLanguage e) {
            // Among many sources, some hold only languages that the pattern is not meant for.
            if (!isValidInSomeLanguage(search)) {
                out.accept(List.of(Rows.note(Rows.PROBLEM, source, "", String.valueOf(e.getMessage()))));
            }
        } catch (SourceLocator.Unavailable | DeadlineException | QueryException e) {
            out.accept(List.of(Rows.note(Rows.PROBLEM, source, "", String.valueOf(e.getMessage()))));
        }
    }

    private static boolean isValidInSomeLanguage(Search search) throws IOException {
        Document[] empty = Stream.of(Language.values())
                .filter(Language::isSupported)
                .map(language -> Document.of(language, ""))
                .toArray(Document[]::new);
        try {
            search.over(empty).run(() -> file -> true);
            return true;
        } catch (NoValidLanguage nowhere) {
            return false;
        }
    }

    /** A directory becomes the working directory, so that globs and rules' {@code files} start from each repository's top. */
    private Scope rootedAt(Path path, Scope settings) {
        if (Files.isDirectory(path)) {
            return settings.withWorkingDirectory(path).withRoots(List.of());
        }
        rootName = OsStrings.of(path.getFileName());
        return settings.withWorkingDirectory(Objects.requireNonNull(path.getParent()))
                .withRoots(List.of(path.getFileName()))
                .withArchives(Archives.isArchive(rootName));
    }

    private String withinSource(String name) {
        if (rootName.isEmpty() || !name.startsWith(rootName)) {
            return name;
        }
        return name.equals(rootName) ? "" : name.substring(rootName.length() + "!/".length());
    }

    @Override
    public boolean visit(SearchedFile file) throws IOException {
        List<Match> matches = file.matches();
        if (!matches.isEmpty()) {
            List<Row> rows = Rows.findings(source, withinSource(file.name()), matches);
            long bytes = matches.stream()
                    .mapToLong(match -> (long) BYTES_PER_ROW
                            + match.span().end()
                            - match.span().start())
                    .sum();
            file.turn().deliver((int) Math.min(bytes, Integer.MAX_VALUE / 2), () -> out.accept(rows));
        }
        return true;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        boolean wasSearched = problem.isAboutIgnoreRules() || problem.kind() == FileProblem.Kind.UNRESOLVED_TYPE;
        String cause = problem.line() > 0
                ? "line " + problem.line() + ": " + problem.reason()
                : problem.message().substring(problem.path().length() + ": ".length());
        Row row = Rows.note(wasSearched ? Rows.WARNING : Rows.PROBLEM, source, withinSource(problem.path()), cause);
        turn.deliver(BYTES_PER_ROW, () -> out.accept(List.of(row)));
        return true;
    }
}
