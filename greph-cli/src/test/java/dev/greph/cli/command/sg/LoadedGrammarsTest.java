package dev.greph.cli.command.sg;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Project;
import dev.greph.Search;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The library of a built-in grammar, Go's, plays the part of a user's own. */
@EnabledOnOs(OS.LINUX)
class LoadedGrammarsTest {
    private static final String ALLOW = "--custom-languages=allow";

    @TempDir
    Path root;

    @BeforeEach
    void makeProject() throws IOException {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x86_64";
        try (InputStream library =
                getClass().getResourceAsStream("/lib/" + processor + "-linux-gnu-tree-sitter-go.so")) {
            Files.copy(library, root.resolve("gopher.so"));
        }
        declare("expandoChar: _");
        write("a.gopher", "package a\nvar x = f(1)\n");
        write("rules/a.yml", "id: r\nlanguage: gopher\nrule: {pattern: var $A = $B}\nfix: const $A = $B\n");
    }

    private void declare(String more) throws IOException {
        write("sgconfig.yml", """
                ruleDirs: [rules]
                customLanguages:
                  gopher: {libraryPath: gopher.so, languageSymbol: tree_sitter_go, extensions: [gopher], MORE}
                """.replace("MORE", more));
    }

    private SgRun greph(String... arguments) {
        return SgRun.of("greph", null, root, arguments);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    @Test
    void grephLoadsACustomLanguageOnlyWhenAllowed() throws IOException {
        String[] rewrite = {"-p", "var $A = $B", "-r", "const $A = $B", "--write"};
        assertTrue(greph(rewrite).err().contains("custom languages are left out"));
        assertEquals("package a\nvar x = f(1)\n", Files.readString(root.resolve("a.gopher")));

        assertEquals(
                "a.gopher:2:var x = f(1)\n",
                greph(ALLOW, "--rules", "sgconfig.yml").out());
        assertEquals(
                "a.gopher:2:var x = f(1)\n",
                greph(ALLOW, "--lang", "gopher", "-p", "var $A = $B").out());
        greph(ALLOW, rewrite[0], rewrite[1], rewrite[2], rewrite[3], rewrite[4]);
        assertEquals("package a\nconst x = f(1)\n", Files.readString(root.resolve("a.gopher")));
    }

    @Test
    void theLibrarySearchesAProjectsLanguages() throws IOException {
        Path config = root.resolve("sgconfig.yml");
        write("b.js", "f(1)\n");
        Search search = Search.code("var $A = $B").under(root);

        assertEquals(0, search.within(Project.load(config)).count());
        assertEquals(
                1,
                search.within(Project.load(
                                config,
                                List.copyOf(Project.customLanguagesIn(config).keySet())))
                        .count());
    }

    @Test
    void searchesAndFixesACustomLanguage() throws IOException {
        assertEquals(
                new SgRun(0, "a.gopher:2:var x = f(1)\n", ""),
                SgRun.in(root, "run", ALLOW, "-p", "var $A = $B", "a.gopher"));
        assertEquals(new SgRun(0, "", "Applied 1 changes\n"), SgRun.in(root, "scan", ALLOW, "-U"));
        assertEquals("package a\nconst x = f(1)\n", Files.readString(root.resolve("a.gopher")));
    }

    @Test
    void obeysAnotherMetavariableCharacter() throws IOException {
        declare("metaVarChar: '@', expandoChar: _");
        SgRun.in(root, "run", ALLOW, "-l", "gopher", "-p", "var @A = @B", "-r", "var @A = `$B` + @B", "-U");
        assertEquals("package a\nvar x = `$B` + f(1)\n", Files.readString(root.resolve("a.gopher")));
    }

    @Test
    void findsACustomLanguageInjectedIntoAnother() throws IOException {
        declare(
                "expandoChar: _}\nlanguageInjections:\n- {hostLanguage: js, rule: {pattern: 'go`$CONTENT`'}, injected: gopher");
        write("b.js", "go`var y = 2`\n");
        assertEquals(
                "b.js:1:4: help[r]: \n",
                SgRun.in(
                                root,
                                "scan",
                                ALLOW,
                                "--report-style=short",
                                "--inline-rules",
                                "id: r\nlanguage: gopher\nrule: {kind: var_declaration}",
                                "b.js")
                        .out());
    }

    @Test
    void outlinesByTheProjectsRules() throws IOException {
        declare("expandoChar: _, outlineRules: outline.yml");
        write(
                "outline.yml",
                "{id: v, language: gopher, role: item, symbolType: variable, name: $A, rule: {pattern: var $A = $B}}");
        assertEquals(
                "a.gopher\n2: var x = f(1)\n",
                SgRun.in(root, "outline", ALLOW, "a.gopher").out());
    }

    @Test
    void remembersTrustUntilItIsRevoked() {
        assertEquals(8, SgRun.in(root, "scan").status());
        assertEquals(
                1,
                SgRun.answering("\n", root, "scan", "--custom-languages=trust").status());
        assertEquals(8, SgRun.in(root, "scan").status());
        assertEquals(
                0,
                SgRun.answering("y\n", root, "scan", "--custom-languages=trust").status());
        assertEquals(0, SgRun.in(root, "scan").status());
        assertEquals(8, SgRun.in(root, "scan", "--custom-languages=ignore").status());
        assertEquals(8, SgRun.in(root, "scan", "--custom-languages=revoke").status());
        assertEquals(8, SgRun.in(root, "scan").status());
    }

    @Test
    void refusesAFileThatIsNoLibrary() throws IOException {
        write("gopher.so", "text");
        SgRun run = SgRun.in(root, "scan", ALLOW);
        assertEquals(79, run.status());
        assertTrue(run.err().contains("gopher.so is no library for this platform"), run.err());
    }

    @Test
    void saysHowToGetAGrammar() {
        assertTrue(SgRun.in(root, "run", "-l", "lua", "-p", "f()").err().contains("'sg grammars'"));
        assertEquals(
                new SgRun(1, "", "Error: fetching grammars needs npm, which is not on PATH\n"),
                SgRun.in(root, "grammars", "lua"));
    }

    private void writeNpm(String script) throws IOException {
        assertTrue(write("bin/npm", "#!/bin/sh\n" + script).toFile().setExecutable(true));
    }

    @Test
    void tellsNpmWhereToPutTheArchiveAndSaysIfItIsNotThere() throws IOException {
        writeNpm("echo \"$@\"");
        SgRun run = SgRun.in(root, "grammars", "lua");
        assertEquals(1, run.status());
        assertTrue(run.err().contains("wrote no archive"), run.err());
        assertTrue(run.err().contains(" --pack-destination=. --dry-run=false "), run.err());
    }

    @Test
    void keepsNothingOfADownloadWithAnotherChecksum() throws IOException {
        // As with a relative npm_config_cache, this npm leaves a directory beside the archive.
        writeNpm("echo \"$@\" >\"$HOME/asked\"; /bin/mkdir -p cache/_logs; echo other >package.tgz");
        SgRun run = SgRun.in(root, "grammars", "lua");
        assertEquals(1, run.status());
        assertTrue(run.err().contains("does not have the SHA-256"), run.err());
        assertTrue(Files.readString(root.resolve("asked")).endsWith(" @ast-grep/lang-lua@0.0.7\n"));
        assertEquals(0, root.resolve(".cache/greph/grammars").toFile().list().length);
    }
}
