package dev.greph.cli.serve.server;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.code.rule.TrustedProjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnProcessTest {
    @TempDir
    Path root;

    private boolean isNeededIn(Path folder, String... arguments) {
        return OwnProcess.isNeededBy(
                new ClientRequest("sg", "ppp", folder, Map.of("HOME", root.toString()), List.of(arguments)));
    }

    @Test
    void keepsAProjectsGrammarsOutOfTheServer() throws IOException {
        Path project = Files.createDirectories(root.toRealPath().resolve("project/src"));
        Path config = Files.createFile(project.resolveSibling("sgconfig.yml"));
        assertFalse(isNeededIn(project, "scan"));
        assertTrue(isNeededIn(project, "scan", "--custom-languages=allow"));

        new TrustedProjects(Map.of("HOME", root.toString())).set(config, true);
        assertTrue(isNeededIn(project, "scan"));
        assertFalse(isNeededIn(root, "outline"));
        assertTrue(isNeededIn(root, "scan", "-Ucproject/sgconfig.yml"));
    }

    @Test
    void leavesWritingToTheCaller() {
        assertTrue(isNeededIn(root, "scan", "-U"));
        assertTrue(OwnProcess.isNeededBy(new ClientRequest("greph", "ppp", root, Map.of(), List.of("a", "--write"))));
    }

    @Test
    void leavesEditorsAndDownloadsToTheCaller() {
        assertTrue(isNeededIn(root, "lsp"));
        assertTrue(isNeededIn(root, "grammars"));
    }
}
