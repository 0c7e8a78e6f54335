package dev.greph.internal.lang.java.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaProjectTest {
    private static final String PARENT =
            "<parent><groupId>g</groupId><artifactId>top</artifactId><version>${revision}</version></parent>";

    @TempDir
    Path home;

    private Path top;
    private Scope scope;

    @BeforeEach
    void makeHome() throws IOException {
        top = Files.createDirectories(home.resolve("project/.git")).getParent();
        Files.createDirectories(home.resolve(".m2/repository"));
        scope = Scope.of().withWorkingDirectory(top).withEnvironment(Map.of("HOME", home.toString()));
    }

    private Path write(String name, String text) throws IOException {
        Path file = top.resolve(name).normalize();
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private void pom(String name, String content) throws IOException {
        write(name, "<project><modelVersion>4.0.0</modelVersion>" + content + "</project>");
    }

    private static String ids(String artifact, String version) {
        return "<groupId>g</groupId><artifactId>" + artifact + "</artifactId>"
                + (version.isEmpty() ? "" : "<version>" + version + "</version>");
    }

    private static String needs(String... dependencies) {
        return "<dependencies><dependency>" + String.join("</dependency><dependency>", dependencies)
                + "</dependency></dependencies>";
    }

    private void install(String artifact, String version, String content) throws IOException {
        String name = "../.m2/repository/g/" + artifact + "/" + version + "/" + artifact + "-" + version;
        pom(name + ".pom", ids(artifact, version) + content);
        new ZipOutputStream(Files.newOutputStream(top.resolve(name + ".jar"))).close();
    }

    private JavaModule moduleOf(String file) throws IOException {
        Matcher declared = Pattern.compile("package ([\\w.]+);").matcher(Files.readString(top.resolve(file)));
        return new JavaProject(scope, List.of(), List.of(), List.of(), 0)
                .moduleOf(top.resolve(file), declared.find() ? declared.group(1) : "");
    }

    private List<String> names(List<SourceRoot> roots) {
        return roots.stream()
                .map(root -> top.relativize(root.directory()).toString())
                .toList();
    }

    private static List<String> jars(JavaModule module) {
        return module.classPath().stream()
                .map(jar -> jar.getFileName().toString())
                .toList();
    }

    private void writeModules() throws IOException {
        write(".gitignore", "target/\nbuild/\n");
        write("lib/src/main/java/lib/Bag.java", "package lib; public class Bag {}");
        write("lib/src/test/java/lib/Fixture.java", "package lib; public class Fixture {}");
        write("lib/target/generated-sources/proto/java/gen/Message.java", "package gen; public class Message {}");
        write("app/src/main/java/app/App.java", "package app; class App {}");
        write("app/src/test/java/app/AppTest.java", "package app; class AppTest {}");
        write("app/src/test/resources/app/Input.java", "package app; class Input {}");
        write("other/src/main/java/lib/Bag.java", "package lib; public class Bag {}");
    }

    private void writePoms(String release) throws IOException {
        writeModules();
        write(".mvn/maven.config", "-Drevision=1-SNAPSHOT\n");
        install(
                "bom",
                "1",
                "<packaging>pom</packaging><dependencyManagement>" + needs(ids("base", "2"))
                        + "</dependencyManagement>");
        install("base", "1", "");
        install("base", "2", "");
        install("unwanted", "1", "");
        install(
                "json",
                "1",
                needs(ids("base", "1"), ids("unwanted", "1"), ids("absent", "1") + "<optional>true</optional>"));
        install("junit", "4.1", "");
        install("junit", "5.0", "");
        pom(
                "pom.xml",
                ids("top", "${revision}")
                        + """
                <packaging>pom</packaging>
                <modules><module>lib</module><module>app</module><module>other</module></modules>
                <properties><java.level>%s</java.level><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties>
                <dependencyManagement>%s</dependencyManagement>
                <build><pluginManagement><plugins><plugin><artifactId>maven-compiler-plugin</artifactId>
                  <configuration><release>${java.level}</release><testRelease>17</testRelease></configuration>
                </plugin></plugins></pluginManagement></build>
                """.formatted(release, needs(ids("bom", "1") + "<type>pom</type><scope>import</scope>")));
        pom(
                "lib/pom.xml",
                PARENT + "<artifactId>lib</artifactId>"
                        + needs(ids("json", "1") + "<exclusions><exclusion>" + ids("unwanted", "")
                                + "</exclusion></exclusions>"));
        pom("other/pom.xml", PARENT + "<artifactId>other</artifactId>" + needs(ids("absent", "7")));
        pom(
                "app/pom.xml",
                PARENT + "<artifactId>app</artifactId>"
                        + needs(
                                ids("lib", "${project.version}"),
                                ids("lib", "${project.version}") + "<type>test-jar</type><scope>test</scope>",
                                ids("junit", "[4,5)") + "<scope>test</scope>"));
    }

    @Test
    void withoutPomsTheDirectoriesTellTheModules() throws IOException {
        writeModules();
        write("app/build/generated/source/proto/main/java/made/Made.java", "package made; class Made {}");

        JavaModule app = moduleOf("app/src/main/java/app/App.java");

        assertEquals(List.of("app/src/main/java", "app/build/generated/source/proto/main/java"), names(app.ownRoots()));
        assertEquals(
                List.of("lib/src/main/java", "lib/target/generated-sources/proto/java", "other/src/main/java"),
                names(app.visibleRoots()));
        assertEquals(
                "app/src/main/java",
                names(moduleOf("app/src/test/java/app/AppTest.java").visibleRoots())
                        .get(0));
    }

    @Test
    void thePomsTellSiblingsJarsReleaseAndEncoding() throws IOException {
        writePoms("11");

        JavaModule main = moduleOf("app/src/main/java/app/App.java");
        JavaModule tests = moduleOf("app/src/test/java/app/AppTest.java");

        assertEquals(List.of(), tests.problems());
        assertEquals(
                List.of("lib/src/main/java", "lib/target/generated-sources/proto/java"), names(main.visibleRoots()));
        assertEquals(List.of("json-1.jar", "base-2.jar"), jars(main));
        assertEquals(List.of("json-1.jar", "base-2.jar", "junit-4.1.jar"), jars(tests));
        assertTrue(names(tests.visibleRoots()).containsAll(List.of("app/src/main/java", "lib/src/test/java")));
        assertEquals(List.of(11, 17), List.of(main.release(), tests.release()));
        assertEquals(StandardCharsets.ISO_8859_1, main.encoding());
    }

    @Test
    void theAnswerIsCachedUntilAPomChanges() throws IOException {
        writePoms("11");
        JavaModule first = moduleOf("app/src/main/java/app/App.java");
        Path cached;
        try (Stream<Path> files = Files.list(home.resolve(".cache/greph/maven"))) {
            cached = files.findFirst().orElseThrow();
        }
        FileTime earlier = FileTime.fromMillis(Files.getLastModifiedTime(cached).toMillis() - 60_000);
        Files.setLastModifiedTime(cached, earlier);

        assertEquals(first, moduleOf("app/src/main/java/app/App.java"));
        assertEquals(earlier, Files.getLastModifiedTime(cached));
        writePoms("12");
        assertEquals(12, moduleOf("app/src/main/java/app/App.java").release());
        Files.writeString(cached, "damaged");
        assertEquals(12, moduleOf("app/src/main/java/app/App.java").release());
    }

    @Test
    void aMissingJarIsNamedUntilItIsFetched() throws IOException {
        writePoms("11");
        Path user = write("other/src/main/java/U.java", "class U { void f(org.absent.Gone g) { use(g); } }");
        List<String> warnings = new ArrayList<>();
        Search uses =
                Search.code("use($X)").under(scope.withRoots(List.of(user))).onProblem(problem -> {});

        uses.where("$X is String").onWarning(warnings::add).list();
        var unknown = assertThrows(QueryException.class, uses.where("$X is org.absent.Gone")::list);

        assertTrue(warnings.get(0).contains("`mvn dependency:get -Dartifact=g:absent:7`"), warnings::toString);
        assertTrue(unknown.getMessage().contains("-Dartifact=g:absent:7"), unknown.getMessage());
        install("absent", "7", needs(ids("base", "1")));
        assertEquals(List.of("absent-7.jar", "base-2.jar"), jars(moduleOf("other/src/main/java/U.java")));
    }

    @Test
    void typesFollowTheProjectsRelease() throws IOException {
        Path user = write("app/src/main/java/app/U.java", """
                package app;
                class U { void f(java.nio.ByteBuffer b, sun.misc.Unsafe u) { use(b.flip()); use(u.pageSize()); } }
                """);
        Search uses =
                Search.code("use($X)").where("$X is java.nio.ByteBuffer or int").under(scope.withRoots(List.of(user)));

        writePoms("8");
        assertEquals(
                List.of("use(u.pageSize())"),
                uses.list().stream().map(Match::text).toList());
        writePoms("11");
        assertEquals(2, uses.list().size());
    }

    @Test
    void aRuleMayNeedARelease() throws IOException {
        Path user = write("app/src/main/java/app/U.java", "package app; class U { void f() { use(1); } }");
        Rules rules = Rules.parse("language: java\nrelease: 11\nrule: {pattern: use($X)}", "r.yml");
        List<FileProblem> problems = new ArrayList<>();
        Search uses = Search.rules(rules).under(scope.withRoots(List.of(user))).onProblem(problems::add);

        assertEquals(0, uses.list().size());
        assertTrue(problems.remove(0).message().contains("--release"));
        assertEquals(1, uses.javaRelease(11).list().size());
        assertEquals(
                1,
                Search.rules(rules)
                        .over(Document.of("U.java", Files.readString(user)))
                        .list()
                        .size());
        writePoms("8");
        assertEquals(0, uses.list().size());
        assertEquals(1, uses.javaRelease(17).list().size());
        writePoms("11");
        assertEquals(1, uses.list().size());
        assertEquals(List.of(), problems);
    }

    @Test
    void aTypeOfAnotherModuleIsKnownAndMatchesNothingHere() throws IOException {
        writePoms("11");
        Path user = write("lib/src/main/java/lib/U.java", "package lib; class U { void f(Bag b) { use(b); } }");

        assertEquals(
                List.of(),
                Search.code("use($X)")
                        .where("$X is app.App")
                        .under(scope.withRoots(List.of(user)))
                        .list());
    }

    @Test
    void aMissingParentOrABrokenPomIsNamed() throws IOException {
        writeModules();
        install("json", "1", "");
        pom(
                "app/pom.xml",
                "<parent>" + ids("boot", "3") + "</parent><artifactId>app</artifactId>"
                        + needs(ids("web", ""), ids("json", "1")));
        write("lib/pom.xml", "<project><<<");

        JavaModule app = moduleOf("app/src/main/java/app/App.java");
        JavaModule lib = moduleOf("lib/src/main/java/lib/Bag.java");

        assertEquals(List.of("json-1.jar"), jars(app));
        assertTrue(app.problems().get(0).contains("-Dartifact=g:boot:3:pom"), app.problems()::toString);
        assertTrue(lib.problems().get(0).startsWith("Maven cannot read " + top.resolve("lib/pom.xml")));
        assertTrue(names(lib.visibleRoots()).contains("app/src/main/java"));
    }

    @Test
    void theSettingsAndTheOptionsMayNameAnotherRepository() throws IOException {
        writePoms("11");
        Files.move(
                home.resolve(".m2/repository/g"),
                Files.createDirectory(home.resolve("elsewhere")).resolve("g"));
        write("../.m2/settings.xml", "<settings><localRepository>${user.home}/elsewhere</localRepository></settings>");

        assertEquals(2, moduleOf("app/src/main/java/app/App.java").classPath().size());
        scope = scope.withEnvironment(Map.of("HOME", home.toString(), "MAVEN_OPTS", "-Xmx1g -Dmaven.repo.local=.m2"));
        assertEquals(List.of(), moduleOf("app/src/main/java/app/App.java").classPath());
    }

    @Test
    void nothingOutsideABoundaryIsUsed() throws IOException {
        writePoms("11");
        scope = scope.withBoundary(List.of(top));
        JavaModule whole = moduleOf("app/src/main/java/app/App.java");
        scope = scope.withBoundary(List.of(top.resolve("app")));
        JavaModule part = moduleOf("app/src/main/java/app/App.java");

        assertEquals(
                List.of(11, 2, 0),
                List.of(
                        whole.release(),
                        whole.visibleRoots().size(),
                        whole.classPath().size()));
        assertEquals(
                List.of(0, 0, 0),
                List.of(
                        part.release(),
                        part.visibleRoots().size(),
                        part.classPath().size()));
        assertFalse(Files.exists(home.resolve(".cache")));
    }
}
