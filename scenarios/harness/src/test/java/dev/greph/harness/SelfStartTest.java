package dev.greph.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When the server starts and ends by itself. A launcher claims a start before it returns, so no test waits for nothing. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class SelfStartTest {
    /** A search counts although its JVM cannot start, which is much quicker. */
    private static final String SEARCH = Shell.NO_JVM + "rg -q one a.txt 2>/dev/null; ";

    private static final String THREE_SEARCHES = SEARCH.repeat(3);
    private static final String STARTS = "ls greph/server/*.{starting,address} 2>/dev/null | wc -l; ";

    @TempDir
    Path root;

    private Shell shell;

    @BeforeAll
    static void build(@TempDir Path directory) throws IOException {
        new Shell(directory, Map.of("GREPH_NO_SERVER", "1")).run("greph --version");
    }

    @BeforeEach
    void writeFile() throws IOException {
        Files.writeString(root.resolve("a.txt"), "one\n");
        shell = new Shell(root, Map.of());
    }

    @AfterEach
    void stopServer() throws IOException {
        shell.run("! ls greph/server/*.lock || greph --server stop");
    }

    @Test
    void startsAtTheThirdSearchAndHoldsNothingOfTheCallers() throws IOException {
        // This returns only when nothing holds the script's output any more, on any descriptor.
        assertEquals("0\none\n", shell.run(SEARCH + SEARCH + STARTS + "x=$(rg one a.txt 3>&1 7<a.txt); echo $x"));
        // The server opens and closes files as it warms up, so ls may complain of one that has just gone.
        assertEquals(
                "one\n/\n0\nanother session\n",
                shell.run(
                        "await '[[ $(pid) ]]'; " + Shell.NO_JVM + "rg one a.txt; readlink /proc/$(pid)/cwd; "
                                + "ls -l /proc/$(pid)/fd 2>/dev/null | GREPH_NO_SERVER=1 grep -c a.txt; "
                                + "[[ $(cut -d' ' -f6 /proc/$(pid)/stat) != $(cut -d' ' -f6 /proc/$$/stat) ]] && echo another session"));
    }

    @Test
    void searchesFarApartDoNotCount() throws IOException {
        assertEquals(
                "0\n",
                shell.run(SEARCH + "for f in greph/server/*.recent; do t=$(($(date +%s) - 200)); echo $t $t >$f; done; "
                        + SEARCH + SEARCH + STARTS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export CI=true",
                "export GREPH_NO_SERVER=1",
                "export XDG_RUNTIME_DIR=.",
                "ulimit -n 200",
                "ulimit -v 8000000",
                "mkdir greph elsewhere; ln -s ../elsewhere greph/server",
                "greph --server disable >/dev/null"
            })
    void neverStartsAfter(String preparation) throws IOException {
        assertEquals("0\n", shell.run(preparation + "; " + THREE_SEARCHES + STARTS));
    }

    @Test
    void refusesADirectoryThatOthersCanEnter() throws IOException {
        assertEquals(
                "greph: " + root + "/greph/server must be a directory of your own, with mode 0700\n2\n",
                shell.run("mkdir -p -m 755 greph/server; greph --server start; echo $?"));
    }

    @Test
    void manyClientsAtOnceStartOneServer() throws IOException {
        String script = "greph --server disable >/dev/null; greph --server enable >/dev/null; "
                + SEARCH + SEARCH + "for i in {1..4}; do rg -c one a.txt & done; wait; "
                + "await '[[ $(pid) ]]'; greph --server start >/dev/null; ls -d greph/server/*/ | wc -l";
        assertEquals("1\n".repeat(5), shell.run(script));
    }

    @Test
    void endsWhenUnusedAndLeavesNoFifos() throws IOException {
        String script = "GREPH_JAVA_OPTIONS=-Dgreph.server.idleSeconds=1 greph --server start >/dev/null; "
                + "await '! ls -d greph/server/*/ >/dev/null 2>&1'; greph --server status";
        assertEquals("the server is not running\n", shell.run(script));
    }

    @Test
    void theVariableStartsItAtOnceAndItEndsWithItsDirectory() throws IOException {
        String script = "CI=true GREPH_SERVER=auto rg one a.txt; await '[[ $(pid) ]]'; p=$(pid); "
                + "await 'rm -rf greph 2>/dev/null'; await \"[[ ! -e /proc/$p/cwd ]]\"";
        assertEquals("one\n", shell.run(script));
    }

    @ParameterizedTest
    @ValueSource(strings = {"greph --server stop >/dev/null", "rm -r greph/server"})
    void aRunningPipelineOutlives(String ending) throws IOException {
        // What follows the ending is too long for the client's shell to print in the usual way, and has awkward bytes.
        String script = "greph --server start >/dev/null; p=$(pid); { seq -f x%g 9000; printf 'x\\0\\1\\n'; } >later; "
                + "{ echo x; await '[[ -s out ]]'; " + ending + "; cat later; } | "
                + Shell.NO_JVM + "grep -a --line-buffered x >out; echo $?; tail -n +2 out | cmp - later; "
                + "await \"[[ ! -e /proc/$p/cwd ]]\"";
        assertEquals("0\n", shell.run(script));
    }

    @Test
    void aSearchThatOutgrowsItsShareOfTheHeapFailsAlone() throws IOException {
        String script = "export GREPH_JAVA_OPTIONS=-Xmx48m; greph --server start >/dev/null; "
                + "{ echo x; await '[[ -s out ]]'; tr '\\0' y </dev/zero 2>/dev/null | grep -c x >&2; echo x$?; } "
                + "| grep --line-buffered x >out; cat out";
        assertEquals("grep: out of memory; GREPH_JAVA_OPTIONS=-Xmx8g, say, allows more\nx\nx2\n", shell.run(script));
    }

    @Test
    void aNewJvmStartsInTwoGigabytesOfAddressSpace() throws IOException {
        assertEquals(
                "one\n1\n",
                shell.run("ulimit -v 2000000; grep one a.txt; echo 'f(1)' | greph -c --lang ruby -p 'f($A)'"));
    }

    @Test
    void oneSearchsLimitOnMemoryDoesNotHoldForOthers() throws IOException {
        String script = "GREPH_JAVA_OPTIONS=-Xmx40m GREPH_SERVER=auto rg -q one a.txt; await '[[ $(pid) ]]'; "
                + "head -c 50000000 /dev/zero | tr '\\0' x | rg -c x";
        assertEquals("1\n", shell.run(script));
    }

    @Test
    void aJvmThatCannotStartIsStatusTwo() throws IOException {
        String said = shell.run("export GREPH_NO_SERVER=1; GREPH_JAVA_OPTIONS=-Xmx1k rg one a.txt >/dev/null; echo $?; "
                + "(ulimit -v 200000; rg one a.txt >/dev/null; echo $?); rg absent a.txt; echo $?");
        assertEquals(
                "rg: the JVM cannot start\n2\nrg: the JVM cannot start\n2\n1\n",
                said.replaceAll("(?<=cannot start).+", ""));
    }

    @Test
    void aJvmThatCannotStartIsStatusTwoInAnotherProcessNamespace() throws IOException {
        assumeTrue(shell.run("unshare -pf true; echo $?").equals("0\n"));
        String script = "export GREPH_NO_SERVER=1; (sleep 0.3; echo x) | unshare -pf grep y; echo $?; "
                + "GREPH_JAVA_OPTIONS=-Xmx1k unshare -pf rg one a.txt 2>/dev/null; echo $?";
        assertEquals("1\n2\n", shell.run(script));
    }

    @Test
    void theCallersShellOptionsDoNotReachTheLauncher() throws IOException {
        assertEquals("one\n", shell.run("set -euC; export SHELLOPTS; rg one a.txt"));
    }

    @Test
    void aNewJvmRunsInADeletedDirectory() throws IOException {
        String script = "export GREPH_NO_SERVER=1; mkdir gone; cd gone; rmdir ../gone; "
                + "echo two | grep -h . - ../a.txt 2>/dev/null; grep -r one 2>/dev/null; echo $?";
        assertEquals("two\none\n1\n", shell.run(script));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void aNewJvmEndsWithItsLauncher(String signal) throws IOException {
        // The JVM would hold the script's output for good, since its input never ends.
        String script = "mkfifo in; GREPH_NO_SERVER=1 grep --line-buffered x 0<>in 2>&1 >out & echo x >in; "
                + "await '[[ -s out ]]'; kill -" + signal + " $!; wait $! 2>/dev/null; kill -l $?";
        assertEquals(signal + "\n", shell.run(script));
    }
}
