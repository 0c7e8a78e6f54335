package dev.greph.cli.serve.mcp;

import static dev.greph.cli.serve.mcp.Session.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RootsTest {
    private static final String CODE = "class A { int a = f(1); }\n";

    private Path root;
    private Path outside;
    private Session session;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        root = directory.toRealPath().resolve("root");
        outside = root.resolveSibling("root-sibling");
        write(root.resolve("A.java"), CODE);
        write(outside.resolve("B.java"), CODE);
        Files.createSymbolicLink(root.resolve("folder"), outside);
        Files.createSymbolicLink(root.resolve("Link.java"), outside.resolve("B.java"));
        Files.createSymbolicLink(root.resolve("dangling"), outside.resolve("gone"));
        session = new Session(root, "--write");
    }

    @AfterEach
    void stop() throws Exception {
        session.close();
        assertEquals(CODE, Files.readString(outside.resolve("B.java")));
    }

    @Test
    void refusesEveryPathThatLeadsOutWhetherOrNotItExists() throws IOException {
        for (String path : List.of(
                "..",
                "../root-sibling/B.java",
                outside.toString(),
                "folder",
                "folder/B.java",
                "folder/..",
                "Link.java",
                "../gone",
                "folder/gone",
                "dangling")) {
            for (String message : List.of(
                    session.failure("search_text", "pattern", "f", "paths", List.of(path)),
                    session.failure("search_code", "pattern", "f($A)", "paths", List.of(path)),
                    session.failure("outline", "path", path),
                    session.failure("explain_pattern", "pattern", "f($A)", "path", path, "line", 1),
                    session.failure(
                            "apply_rewrite", "pattern", "f($A)", "replacement", "g($A)", "paths", List.of(path)))) {
                assertTrue(message.startsWith(path + ": it leads outside"), message);
            }
        }
    }

    @Test
    void followsNoLinkOutWhateverTheGlobs() throws IOException {
        List<String> globs = List.of("**", "../**", "folder/**", outside + "/*");

        assertEquals(List.of("A.java"), session.each("path", "search_text", "pattern", "f", "globs", globs));
        assertEquals(
                List.of("A.java"),
                session.each("path", "apply_rewrite", "pattern", "f($A)", "replacement", "g($A)", "globs", globs));
    }

    @Test
    void takesALinkThatStaysInside() throws IOException {
        Files.createSymbolicLink(root.resolve("Same.java"), Path.of("A.java"));

        assertEquals(
                List.of("A.java"), session.each("path", "search_text", "pattern", "f", "paths", List.of("Same.java")));
    }

    @Test
    void obeysIgnoreFilesOutsideAndNeverQuotesThem() throws IOException {
        Files.createSymbolicLink(root.resolve(".ignore"), write(outside.resolve("rules"), "linked\n[z-a]\n"));
        write(root.resolveSibling(".gitignore"), "/root/above\n[z-a]\n");
        write(root.resolveSibling(".git/info/exclude"), "excluded\n");
        write(root.resolveSibling("home/.config/git/ignore"), "global\n");
        for (String name : List.of("linked", "above", "excluded", "global")) {
            write(root.resolve(name), CODE);
        }

        JsonNode answer = session.call("search_text", "pattern", "class", "files_only", true);

        assertEquals("{\"results\":[{\"path\":\"A.java\",\"count\":1}]}", answer.toString());
        assertEquals(
                5,
                session.all("search_text", "pattern", "class", "no_ignore", true)
                        .size());
    }

    @Test
    void takesNoTypeFromSourcesOutside() throws IOException {
        write(root.resolve("User.java"), "class User { int n = h(Other.list); }\n");
        String other = "class Other { static java.util.List<String> list; }\n";
        Path link = Files.createSymbolicLink(root.resolve("Other.java"), write(outside.resolve("Other.java"), other));
        Object[] arguments = {"pattern", "h($L)", "where", List.of("$L is java.util.List")};

        JsonNode answer = session.call("search_code", arguments);
        assertEquals(0, answer.get("results").size());
        assertTrue(answer.get("warnings").toString().contains("cannot resolve"));

        Files.delete(link);
        write(link, other);
        assertEquals(1, session.all("search_code", arguments).size());
    }

    @Test
    void rewritesNothingOfGit() throws IOException {
        Path config = write(root.resolve(".git/config"), "x\n");

        session.call("apply_rewrite", "kind", "text", "pattern", "x", "replacement", "y", "hidden", true);
        session.failure(
                "apply_rewrite", "kind", "text", "pattern", "x", "replacement", "y", "paths", List.of(".git/config"));

        assertEquals("x\n", Files.readString(config));
    }

    @Test
    void servesSeveralRoots() throws Exception {
        try (var both = new Session(root, ".", outside.toString())) {
            assertEquals(
                    List.of("A.java", outside.resolve("B.java").toString()),
                    both.each("path", "search_text", "pattern", "f", "limit", 1));
        }
    }

    @Test
    void readsNoRuleFromOutside() throws IOException {
        write(outside.resolve("rules/r.yml"), "secret: 1\n");
        write(root.resolveSibling("sgconfig.yml"), "secret: [\n");
        assertTrue(session.failure("check").contains("it leads outside"));
        assertTrue(session.failure("check", "rules", List.of("folder/rules")).contains("it leads outside"));

        write(root.resolve("sgconfig.yml"), "ruleDirs: [folder/rules]\n");
        assertTrue(session.failure("check").contains("it leads outside"));
    }
}
