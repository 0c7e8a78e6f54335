package dev.greph.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The resident server, through the real launchers. A JVM that cannot start shows that the server did the work. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ServerTest {
    @TempDir
    static Path root;

    private static String serverPid;

    private static Shell shell() {
        return new Shell(root, Map.of("GREPH_JAVA_OPTIONS", "-XX:+NoSuchFlag", "CI", "true"));
    }

    private static String shell(String script) throws IOException {
        return shell().run(script);
    }

    /** Whether the server refuses a command, which then fails to start a JVM of its own. */
    private static boolean isRefused(String command) throws IOException {
        return shell(command).contains("the JVM cannot start");
    }

    @BeforeAll
    static void startServer() throws IOException {
        Files.writeString(root.resolve("a.txt"), "one\ntwo é\n");
        String said = shell("GREPH_JAVA_OPTIONS=-XX:MaxRAM=1g STARTERS_SECRET=1 greph --server start 2>/dev/null");
        assertTrue(said.startsWith("the server is running"), said);
        serverPid = said.replaceAll("\\D", "");
    }

    @AfterAll
    static void stopServer() throws IOException {
        shell("greph --server stop");
    }

    @Test
    void passesStreamsStatusAndOrder() throws IOException {
        assertEquals(
                "a.txt:two é\ngrep: gone: No such file or directory\na.txt:two é\n2\n",
                shell("grep é a.txt gone a.txt; echo $?"));
        assertEquals("two é\n", shell("cat a.txt | grep o | rg t"));
        assertEquals("1\n", shell("LC_ALL=C grep -c $'\\xa9' a.txt"));
        assertEquals("x\none\ny\n", shell("{ echo x; rg one a.txt; echo y; } >out; cat out; rm out"));
    }

    @Test
    void writesAFileAsTheClientWould() throws IOException {
        shell("seq 100000 >numbers");
        assertEquals("", shell("{ echo 0; rg . numbers; echo 100001; } >out; seq 0 100001 | cmp - out"));
        assertEquals("", shell("seq 0 0 >out; rg . numbers >>out; seq 0 100000 | cmp - out"));
        assertEquals(
                "one\ngrep: gone: No such file or directory\none\n",
                shell("grep -h one a.txt gone a.txt &>out; cat out"));
        assertEquals("grep: write error\n2\n", shell("grep one a.txt 1<out; echo $?; rm out numbers"));
    }

    /** The pause stands for a client that loses the processor while its descriptor 1 is still redirected. */
    @Test
    void writesTheFileOfAClientThatIsSlowToTakeBackItsOutput() throws IOException {
        String script = """
                rg=$(type -P rg)
                sed 's|echo go >&88|{ echo go; sleep 0.3; } >\\&88; >paused|' "${rg%/*}/launcher/client.bash" >client
                bash -c "$(sed 's|$bin/launcher/client.bash|./client|' "$rg")" "$rg" one a.txt >out
                cat out; rm out client paused
                """;
        assertEquals("one\n", shell(script));
    }

    @Test
    void alternatesQuicklyBetweenOutputAndErrors() throws IOException {
        assertEquals(
                "a.txt:one\ngrep: gone: No such file or directory\n".repeat(50),
                shell("grep one" + " a.txt gone".repeat(50)));
    }

    @Test
    void leavesUnreadInputAlone() throws IOException {
        assertEquals("one\nkept\n", shell("echo kept | { rg one a.txt; cat; }"));
    }

    @Test
    void aClosedPipeEndsTheWork() throws IOException {
        assertEquals("y\n", shell("yes 2>/dev/null | grep y | head -n 1"));
    }

    @Test
    void servesSixteenClientsWhileOneStalls() throws IOException {
        Process stalled = shell().start("exec grep never");
        try {
            assertEquals("1\n".repeat(16), shell("for i in {1..16}; do rg -c one a.txt & done; wait"));
        } finally {
            stalled.destroy();
        }
    }

    @Test
    void freesTheSlotOfAKilledClient() throws IOException {
        String requests = "ls greph/server/*/*.request >/dev/null 2>&1";
        String script = "while " + requests
                + "; do sleep 0.02; done; mkfifo in; exec 3<>in; grep never <in >/dev/null 2>&1 3>&- & "
                + "until " + requests
                + "; do sleep 0.02; done; await \"[[ \\$(cat /proc/$!/task/*/children) ]]\"; disown; kill -9 $!; "
                + "while " + requests + "; do sleep 0.02; done; rm in; rg -c one a.txt";

        assertEquals("1\n", shell(script));
    }

    @Test
    void killedClientsLeaveNoTraceForLaterOnes() throws IOException {
        // There are more than there are slots, and each leaves a cat that waits for its input.
        String script = "mkfifo open; exec 3<>open; for i in {1..40}; do grep never <open >/dev/null 2>&1 3>&- & "
                + "await \"[[ \\$(cat /proc/$!/task/*/children) ]]\"; disown; kill -9 $!; done; "
                + "await '! ls greph/server/*/*.request >/dev/null 2>&1'; "
                + "for i in {1..40}; do echo x | grep -c x; done; rm open";
        assertEquals("1\n".repeat(40), shell(script));
    }

    @Test
    void aKilledClientTakesNoMoreOfTheCallersInput() throws IOException {
        String script = "mkfifo shared; exec 3<>shared; grep --line-buffered x <shared >seen 2>&1 3>&- & echo x >&3; "
                + "await '[[ -s seen ]]'; cat=$(cat /proc/$!/task/*/children); disown; kill -9 $!; "
                + "await \"[[ ! -e /proc/${cat// /}/fd/0 ]]\"; echo next >&3; head -n 1 <&3; rm shared seen";
        assertEquals("next\n", shell(script));
    }

    @Test
    void aLowLimitOnOpenFilesGetsANewJvmAndNoMessage() throws IOException {
        assertEquals("one\n", shell("ulimit -n 64; GREPH_JAVA_OPTIONS= rg one a.txt"));
    }

    @Test
    void aClientThatWasStoppedForLongGoesOn() throws IOException {
        String script = "mkfifo slow; grep x <slow & exec 3>slow; await \"[[ \\$(cat /proc/$!/task/*/children) ]]\"; "
                + "kill -STOP $!; sleep 5.2; kill -CONT $!; echo x >&3; exec 3>&-; wait $!; echo $?; rm slow";
        assertEquals("x\n0\n", shell(script));
    }

    @Test
    void printsAnyBytesInAnyAmount() throws IOException {
        String script = "for n in 1 300 1100 30000; do for end in '' '\\0' '\\1\\177'; do "
                + "{ seq -f $' %g\\\\n\\xff é%%s\\t' $n; printf \"$end\\n\\n\"; } >bytes; "
                + "grep -a '' bytes | cmp - bytes; rg -a '' bytes >copy; cmp copy bytes; done; done; rm bytes copy";
        assertEquals("", shell(script));
    }

    @Test
    void aReaderThatHasGoneGivesTheRealToolsStatus() throws IOException {
        String script = "mkfifo f; exec 3<>f 4>f 3<&-; rg one a.txt >&4; echo $?; grep one a.txt >&4; echo $?; rm f";
        assertEquals("0\n141\n", shell(script));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unshare -m",
                "unshare -U",
                "unshare -pf",
                "setpriv --bounding-set=-dac_override,-dac_read_search",
                "setpriv --groups=4321",
                "prlimit --fsize=100000000",
                "env LD_PRELOAD=libm.so.6"
            })
    void aClientWithOtherRightsOrAnotherViewGetsANewJvm(String wrapper) throws IOException {
        assumeTrue(shell(wrapper + " true && echo allowed").equals("allowed\n"));
        assertFalse(shell(wrapper + " rg one a.txt").contains("one\n"));
        assertEquals("one\n", shell("rg one a.txt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nice -n 19", "chrt --idle 0"})
    void aClientInTheBackgroundGetsANewJvm(String wrapper) throws IOException {
        assumeTrue(Integer.parseInt(shell("nice").strip()) < 10, "the server is in the background too");
        aClientWithOtherRightsOrAnotherViewGetsANewJvm(wrapper);
    }

    @Test
    void theUmaskMattersOnlyToWhatMayWrite() throws IOException {
        assertFalse(isRefused("umask 057; rg one a.txt"));
        assertTrue(isRefused("umask 057; greph one a.txt"));
    }

    @Test
    void aLinkToStandardInputIsTheClients() throws IOException {
        String script = "ln -s /dev/stdin near; ln -s near far; export GREPH_JAVA_OPTIONS=; "
                + "echo mine | rg mine far; echo two | grep -cffar a.txt; rm near far";
        assertEquals("mine\n1\n", shell(script));
    }

    @Test
    void aWalkThatFollowsALinkIntoProcSelfGetsTheClient() throws IOException {
        String script = "mkdir -p links/real; cd links; echo SECRET=file >real/f; ln -s /proc/self/environ env; "
                + "ln -s /proc/thread-self/environ real/thread; ln -s /proc/self/cwd/real/f here; ln -s /dev/fd/7 seven; "
                + "OWN_SECRET=1 grep -Rao '[A-Z_]*SECRET=[a-z1]*' 7<real/f | sort; "
                + "[[ $(tr '\\0' ' ' </proc/$(pid)/environ) != *SECRET* ]] || echo inherited; cd ..; rm -r links";
        assertEquals(
                "env:OWN_SECRET=1\nhere:SECRET=file\nreal/f:SECRET=file\nreal/thread:OWN_SECRET=1\nseven:SECRET=file\n",
                shell(script));
    }

    @Test
    void searchesThatEachFitAJvmOfTheirOwnFitTheServerTogether() throws IOException {
        // Each holds a line of 40 MB until all have theirs, and a JVM of its own would have 256 MB.
        String script = "mkdir heap; cd heap; head -c 40000000 /dev/zero | tr '\\0' x >line; for i in {1..6}; do "
                + "{ cat line; touch $i.sent; await '[[ $(echo *.sent) == 1*2*3*4*5*6* ]]'; } | grep -c x & done; wait; rm line";
        assertEquals("1\n".repeat(6), shell(script));
    }

    @Test
    void parallelLineBufferedSearchesKeepTheirLinesWhole() throws IOException {
        String script = "mkdir lines; cd lines; for i in 1 2 3; do seq -f \"file $i has the line %g\" 6000 >$i; done; "
                + "{ grep --line-buffered line 1 & rg --line-buffered line 2 & grep --line-buffered line 3; wait; } "
                + "| while IFS= read -r line; do echo \"$line\"; done | sort | cmp - <(sort 1 2 3)";
        assertEquals("", shell(script));
    }

    @Test
    void reportsNothingThatItWouldHaveSkipped() throws IOException {
        String unprivileged = "$( ((EUID)) || echo setpriv --bounding-set=-dac_override,-dac_read_search) ";
        String script = "mkdir -p shut/in/{.hidden,out}; chmod 444 shut/in; GREPH_NO_SERVER=1 GREPH_JAVA_OPTIONS= "
                + unprivileged + "rg -g '!out' one shut; echo $?; chmod 755 shut/in";
        assertEquals("1\n", shell(script));
    }

    @Test
    void runsNoBashEnvFile() throws IOException {
        assertEquals("one\n", shell("echo 'echo ran' >profile; BASH_ENV=$PWD/profile grep one a.txt; rm profile"));
    }

    @Test
    void aDirectoryOnStandardInputGetsANewJvm() throws IOException {
        assertTrue(isRefused("grep one <."));
    }

    @Test
    void aDirectoryThatIsMerelyNamedDevIsServed() throws IOException {
        assertEquals("one\n", shell("mkdir -p dev/proc; cd dev/proc; rg one ../../dev/../a.txt"));
    }

    @Test
    void aDeletedWorkingDirectoryGetsANewJvm() throws IOException {
        assertTrue(isRefused("mkdir gone; cd gone; rmdir ../gone; mkdir $PWD; rg one .; rmdir $PWD"));
    }

    @Test
    void anIndexSeesEveryFinishedWrite() throws IOException {
        String script =
                "export GREPH_INDEX_DIR=$PWD/indexes; mkdir -p tree/{a,b,c}; cd tree; for f in {a,b,c}/{1,2,3}; do echo old >$f; done; "
                        + "GREPH_JAVA_OPTIONS= greph-index build >/dev/null; greph --trace-plan word . 2>&1 | grep -c 'using the index'; "
                        + "for f in {a,b,c}/{1,2,new}; do rg -q word .; echo word >$f; [[ $(rg -l word .) == *$f* ]] || echo missed $f; done";
        assertEquals("1\n", shell(script));
    }

    @Test
    void aFileThatOnlyTheBuilderOfAnIndexCouldReadIsReported() throws IOException {
        String restricted =
                "GREPH_NO_SERVER=1 GREPH_JAVA_OPTIONS= setpriv --bounding-set=-dac_override,-dac_read_search";
        assumeTrue(shell("[[ $EUID == 0 ]] && " + restricted + " true && echo allowed")
                .equals("allowed\n"));
        String script =
                "mkdir guarded; cd guarded; for f in a b c d; do echo old >$f; done; chown 12345 d; chmod 600 d; "
                        + "GREPH_JAVA_OPTIONS= greph-index build >/dev/null; " + restricted + " rg -j1 word .; echo $?";
        assertEquals("rg: ./d: Permission denied (os error 13)\n2\n", shell(script));
    }

    @Test
    void indexesATreeByItselfAndRemembersWhatItParses() throws IOException {
        assumeFalse(Files.getFileStore(root).type().equals("tmpfs"));
        // The build gives way to searches, so the script waits for it without searching.
        String script = "mkdir large; cd large; for i in {1..210}; do echo \"f($i)\" >$i.py; done; "
                + "for i in 1 2 3; do rg -q 'f.77' .; done; "
                + "built() { for c in ../indexes/*/catalog; do [[ $(cat ${c%/*}/automatic) == */large ]] && return; done; }; "
                + "await 'built 2>/dev/null'; "
                + "await 'greph --trace-plan -F f\\(77 . 2>&1 | grep -q \": using the index\"'; "
                + "GREPH_JAVA_OPTIONS= greph-index list | grep -o 'large.*'; "
                + "for i in 1 2; do greph --trace-plan --lang python -c -p '$F($A)' . 2>&1 | grep -o 'remembered.*'; done";
        assertEquals(
                "large (automatic)\nremembered: 0, newly parsed: 210\nremembered: 210, newly parsed: 0\n",
                shell(script));
    }

    @Test
    void runningOutOfMemoryIsOneLineAndStatusTwo() throws IOException {
        assertEquals(
                "grep: out of memory; GREPH_JAVA_OPTIONS=-Xmx8g, say, allows more\n2\n",
                shell("GREPH_JAVA_OPTIONS=-Xmx64m grep -a x /dev/zero; echo $?"));
    }

    @Test
    void ownDescriptorsGetANewJvm() throws IOException {
        assertEquals("one\n", shell("GREPH_JAVA_OPTIONS= rg one <(cat a.txt)"));
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void aHungServerIsPassedOver() throws IOException {
        assertEquals(
                "one\n",
                shell("kill -STOP " + serverPid + "; GREPH_JAVA_OPTIONS= rg one a.txt; kill -CONT " + serverPid));
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void aKilledServerFailsWhatHasBegunAndIsThenPassedOver() throws IOException {
        String script = "{ echo one; until [[ -s out ]]; do sleep 0.02; done; kill -9 " + serverPid
                + "; } 2>/dev/null | { grep --line-buffered one >out; echo $?; }";
        // The writer holds the pipe open until the kill, so the search is under way when it comes.
        assertEquals("grep: the server stopped answering\n2\n", shell(script));
        assertEquals("one\n", shell("GREPH_JAVA_OPTIONS= rg one a.txt"));
    }
}
