package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive and the installer, as a user meets them. */
class DistributionIT {
    private static final String NAME = "greph-" + System.getProperty("greph.version");

    /**
     * The launchers would otherwise pick the newest JDK. They train start-up caches for each copy and JDK, which takes many
     * seconds, so tests share one pair where they can.
     */
    private static final String ON_THE_BUILDS_JDK =
            "export GREPH_JAVA_HOME='" + System.getProperty("java.home") + "'; ";

    @TempDir
    static Path root;

    private static String shell(String script) throws IOException {
        var builder = new ProcessBuilder("bash", "-c", script)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectInput(new File("/dev/null"));
        builder.environment().keySet().retainAll(List.of("PATH", "JAVA_HOME", "GREPH_JAVA_HOME"));
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        root.toString(),
                        "TARGET",
                        Path.of("target").toAbsolutePath().toString(),
                        "GREPH_NO_SERVER",
                        "1",
                        "NAME",
                        NAME));
        return new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @BeforeAll
    static void unpack() throws IOException {
        assertEquals("", shell("tar -xzf \"$TARGET/$NAME.tar.gz\" && echo 'class A { int n = f(1); }' >A.java"));
    }

    @Test
    void theZipHoldsTheSameFiles() throws IOException {
        try (var zip = new ZipFile("target/" + NAME + ".zip")) {
            List<String> names = zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .sorted()
                    .toList();
            assertEquals(shell("find $NAME -type f").lines().sorted().toList(), names);
            for (String file : List.of(
                    "bin/greph-index.cmd", "share/man/man1/greph.1", "share/zsh/site-functions/_rg", "LICENSE")) {
                assertTrue(names.contains(NAME + "/" + file), file);
            }
        }
    }

    @Test
    void theNoticesNameEveryJar() throws IOException {
        String notices = Files.readString(root.resolve(NAME + "/THIRD-PARTY-NOTICES.md"));
        for (String jar : Files.readAllLines(root.resolve(NAME + "/lib/classpath"))) {
            assertTrue(jar.startsWith("greph") || notices.contains("`" + jar.replaceFirst("-\\d.*", "") + "`"), jar);
        }
    }

    @Test
    void readsGitWithTheCoresOwnCopyOfJgit() throws IOException {
        assertEquals(
                "new.txt:1:word\n",
                shell(ON_THE_BUILDS_JDK + "ls $NAME/lib/*{jgit,EWAH}* 2>/dev/null; git init -q repo; cd repo; "
                        + "git -c user.name=a -c user.email=a@example.org commit -q --allow-empty -m first; "
                        + "echo word >new.txt; ../$NAME/bin/greph --changed=HEAD word"));
    }

    @Test
    void runsWithNoWritableHome() throws IOException {
        assertEquals(
                "1\n1\n",
                shell("export HOME=/dev/null; $NAME/bin/rg -c class A.java; $NAME/bin/greph -c -p 'f($A)' A.java"));
    }

    @Test
    void runsOnTheJdkOfTheBuild() throws IOException {
        assertEquals(
                "1\n1\n",
                shell(ON_THE_BUILDS_JDK
                        + "$NAME/bin/rg -c class A.java; cat A.java | $NAME/bin/greph -c -p 'f($A)' --lang java"));
    }

    /** The JDK is a script that prints its own path, and is newer than any real one. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "behind a shim",
                "Library/Java/JavaVirtualMachines/a.jdk/Contents/Home",
                ".asdf/installs/java/a",
                ".local/share/mise/installs/java/a",
                ".jenv/versions/a",
                ".sdkman/candidates/java/a"
            })
    void findsAJdkInTheHomeDirectory(String place, @TempDir Path home) throws IOException {
        String script = """
                export HOME='%s' XDG_CACHE_HOME=/dev/null POSIXLY_CORRECT=1; jdk=$HOME/'%s'
                unset GREPH_JAVA_HOME
                mkdir -p "$jdk/bin" "$HOME/shims"
                echo 'JAVA_VERSION="999"' >"$jdk/release"
                printf '#!/bin/sh\\necho "$0"' >"$jdk/bin/java"
                printf '#!/bin/sh\\necho "    java.home = $HOME/behind a shim" | grep home >&2' >"$HOME/shims/java"
                printf '#!/bin/sh\\nexit 2' >"$HOME/shims/grep"
                chmod +x "$jdk/bin/java" "$HOME"/shims/*
                PATH=$HOME/shims:$PATH $NAME/bin/rg --version
                """.formatted(home, place);

        assertEquals(home + "/" + place + "/bin/java\n", shell(script));
    }

    @Test
    void installsACopyAndShadowsNothingUnlessAsked() throws IOException {
        assertEquals(
                "greph\ngreph-index\n",
                shell("cp -R $NAME copy && copy/install 'my prefix' >/dev/null && rm -r copy && ls 'my prefix/bin'"));
        assertEquals("1\n", shell("'my prefix/bin/greph' -c -p 'f($A)' A.java"));
        assertEquals(
                "1\n",
                shell("$NAME/install 'my prefix' --drop-ins >/dev/null && 'my prefix/bin/grep' -c class A.java"));
        assertEquals("", shell("$NAME/install 'my prefix' --uninstall >/dev/null && find 'my prefix' ! -type d"));
    }

    @Test
    void replacesNoCommandOfAnother() throws IOException {
        String said =
                shell("mkdir -p taken/bin; echo theirs >taken/bin/rg; $NAME/install taken --drop-ins; cat taken/bin/*");
        assertTrue(said.endsWith("exists and is not Greph's; nothing was installed\ntheirs\n"), said);
    }
}
