package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flags that go with {@code -p}, and {@code --rules}. */
class CodeFlagsTest {
    private static final String JAVA = """
            class A {
                static int top = Integer.MAX_VALUE;
                boolean a(String s) { return s.length() == 0; }
                boolean b(org.absent.Gone g) { return g.length() == 0; }
            }
            """;

    @TempDir
    Path root;

    private String run(String... arguments) {
        return run(false, arguments);
    }

    private String run(boolean onTerminal, String... arguments) {
        var bytes = new ByteArrayOutputStream();
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        StandardOutput out =
                onTerminal ? new StandardOutput(bytes, StreamKind.TERMINAL, null) : StandardOutput.pipe(bytes);
        int status = Commands.run(
                "greph", new Invocation(List.of(arguments), root, Map.of(), in, out, StandardOutput.pipe(bytes)));
        return bytes.toString(StandardCharsets.UTF_8) + "[" + status + "]";
    }

    @BeforeEach
    void writeSource() throws IOException {
        Files.writeString(root.resolve("A.java"), JAVA);
    }

    @Test
    void exactGivesAstGrepsMeaning() {
        assertEquals("A.java:1\n[0]", run("-c", "-p", "int $A = $B;"));
        assertEquals("[1]", run("--exact", "-p", "int $A = $B;"));
        assertTrue(run("--exact", "-p", "int $A = $B;", "--explain", "A.java:2").contains("there is one in Greph's"));
    }

    @Test
    void onlyATerminalIsPointedToExplain() {
        assertTrue(run(true, "-p", "absent()").contains("--explain FILE:LINE"));
        assertEquals("[1]", run("-p", "absent()"));
    }

    @Test
    void explainTakesTheLanguageFromTheFiles() {
        assertTrue(run("-p", "f($A)", "--explain").startsWith("In Java, the pattern has one reading"));
        assertTrue(run("-p", "$L.length()", "--where", "$L is String", "--explain", "A.java:4")
                .contains("the syntax fits, but its types are unknown: cannot resolve"));
    }

    @Test
    void warnsOfTypesThatItCannotResolve() {
        String output = run("-h", "-p", "$L.length() == 0", "--where", "$L is CharSequence");

        assertTrue(output.startsWith("3:    boolean a(String s)"), output);
        assertTrue(
                output.contains("warning: 1 match was left out for an unknown type: cannot resolve org.absent.Gone"),
                output);
    }

    @Test
    void rulesAreSearchedForUnlessAFlagAsksForTheirFixes() throws IOException {
        Files.writeString(root.resolve("r.yml"), "language: java\nrule: {pattern: 'int $A = $B;'}\nfix: long $A = $B;");

        assertEquals("A.java:2:    static int top = Integer.MAX_VALUE;\n[0]", run("--rules", "r.yml"));
        assertTrue(run("--rules", "r.yml", "--dry-run").contains("\n+    static long top"));
        assertEquals(JAVA, Files.readString(root.resolve("A.java")));
        assertEquals("1 replacement in 1 file\n[0]", run("--rules", "r.yml", "--write"));
    }

    @Test
    void theExampleMovesTestsToJUnit5AndListsTheRest() throws IOException {
        String rules = "builtin:junit5";
        Path test = Files.writeString(root.resolve("ATest.java"), """
                import static org.junit.Assert.assertEquals;
                import static org.junit.Assert.assertTrue;

                import org.junit.Before;
                import org.junit.Ignore;
                import org.junit.Test;

                public class ATest {
                    @Before public void open() {}

                    @Test(timeout = 5)
                    public void compares() {
                        String why = "why";
                        assertEquals(why, 1, 1);
                        assertEquals(1.0, 1.1, 0.2);
                        assertTrue(why, true);
                    }

                    @Ignore("slow")
                    @Test(expected = Error.class)
                    public void fails() throws Exception {
                        throw new Error();
                    }
                }
                """);
        Files.writeString(
                root.resolve("BTest.java"), "class BTest { @org.junit.Rule Object r; @org.junit.Test void a() {} }\n");

        run("--rules", rules, "--write");

        assertEquals("""
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import static org.junit.jupiter.api.Assertions.assertTrue;

                import java.util.concurrent.TimeUnit;
                import org.junit.jupiter.api.Assertions;
                import org.junit.jupiter.api.BeforeEach;
                import org.junit.jupiter.api.Disabled;
                import org.junit.jupiter.api.Test;
                import org.junit.jupiter.api.Timeout;

                public class ATest {
                    @BeforeEach public void open() {}

                    @Test
                    @Timeout(value = 5, unit = TimeUnit.MILLISECONDS)
                    public void compares() {
                        String why = "why";
                        assertEquals(1, 1, why);
                        assertEquals(1.0, 1.1, 0.2);
                        assertTrue(true, why);
                    }

                    @Disabled("slow")
                    @Test
                    public void fails() throws Exception {
                        Assertions.assertThrows(Error.class, () -> {
                            throw new Error();
                        });
                    }
                }
                """, Files.readString(test));
        assertEquals("BTest.java\n[0]", run("--rules", rules, "-l"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --exact,a                               | greph: --exact needs -p or --rules
            --explain,a                             | greph: --explain needs -p
            --where=$A is B,a                       | greph: --where needs -p
            -p,f($A),--classpath=x                  | greph: --classpath, --sourcepath and --release need
            -p,f($A),--where=$A                     | greph: the condition `$A` must be
            -p,$A.length(),--where=$A is a.Missing  | greph: the type `a.Missing` is unknown
            -p,f($A),--where=$A is B,--lang=go      | greph: conditions on types are for Java
            -p,f($A),--explain,A.java:99            | greph: Line 99 of A.java: there is no such line
            --rules=none.yml                        | greph: none.yml: No such file
            --rules=r.yml,-p,f()                    | greph: --rules cannot be combined
            """)
    void refusesClearly(String arguments, String message) {
        String result = run(arguments.split(","));

        assertTrue(result.startsWith(message) && result.endsWith("[2]"), result);
    }
}
