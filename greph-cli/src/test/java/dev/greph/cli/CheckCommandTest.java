package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code greph --check} and {@code --changed}, run as hooks and CI run them: with an idle pipe as standard input. */
class CheckCommandTest {
    private static final String OLD = "boolean old() { return a.size() == 0; }\n";
    private static final String FRESH = "boolean fresh() { return b.size() == 0; }\n";

    @TempDir
    Path root;

    private record Outcome(int status, String out, String err) {}

    private Outcome run(String directory, String arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.PIPE);
        int status = Commands.run(
                "greph",
                new Invocation(
                        List.of(arguments.split(" ")),
                        root.resolve(directory),
                        Map.of(),
                        in,
                        StandardOutput.pipe(out),
                        StandardOutput.pipe(err)));
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    private Outcome run(String arguments) {
        return run("", arguments);
    }

    private void writeSource(String members) throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve("src")).resolve("A.java"), "class A {\n" + members + "}\n");
    }

    private void writeLatin1Project(String rule) throws IOException {
        Files.writeString(root.resolve("sgconfig.yml"), "ruleDirs: [latin]\nutilDirs: [utils]\n");
        Files.writeString(
                Files.createDirectory(root.resolve("utils")).resolve("u.yml"),
                "{id: accent, language: java, rule: {kind: string_literal, regex: é}}");
        Files.writeString(
                Files.createDirectory(root.resolve("latin")).resolve("r.yml"),
                "{id: r, language: java, severity: error, message: m, rule: {" + rule + "}}");
        Files.writeString(
                root.resolve("A.java"), "class A {\nint n = f(\"café au lait\");\n}\n", StandardCharsets.ISO_8859_1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "pattern: 'f(\"café au lait\")' | 2",
                "pattern: {context: 'int n = f(\"café au lait\");', selector: method_invocation} | 2",
                "pattern: f($A), has: {regex: '[Éé]', stopBy: end} | 2",
                "kind: string_literal, regex: 'caf\\xE9' | 2",
                "kind: string_literal, regex: 'caf\\u{e9}' | 2",
                "matches: accent | 2",
                "pattern: f($A) | 1",
                "kind: string_literal, regex: 'caf.*lait' | 1",
                "kind: string_literal, regex: '[^\\x00-\\x7F]' | 1"
            })
    void findsWhatIsInALatin1FileOrSaysThatItCannot(String rule, int status) throws IOException {
        writeLatin1Project(rule);

        Outcome outcome = run("--check");

        assertEquals(status, outcome.status(), outcome.err());
        assertEquals(status == 2, outcome.err().contains("not UTF-8"), outcome.err());
        assertEquals(1, run("--check --encoding latin1").status());
    }

    @Test
    void aPatternBeyondAsciiNamesTheLatin1FileThatItCannotSearch() throws IOException {
        Files.writeString(root.resolve("a.py"), "x = 1\nf('é')\n", StandardCharsets.ISO_8859_1);
        Files.writeString(root.resolve("b.py"), "f('é')\n");

        Outcome outcome = run("-p f('é') .");

        assertEquals(2, outcome.status());
        assertTrue(outcome.out().contains("b.py"), outcome.out());
        assertTrue(outcome.err().contains("a.py") && outcome.err().contains("not UTF-8"), outcome.err());
    }

    private void commitAll() throws IOException {
        var builder = new ProcessBuilder(
                "sh",
                "-c",
                "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm all");
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        assertEquals(0, builder.directory(root.toFile()).start().onExit().join().exitValue());
    }

    @BeforeEach
    void writeProject() throws IOException {
        writeSource(OLD);
        Files.writeString(root.resolve("sgconfig.yml"), "ruleDirs: [rules]\n");
        Files.writeString(Files.createDirectory(root.resolve("rules")).resolve("empty.yml"), """
                language: java
                severity: warning
                message: Use isEmpty()
                rule: {pattern: $L.size() == 0}
                fix: $L.isEmpty()
                """);
    }

    @Test
    void theStatusTellsCleanFindingsAndFailureApart() {
        assertEquals(
                new Outcome(1, """
                A.java:2:24: warning: Use isEmpty() [empty]
                    2 | boolean old() { return a.size() == 0; }
                      |                        ^^^^^^^^^^^^^
                """, "     1  empty\ngreph: 1 finding: 1 warning; 1 has a fix\n"),
                run("src", "--check"));
        assertEquals(new Outcome(0, "", ""), run("--check -q --fail-on error"));
        assertEquals(new Outcome(0, "", "greph: no findings\n"), run("--check --rules rules sgconfig.yml"));
        assertEquals(2, run("--check src gone").status());
    }

    @Test
    void standardOutputHasOnlyTheReport() throws IOException {
        assertEquals(
                "::warning file=src/A.java,line=2,endLine=2,col=24,endColumn=36,title=empty::Use isEmpty()\n",
                run("--check --format github").out());

        Outcome fixed = run("--check --format sarif --write");

        assertEquals("greph: 1 replacement in 1 file\ngreph: no findings\n", fixed.err());
        assertEquals(0, fixed.status());
        assertEquals(
                "[]",
                new ObjectMapper().readTree(fixed.out()).at("/runs/0/results").toString());
    }

    @Test
    void whatWasNotDecidedEndsInStatusTwo() throws IOException {
        Files.writeString(
                root.resolve("typed.yml"), "{language: java, rule: {pattern: $L.size()}, where: $L is java.util.List}");

        Outcome undecided = run("--check --rules typed.yml");

        assertEquals(2, undecided.status());
        assertTrue(undecided.out().startsWith("src/A.java:2: error: not checked: cannot resolve"), undecided.out());
        assertTrue(undecided.err().contains("--allow-unresolved-types"), undecided.err());
        assertEquals(
                0, run("--check --rules typed.yml --allow-unresolved-types").status());

        writeSource("String separator = \"\0\";\n" + OLD);
        assertEquals(2, run("--check --allow-unresolved-types").status());
        assertEquals(1, run("--check -a").status());
    }

    @Test
    void aBaselineServesEveryDirectory() throws IOException {
        assertEquals(0, run("--check --baseline known --update-baseline").status());
        assertEquals(
                new Outcome(0, "", "greph: no findings; 1 in the baseline\n"),
                run("src", "--check --baseline ../known"));

        writeSource(FRESH + OLD);

        assertTrue(run("--check --baseline known").out().startsWith("src/A.java:2:"));
    }

    @Test
    void changedLimitsSearchesChecksAndRewrites() throws IOException {
        commitAll();
        assertEquals(1, run("--changed size").status());
        assertEquals(0, run("--check --changed").status());
        writeSource(OLD + FRESH);

        assertEquals(
                "src/A.java-2-" + OLD + "src/A.java:3:" + FRESH,
                run("--changed -B1 size").out());
        assertEquals("src/A.java:1\n", run("--changed=HEAD -c -v nothing").out());
        assertEquals(
                "     1  empty\ngreph: 1 finding: 1 warning; 1 has a fix\n",
                run("--check --changed").err());
        assertEquals(
                new Outcome(2, "", "greph: there is no branch, tag or commit 'nope'\n"), run("--check --changed=nope"));
        assertEquals(0, run("--check --changed --write").status());
        assertEquals(
                "class A {\n" + OLD + FRESH.replace("size() == 0", "isEmpty()") + "}\n",
                Files.readString(root.resolve("src/A.java")));
    }

    @Test
    void aPatternNeedNotSuitTheFilesThatHaveChanged() throws IOException {
        commitAll();
        Files.writeString(root.resolve("new.json"), "{}\n");

        assertEquals(new Outcome(1, "", ""), run("--changed -p $L.size()==0"));
        assertEquals(2, run("--changed -p $L.size(( src new.json").status());
    }

    /** Runs a hook of pre-commit with a greph that only prints its arguments, and then runs those here. */
    private int hook(int index, Map<String, String> variables, String... files) throws IOException {
        Path stub = Files.createDirectories(root.resolve(".stub")).resolve("greph");
        assertTrue(Files.writeString(stub, "#!/bin/sh\nprintf %s \"$*\"\n")
                .toFile()
                .setExecutable(true));
        String entry = Files.readAllLines(Path.of("../.pre-commit-hooks.yaml")).stream()
                .filter(line -> line.startsWith("  entry: "))
                .toList()
                .get(index);
        List<String> command =
                new ArrayList<>(List.of(entry.substring("  entry: ".length()).split(" ")));
        command.set(0, Path.of("..", command.get(0)).toAbsolutePath().toString());
        command.addAll(List.of(files));
        var builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_") || name.startsWith("PRE_COMMIT"));
        builder.environment().putAll(variables);
        builder.environment().merge("PATH", stub.getParent().toString(), (old, own) -> own + ":" + old);
        Process process = builder.start();
        String arguments = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        int status = process.onExit().join().exitValue();
        return status != 0 || arguments.isEmpty() ? status : run(arguments).status();
    }

    @Test
    void theHooksCheckWhatIsCommittedOrPushed() throws IOException {
        commitAll();
        assertEquals(1, hook(0, Map.of(), "src/A.java"));
        assertEquals(0, hook(1, Map.of(), "src/A.java"));
        assertEquals(1, hook(1, Map.of("PRE_COMMIT_REMOTE_NAME", "origin"), "src/A.java"));

        Files.writeString(root.resolve("-x.java"), "class X {\n" + FRESH + "}\n");
        assertEquals(1, hook(1, Map.of(), "-x.java"));

        commitAll();
        Map<String, String> push = Map.of("PRE_COMMIT_FROM_REF", "HEAD~1", "PRE_COMMIT_TO_REF", "HEAD");
        assertEquals(1, hook(1, push, "-x.java"));
        assertEquals(0, hook(1, push, "src/A.java"));
        assertEquals(2, hook(1, Map.of("PRE_COMMIT_TO_REF", "elsewhere"), "src/A.java"));
    }

    @Test
    void theHooksRefuseAPushWhoseFilesAreNotThoseOnDisk() throws IOException {
        commitAll();
        writeSource("");
        commitAll();
        Map<String, String> earlier = Map.of("PRE_COMMIT_REMOTE_NAME", "origin", "PRE_COMMIT_LOCAL_BRANCH", "HEAD~1");
        Map<String, String> latest = Map.of("PRE_COMMIT_REMOTE_NAME", "origin", "PRE_COMMIT_LOCAL_BRANCH", "HEAD");

        assertEquals(2, hook(0, earlier, "src/A.java"));
        assertEquals(0, hook(0, latest, "src/A.java"));

        Files.delete(root.resolve("src/A.java"));
        assertEquals(2, hook(0, latest));
    }

    @Test
    void theHooksCheckNothingIfNoFileIsNamed() throws IOException {
        commitAll();

        assertEquals(0, hook(0, Map.of()));
        assertEquals(0, hook(0, Map.of(), "--rules", "rules/empty.yml"));
        assertEquals(2, hook(0, Map.of("PRE_COMMIT_TO_REF", "elsewhere")));
    }

    @Test
    void theHooksLeaveOutWhatIsIgnored() throws IOException {
        Files.copy(root.resolve("src/A.java"), root.resolve(".B.java"));
        assertEquals(0, hook(0, Map.of(), "--glob=!A.java", "src/A.java"));

        Files.writeString(root.resolve(".grephignore"), "src/\n");
        assertEquals(0, hook(0, Map.of(), "./src/A.java"));
        assertEquals(1, hook(0, Map.of(), "--no-ignore", "src/A.java"));
        assertEquals(1, hook(0, Map.of(), "src/A.java", ".B.java"));
        assertEquals(2, hook(0, Map.of(), "Gone.java", "src/A.java"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --format sarif x               | need --check
            --check --format xml           | it must be one of text, github, sarif
            --check -p f($A)               | takes no pattern
            --check -l                     | has a report of its own
            --check --update-baseline      | needs --baseline FILE
            --check --baseline known       | known: No such file or directory; --update-baseline creates it
            --check --baseline src/A.java  | src/A.java: line 1: this is not a baseline
            --check --rules src/A.java     | A.java:1: expected a mapping
            --changed x                    | is not in a git repository
            --changed x -                  | standard input is not in a git repository
            --changed --archives x         | cannot be combined
            """)
    void aRefusalNamesItsCause(String arguments, String cause) {
        Outcome outcome = run(arguments);

        assertEquals(2, outcome.status());
        assertEquals("", outcome.out());
        assertTrue(outcome.err().contains(cause), outcome.err());
    }
}
