package dev.greph.internal.lang.java.imports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Match;
import dev.greph.Search;
import dev.greph.rewrite.RewritePlan;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Qualified names in patterns and templates, where other files decide what a name means. javac judges each rewrite. */
class QualifiedNamesTest {
    private static final String UTIL = """
            package org.lib;
            public class Util {
                public static final int MAX = 1, LIMIT = 2;
                public static int old(Object o) { return 0; }
                public static int fresh(Object o) { return 0; }
            }
            """;

    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    private List<String> found(String pattern, String code) throws IOException {
        return Search.code(pattern).under(write("p/A.java", "package p; " + code)).list().stream()
                .map(Match::text)
                .toList();
    }

    /** Returns the rewritten file without its package, on one line. */
    private String rewritten(String pattern, String template, String code) throws IOException {
        Path file = write("p/A.java", "package p;\n" + code.replace("; ", ";\n"));
        Search.code(pattern).under(file).rewrite(template).plan().apply();
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-Xdoclint:reference/private",
                "-d",
                root.resolve("out").toString()));
        try (Stream<Path> files = Files.walk(root)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        var errors = new ByteArrayOutputStream();
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new)),
                errors::toString);
        return Files.readString(file)
                .replace("package p;", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    @Test
    void aClassOfThePackageHidesAWildcardButNoSingleImport() throws IOException {
        write("p/Helpers.java", "package p; class Helpers {} final class Arrays {} class Math {}");
        String use = " class A { Object o = Arrays.asList(1), m = Math.abs(1); }";

        assertEquals(List.of(), found("java.util.Arrays.asList($X)", "import java.util.*;" + use));
        assertEquals(List.of(), found("java.lang.Math.abs($X)", use));
        assertEquals(
                1, found("p.Arrays.asList($X)", "import java.util.*;" + use).size());
        assertEquals(
                1,
                found("java.util.Arrays.asList($X)", "import java.util.Arrays;" + use)
                        .size());
    }

    @Test
    void aTestSeesTheClassesOfItsPackageInTheMainSources() throws IOException {
        write("src/main/java/p/Arrays.java", "package p; class Arrays {}");
        Path test = write(
                "src/test/java/p/T.java", "package p; import java.util.*; class T { Object o = Arrays.asList(1); }");

        assertEquals(
                List.of(),
                Search.code("java.util.Arrays.asList($X)").under(test).list());
    }

    @Test
    void anInheritedMemberHidesAnImport() throws IOException {
        write(
                "q/Top.java",
                "package q; public class Top { protected static class Arrays {} protected int max(int a, int b) { return 0; } int min; private void abs() {} }");
        write("p/Base.java", "package p; import q.*; class Base extends Top {}");
        String imports = "import static java.lang.Math.*; import static java.lang.Math.max; import java.util.Arrays; ";
        String classes =
                "class A extends Base { Object o = Arrays.asList(1), m = max(1, 1), n = abs(1); } class B { Object o = Arrays.asList(2), m = max(2, 2), n = new Base() { int i = max(3, 3); }; }";

        assertEquals(List.of("Arrays.asList(2)"), found("java.util.Arrays.asList($X)", imports + classes));
        assertEquals(List.of("max(2, 2)"), found("java.lang.Math.max($X, $Y)", imports + classes));
        assertEquals(List.of("abs(1)"), found("java.lang.Math.abs($X)", imports + classes));
    }

    @Test
    void anInheritedStaticMemberGoesByItsQualifiedName() throws IOException {
        String code =
                "abstract class A extends java.util.AbstractMap<A, A> { Entry<A, A> e; } class B extends Thread { boolean b = interrupted(); } class C { boolean b = interrupted(); }";

        assertEquals(
                List.of("Entry"),
                found("java.util.Map.Entry", code).stream()
                        .map(text -> text.replaceFirst("<.*", ""))
                        .toList());
        assertEquals(1, found("java.lang.Thread.interrupted()", code).size());
    }

    @Test
    void aFileNeedNotMentionTheClassThatItInheritsAMemberFrom() throws IOException {
        write("q/Top.java", "package q; public class Top { protected static void help() {} }");
        write("p/Base.java", "package p; class Base extends q.Top {}");

        assertEquals(List.of("help()"), found("q.Top.help()", "class A extends Base { void f() { help(); } }"));
    }

    @Test
    void aModuleImportYieldsToAWildcard() throws IOException {
        assertEquals(
                1,
                found("java.util.List", "import module java.se; class A { List l; }")
                        .size());
        assertEquals(
                0,
                found("java.util.List", "import module java.base; import java.awt.*; class A { List l; }")
                        .size());
    }

    @Test
    void aVariableHidesThePackageOfANameInFull() throws IOException {
        assertEquals(List.of(), found("org.Mode.ON", "class A { Object f(Holder org) { return org.Mode.ON; } }"));
    }

    @Test
    void aCaseLabelBelongsToTheEnumOfItsSwitch() throws IOException {
        write("one/Mode.java", "package one; public enum Mode { ON, LIVE }");
        write("one/Lamp.java", "package one; public enum Lamp { ON }");
        String switches =
                "class A { void f(one.Mode m, one.Lamp l) { switch (m) { case %s: } switch (l) { case ON: } } }";

        assertEquals(switches.formatted("LIVE"), rewritten("one.Mode.ON", "one.Mode.LIVE", switches.formatted("ON")));
        assertEquals(
                List.of("one.Mode.ON", "ON"),
                found("one.Mode.ON", "import static one.Mode.ON; " + switches.formatted("ON")));
    }

    @Test
    void aTemplatesClassIsImportedOrStaysInFullWhereItsNameIsTaken() throws IOException {
        write("p/Optional.java", "package p; class Optional {}");
        write("p/Base.java", "package p; class Base { static Object none() { return null; } static class UUID {} }");
        write("shop/Currency.java", "package shop; public class Currency {}");
        write("shop/Record.java", "package shop; public class Record {}");
        String code =
                "import java.util.*; import shop.*; class A extends Base { Set<A> s; Optional mine; Object o = none(); }";

        assertTrue(rewritten("none()", "java.util.Optional.empty()", code).contains("o = java.util.Optional.empty()"));
        assertTrue(
                rewritten("none()", "java.util.UUID.randomUUID()", code).contains("o = java.util.UUID.randomUUID()"));
        assertTrue(rewritten("none()", "new shop.Record()", code).contains("import shop.Record;"));
        assertTrue(rewritten("none()", "java.lang.Record.class", code).contains("o = java.lang.Record.class"));
        assertTrue(rewritten("none()", "java.util.Currency.class", code).contains("import java.util.Currency;"));
        assertEquals(code.replace("none()", "List.of()"), rewritten("none()", "java.util.List.of()", code));
    }

    @Test
    void aTemplateGetsAroundAVariableThatHidesItsPackage() throws IOException {
        write("org/lib/Util.java", UTIL);
        String code = "class A { %s int f(String org) { return f(org); } }";

        assertTrue(
                rewritten("f($X)", "org.lib.Util.fresh($X)", code.formatted("")).contains("return Util.fresh(org)"));
        assertTrue(rewritten("f($X)", "org.lib.Util.fresh($X)", code.formatted("class Util {}"))
                .contains("return fresh(org)"));
        RewritePlan plan = Search.code("f($X)")
                .under(write("p/A.java", code.formatted("class Util {} void fresh() {}")))
                .rewrite("org.lib.Util.fresh($X)")
                .plan();
        assertEquals(1, plan.changes().get(0).skips().size());
    }

    @Test
    void aRenamedStaticImportStaysOneAndATemplateMayAskForOne() throws IOException {
        write("org/lib/Util.java", UTIL);

        assertEquals(
                "import static org.lib.Util.fresh; class A { int n = fresh(1); }",
                rewritten(
                        "org.lib.Util.old($X)",
                        "org.lib.Util.fresh($X)",
                        "import static org.lib.Util.old; class A { int n = old(1); }"));
        assertEquals(
                "import static org.lib.Util.LIMIT; class A { int n = LIMIT; }",
                rewritten(
                        "org.lib.Util.MAX",
                        "org.lib.Util.LIMIT",
                        "import static org.lib.Util.MAX; class A { int n = MAX; }"));
        String template = "import static org.lib.Util.fresh; fresh($X + \"fresh\")";
        assertEquals(
                "import static org.lib.Util.fresh; class A { int n = fresh(1 + \"fresh\"); }",
                rewritten("Math.abs($X)", template, "class A { int n = Math.abs(1); }"));
        assertTrue(rewritten("Math.abs($X)", template, "class A { int n = Math.abs(1); void fresh() {} }")
                .contains("n = Util.fresh("));
    }

    @Test
    void javadocFollowsAClassThatIsReplaced() throws IOException {
        write("org/x/Old.java", "package org.x; public class Old { public void run() {} }");
        write("org/y/Fresh.java", "package org.y; public class Fresh { public void run() {} }");
        String javadoc = "/** Größe: {@link Old#run() an Old one}, {@link org.x.Old}. */ ";
        String expected = "import org.y.Fresh; /** Größe: {@link Fresh#run() an Old one}, {@link org.y.Fresh}. */ ";

        assertEquals(
                expected + "class A { Fresh o; }",
                rewritten("org.x.Old", "org.y.Fresh", "import org.x.Old; " + javadoc + "class A { Old o; }"));
        assertEquals(
                expected + "class A {}",
                rewritten("org.x.Old", "org.y.Fresh", "import org.x.Old; " + javadoc + "class A {}"));
    }
}
