package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.greph.cli.invocation.HandoverException;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.code.rule.TrustedProjects;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which commands leave the resident server, or a JVM that is tuned for one search, before they have done anything. */
@EnabledOnOs(OS.LINUX)
class HandoverTest {
    @TempDir
    Path root;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @BeforeEach
    void writeFiles() throws IOException {
        root = root.toRealPath();
        Files.writeString(root.resolve("a.js"), "f('--pre --mcp')\n");
        Files.writeString(root.resolve("config"), "");
        Files.createSymbolicLink(root.resolve("near"), Path.of("/dev/stdin"));
        Files.createSymbolicLink(root.resolve("far"), Path.of("near"));
    }

    /** JUnit warns about links that lead out of its directory. */
    @AfterEach
    void removeLinks() throws IOException {
        Files.delete(root.resolve("far"));
        Files.delete(root.resolve("near"));
    }

    private int run(Host host, String command) {
        List<String> words = List.of(command.split(" "));
        var input = new StandardInput(InputStream.nullInputStream(), StreamKind.FILE);
        StandardOutput out = StandardOutput.pipe(printed);
        Map<String, String> environment = Map.of("HOME", root.toString(), "RIPGREP_CONFIG_PATH", "config");
        return Commands.run(
                words.get(0), new Invocation(words.subList(1, words.size()), root, environment, input, out, out, host));
    }

    private void assertLeaves(Host host, String command) {
        assertThrows(HandoverException.class, () -> run(host, command));
        assertEquals("", printed.toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rg f far",
                "rg f /proc/version",
                "rg f /",
                "rg --pre cat f",
                "rg --ignore-file=/dev/fd/0 f",
                "grep -iiiiiiiiiiffar a.js",
                "grep f",
                "greph f -r g --interactive",
                "greph f -r g --write",
                "sg -p f -r g -U",
                "greph-index build",
                "sg grammars",
                "sg -p f -i",
                "sg scan --custom-languages=allow"
            })
    void leavesTheServer(String command) {
        assertLeaves(Host.SERVER, command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greph --mcp", "sg lsp"})
    void asksForALongLivedJvm(String command) {
        assertLeaves(Host.ONE_SHOT, command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg -e --pre a.js", "greph -e --mcp a.js", "grep f a.js /dev/null", "sg -p f a.js"})
    void staysInTheServer(String command) {
        assertEquals(0, run(Host.SERVER, command));
    }

    @Test
    void aConfigurationFileCountsAsTheCommandLine() throws IOException {
        Files.writeString(root.resolve("config"), "--pre\ncat\n");
        assertLeaves(Host.SERVER, "rg f a.js");
    }

    @Test
    void aTrustedProjectsGrammarsStayOutOfTheServer() throws IOException {
        Path config = Files.writeString(
                root.resolve("sgconfig.yml"),
                "ruleDirs: []\ncustomLanguages: {mine: {libraryPath: mine.so, extensions: [mine]}}\n");
        new TrustedProjects(Map.of("HOME", root.toString())).set(config, true);
        assertLeaves(Host.SERVER, "sg scan");
        assertLeaves(Host.SERVER, "greph -p f a.js");
    }
}
