package dev.greph.maven;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.greph.Rules;
import dev.greph.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Looks at what Maven has left of the projects in {@code src/it}. The Invoker plugin has checked which runs failed. */
class PluginIT {
    private static String read(String name) throws IOException {
        return Files.readString(Path.of("target/it", name));
    }

    private static void assertHas(String name, String text) throws IOException {
        assertTrue(read(name).contains(text), read(name));
    }

    @Test
    void parallelModulesShareOneBaseline() throws IOException {
        assertEquals("""
                greph-baseline 2
                app/src/main/java/app/App.java\tis-empty\tisIdle\t5bb9fae6ab6b0af3\tbag.size() == 0
                app/src/test/java/app/AppCheck.java\tno-exit\tgiveUp\ta38d8b9016565ba0\tSystem.exit(1)
                lib/src/main/java/lib/Bag.java\tis-empty\tisBare\t6e1b2a0b45600238\tthis.size() == 0
                lib/src/main/java/lib/page.js\tno-alert\t-\t6e11c72f7cf6bc38\talert(1)
                other/src/main/java/other/page.js\tno-alert\t-\t6e11c72f7cf6bc38\talert(1)
                """, read("modules/baseline.txt"));
        assertFalse(read("modules/build.log").contains("not marked as"));
    }

    @Test
    void rewritesByTheTypesOnTheModulesClassPath() throws IOException {
        assertHas("modules/build.log", "\n+        return bag.isEmpty() && box.size() == 0;");
        assertHas("modules/app/src/main/java/app/App.java", "return bag.isEmpty() && box.size() == 0;");
    }

    @Test
    void logsAnnotatesAndWritesSarif() throws IOException {
        assertHas("modules/build.log", "AppCheck.java:5:9: error: Throw instead [no-exit]");
        assertHas("modules/build.log", "on project app: 1 finding: 1 error");
        assertHas("modules/build.log", "\n::error file=");
        assertEquals(
                List.of("is-empty", "no-exit"),
                new ObjectMapper()
                        .readTree(read("modules/app/target/first.sarif"))
                        .findValuesAsText("ruleId"));
    }

    @Test
    void worksWithAParentBesideTheModulesAndATestJarThatIsNotBuilt() throws IOException {
        assertHas("parent-beside/build.log", "User.java:3: cannot resolve");
        assertHas("parent-beside/second.log", "User.java:2:21: hint: [is-empty]");
        assertHas("parent-beside/second.log", "[INFO] 1 finding: 1 hint");
        assertHas("parent-beside/user/target/greph.sarif", "greph/example:user/");
    }

    @Test
    void annotationsReachStandardOutputAlthoughMavenHasReplacedSystemOut() throws IOException {
        assertHas("parent-beside/build.log", "::notice file=");
        assertFalse(read("parent-beside/second.log").contains("::notice"));
    }

    private static List<String> findingsIn(Path searched) throws IOException {
        return Search.rules(Rules.read(Path.of("target/it/lombok/sgconfig.yml"))).under(searched).list().stream()
                .map(match -> Path.of(match.span().source().name()).getFileName() + ":"
                        + (match.span().startLine() + 1))
                .toList();
    }

    @Test
    void findsWhatASearchWithNothingSetUpFinds() throws IOException {
        Path project = Path.of("target/it/lombok");
        List<String> expected = List.of("Order.java:17", "Till.java:11", "Till.java:12");

        assertEquals(
                expected,
                Pattern.compile("(\\w+\\.java:\\d+):\\d+: ")
                        .matcher(read("lombok/build.log"))
                        .results()
                        .map(found -> found.group(1))
                        .toList());
        assertEquals(expected, findingsIn(project));
        // A commit hook names single files.
        assertEquals(expected.subList(1, 3), findingsIn(project.resolve("shop/src/main/java/shop/Till.java")));
    }

    @Test
    void aBadRuleFailsTheBuildUnlessTheGoalIsSkipped() throws IOException {
        assertHas("bad-rule/build.log", "[INFO] Skipped");
        assertHas("bad-rule/build.log", "check (run) on project bad-rule");
        assertHas("bad-rule/build.log", "rule.yml:4: rule.kind: `nope` is not a kind");
    }
}
