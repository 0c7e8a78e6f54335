package dev.greph;

import dev.greph.code.Language;
import dev.greph.files.Turn;
import dev.greph.internal.run.VisitedFile;
import dev.greph.text.LineSink;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A file that a search has come to. Nothing is read until a visitor asks for lines or matches. The object is lent for one
 * visit; its document and matches may be kept.
 *
 * <p>The methods that read throw an {@link IOException} if the file cannot be read, and {@link
 * dev.greph.text.MatchLimitException} or {@link dev.greph.code.ParseLimitException} if searching it takes too much.
 */
public final class SearchedFile {
    private final VisitedFile file;

    SearchedFile(VisitedFile file) {
        this.file = file;
    }

    /** Returns the name that results show, such as {@code src/A.java} or {@code lib.jar!/A.java}. */
    public String name() {
        return file.name();
    }

    /** Returns the name as a path. For a file of another file system, it is a path of that system. */
    public Path path() {
        return file.shownPath();
    }

    /** Whether the file is a root or a given document, rather than found in a directory or an archive. */
    public boolean isExplicit() {
        return file.isExplicit();
    }

    /** Returns the file's place among the results. */
    public Turn turn() {
        return file.turn();
    }

    /** Returns the language that the file is read in, if it is a built-in one. It may be one without a grammar. */
    public Optional<Language> language() {
        return file.language() instanceof Language builtIn ? Optional.of(builtIn) : Optional.empty();
    }

    /** Pushes the selected lines and their context to a sink. For plain text, nothing is allocated for a line. */
    public SearchSummary lines(LineSink sink) throws IOException {
        return file.lines(sink);
    }

    /** Reads the whole file, which must be smaller than 2 GiB. */
    public Document document() throws IOException {
        return new Document(file.source());
    }

    /** Whether the file has a match. This does not count towards the search's limit. */
    public boolean hasMatch() throws IOException {
        return file.hasMatch();
    }

    /**
     * Returns the matches that are within the search's limits: in order, an outer one before those nested in it, and
     * those of embedded code last. Inverting the search does not change them.
     */
    public List<Match> matches() throws IOException {
        return file.matches().stream().map(Match::new).toList();
    }
}
