package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.rewrite.FileChange;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundaryTest {
    private Path inside;
    private Path outside;
    private Scope scope;

    @BeforeEach
    void plant(@TempDir Path directory) throws IOException {
        inside = directory.toRealPath().resolve("inside");
        outside = inside.resolveSibling("outside");
        for (Path tree : List.of(inside, outside)) {
            Files.writeString(Files.createDirectories(tree.resolve("sub")).resolve("file"), "word\n");
        }
        scope = Scope.of(inside).withBoundary(List.of(inside)).withThreads(1);
    }

    private void swapForLink(String name) {
        try {
            Files.move(inside.resolve(name), inside.resolveSibling("moved"));
            Files.createSymbolicLink(inside.resolve(name), outside.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The filter is the last thing that the walk asks before it opens an entry. */
    @ParameterizedTest
    @CsvSource({
        "file, sub/file, false",
        "file, sub/file, true",
        "sub, sub, false",
        "file, sub, false",
        "file, sub, true"
    })
    void readsNothingThroughALinkThatIsSwappedInAtTheLastMoment(String moment, String swapped, boolean wholeFiles)
            throws IOException {
        DirectoryReader.link();
        Files.writeString(outside.resolve("sub/file"), "secret\n");
        Scope changing = scope.withFilter(path -> {
            if (path.endsWith(moment)) {
                swapForLink(swapped);
            }
            return true;
        });
        Search search = Search.text("secret").under(changing);

        try (Stream<TextMatch> lines = (wholeFiles ? search.not("other") : search).lines(problem -> {})) {
            assertEquals(List.of(), lines.toList());
        }
        assertEquals("secret\n", Files.readString(inside.resolve("sub/file")));
    }

    @Test
    void aRootOrAFollowedLinkThatLeadsOutIsAProblem() throws IOException {
        Files.createSymbolicLink(inside.resolve("link"), outside);
        List<FileProblem> problems = new ArrayList<>();

        try (Stream<TextMatch> lines = Search.text("word")
                .under(scope.withRoots(List.of(inside, outside)).withLinksFollowed(true))
                .lines(problems::add)) {
            assertEquals(
                    List.of(inside.resolve("sub/file")),
                    lines.map(TextMatch::path).toList());
        }
        assertEquals(2, problems.size());
        assertTrue(problems.stream().allMatch(problem -> problem.reason().contains("outside")));
    }

    @ParameterizedTest
    @CsvSource({"sub", "sub/file"})
    void writesNothingThroughALinkThatIsSwappedInAfterPlanning(String swapped) throws IOException {
        FileChange change = Search.text("word")
                .under(scope)
                .rewrite("other")
                .plan()
                .changes()
                .get(0);
        swapForLink(swapped);

        assertThrows(IOException.class, () -> change.applyWithin(scope));
        assertEquals("word\n", Files.readString(outside.resolve("sub/file")));
    }

    @Test
    void refusesWhatItCannotKeepInside() {
        Search search = Search.text("word").under(scope);

        assertFalse(search.list().isEmpty());
        assertThrows(IllegalStateException.class, search.under(scope.withArchives(true))::list);
        assertThrows(IllegalStateException.class, search.classPath(List.of(inside))::list);
    }
}
