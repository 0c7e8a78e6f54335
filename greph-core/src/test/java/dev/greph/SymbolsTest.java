package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses, renames and moves in a small project. The compiler and its bytecode judge each rename. */
@Tag("slow")
class SymbolsTest {
    private static final Map<String, String> PROJECT = Map.of(
            "a/Store.java", """
            package a;

            /** Größe: {@link #put(long)}, and {@link Point#x}. */
            public interface Store {
                void put(long key);

                void put(String key);
            }
            """,
            "a/Base.java", """
            package a;

            public class Base {
                public static int size;
                protected int count;

                public Base() {}

                public Base(int count) { this(); this.count = count; }

                public static int size() { return size; }

                public void put(long key) { int total = Helper.help(); count += total; }

                public void put(String key) { put(key.length()); }

                @Override public String toString() { return "put"; }
            }
            """,
            "a/Joined.java", "package a;\n\npublic class Joined extends Base implements Store {}\n",
            "a/Helper.java", "package a;\n\npublic class Helper {\n    static int help() { return 1; }\n}\n",
            "a/Point.java", """
            package a;

            /** @param x across */
            public record Point(int x, int y) {
                public Point { assert x >= 0; }
            }
            """,
            "a/Tag.java", "package a;\n\npublic @interface Tag { int value(); }\n",
            "a/Mode.java", "package a;\n\npublic enum Mode { ON, OFF { } }\n",
            "b/User.java", """
            package b;

            import static a.Base.size;

            import a.*;
            import java.util.function.LongConsumer;

            @Tag(1)
            class User extends Base {
                User() { super(2); }

                @Override public void put(long key) { super.put(key); }

                void save(long key) {}

                int use(Store store, Joined joined, a.Point point, Mode mode) {
                    store.put(1);
                    joined.put("one");
                    LongConsumer all = store::put;
                    new Base(3) { }.put(point.x());
                    switch (mode) { case ON: return Base.size; default: return 0; }
                }
            }

            class Other { int both() { return size + size(); } }
            """,
            "module-info.java", "module m {\n    exports a;\n    uses a.Store;\n}\n");

    @TempDir
    Path root;

    private Scope scope;

    @BeforeEach
    void writeProject() throws IOException {
        for (Map.Entry<String, String> file : PROJECT.entrySet()) {
            write(file.getKey(), file.getValue());
        }
        scope = Scope.of().withWorkingDirectory(root);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
    }

    private static String places(Search search) {
        return search.list().stream()
                .map(match -> match.path().getFileName().toString().replace(".java", ":") + match.lineNumber())
                .collect(Collectors.joining(" "));
    }

    private List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** Compiles the project, and returns the lines of its disassembled classes, with a new name put back to the old one. */
    private List<String> bytecode(Path classes, String fresh, String old) throws IOException {
        var said = new StringWriter();
        var out = new PrintWriter(said);
        Stream<String> arguments = Stream.concat(
                Stream.of("-g:none", "-encoding", "UTF-8", "-d", classes.toString()),
                sources().stream().map(Path::toString));
        assertEquals(
                0,
                ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new)),
                said::toString);
        try (Stream<Path> files = Files.walk(classes)) {
            Stream<String> names = files.map(Path::toString)
                    .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"));
            ToolProvider.findFirst("javap")
                    .orElseThrow()
                    .run(out, out, Stream.concat(Stream.of("-c", "-p"), names).toArray(String[]::new));
        }
        return said.toString()
                .replace('/', '.')
                .replace('$', '.')
                .replace(fresh, old)
                .replaceAll("#\\d+| +", "")
                .lines()
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.Store#put(long) | Store:3 User:17 User:19",
                "a.Base#put(long)  | Base:15 User:12 User:20",
                "Base#put          | Base:15 User:12 User:18 User:20",
                "a.Base#size       | Base:11 User:3 User:21 User:25",
                "a.Base#size()     | User:3 User:25",
                "a.Base#Base(int)  | User:10 User:20",
                "a.Point#x         | Store:3 Point:3 Point:5 User:20",
                "a.Tag#value       | User:8",
                "String#length()   | Base:15",
                "a.Point           | Store:3 User:16"
            })
    void findsEveryUse(String symbol, String expected) {
        assertEquals(
                Set.of(expected.split(" ")),
                Set.of(places(Search.uses(symbol).under(scope)).split(" ")));
    }

    @Test
    void aRenameDoesNotReachANamesakeOutsideItsPaths() throws IOException {
        Files.createDirectories(root.resolve(".git"));
        write("one/src/main/java/x/App.java", "package x; class App { void run() {} }");
        write("two/src/main/java/x/App.java", "package x; class App { void run() {} }");
        Search uses = Search.uses("x.App#run");

        RewritePlan ofOne = uses.under(Scope.of().withWorkingDirectory(root.resolve("one")))
                .rename("start")
                .plan();

        assertEquals(List.of(), ofOne.changes());
        assertTrue(
                ofOne.problems().get(0).message().startsWith("../two/src/main/java/x/App.java:1: x.App is declared"));
        assertEquals(2, uses.under(scope).rename("start").plan().changes().size());
    }

    @Test
    void subtypesIncludeAnonymousClasses() {
        assertEquals("Joined:3 User:9 User:20", places(Search.subtypes("a.Base").under(scope)));
    }

    @ParameterizedTest
    @CsvSource({
        "a.Store#put(long), fresh, fresh, put",
        "a.Base#size(), fresh, fresh, size",
        "a.Base#count, fresh, fresh, count",
        "a.Point#x, fresh, fresh, x",
        "a.Tag#value, fresh, fresh, value",
        "a.Mode#ON, FRESH, FRESH, ON",
        "a.Base, Fresh, Fresh, Base",
        "a.Store, fresh.Store, fresh.Store, a.Store",
        "a.Joined, b.Joined, b.Joined, a.Joined",
        "a, deep.fresh, deep.fresh, a"
    })
    void aRenameChangesNothingButTheName(String symbol, String to, String fresh, String old, @TempDir Path classes)
            throws IOException {
        List<String> before = bytecode(classes.resolve("before"), fresh, old);

        RewritePlan plan = Search.uses(symbol).under(scope).rename(to).plan();

        assertEquals(List.of(), plan.apply());
        assertFalse(plan.changes().isEmpty());
        assertEquals(before, bytecode(classes.resolve("after"), fresh, old));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.Base#count      | total  | a/Base.java:13: `total` would mean the local `total`",
                "a.Base#put(long)  | save   | b/User.java:14: it would not compile",
                "b.User#save       | wait   | b/User.java:14: it would not compile",
                "a.Base#toString   | show   | a/Base.java:17: it is tied to java.lang.Object#toString()",
                "a.Helper          | c.Helper | a/Base.java:13: it would not compile",
                "a.Base            | Joined | a/"
            })
    void aRenameThatWouldChangeAMeaningIsRefusedWithItsPlace(String symbol, String to, String expected) {
        RewritePlan plan = Search.uses(symbol).under(scope).rename(to).plan();

        assertEquals(List.of(), plan.changes());
        assertTrue(
                plan.problems().stream().anyMatch(problem -> problem.message().startsWith(expected)),
                plan.problems()::toString);
    }

    @Test
    void aRenameMustNotCreateAnOverride() throws IOException {
        write("b/Quiet.java", "package b;\n\nclass Quiet extends a.Base { public void store(String key) {} }\n");

        List<FileProblem> problems =
                Search.uses("b.Quiet#store").under(scope).rename("put").plan().problems();

        assertEquals(
                "b/Quiet.java:3: b.Quiet#put(java.lang.String) would override a.Base#put(java.lang.String)",
                problems.get(0).message());
    }

    @Test
    void aNameThatCannotBeResolvedIsReportedAndRefusesARename() throws IOException {
        write("b/Blind.java", "package b;\n\nclass Blind { void f(org.absent.Gone gone) { gone.get().put(1L); } }\n");
        Search uses = Search.uses("a.Base#put(long)").under(scope);

        assertTrue(assertThrows(UncheckedIOException.class, uses::list)
                .getMessage()
                .contains("Blind.java:3: cannot resolve put"));
        assertEquals(3, uses.rename("fresh").plan().problems().get(0).line());
    }

    @Test
    void aRefusalForAnUnresolvedNameSaysWhyItIsMissing() throws IOException {
        write("b/Blind.java", "package b;\n\nclass Blind { void f(org.absent.Gone gone) { gone.get().put(1L); } }\n");
        write("gone.jar", "damaged");
        Search uses = Search.uses("a.Base#put(long)").under(scope).classPath(List.of(root.resolve("gone.jar")));

        assertEquals(
                List.of(root.resolve("gone.jar") + " cannot be read as a jar"),
                uses.rename("fresh").plan().warnings());
    }

    /** Each source is written to the file of its last word, and none of the harm is at a place that names the symbol. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "c.Named#name | label | interface Named { String name(); } Named / enum Color implements Named { RED } Color",
                "c.Named#getName | label | interface Named { String getName(); } Named / class Bean implements Named { @lombok.Getter String name; } Bean",
                "c.One#a | b | interface One<T> { default void a(T x) {} } One / interface Two { default void b(String x) {} } Two"
                        + " / class Task { public void run() {} } Task / class Both extends Task implements Runnable, One<String>, Two {} Both",
                "c.Inner | d.Inner | public class Inner { void f() {} } Inner / public class Maker { static Inner get() { return null; } } Maker"
                        + " / class Caller { void g() { Maker.get().f(); } } Caller",
                "c.Inner | d.Inner | public class Inner extends Maker {} Inner / public class Maker { void f() {} static Inner get() { return null; } } Maker"
                        + " / class Caller { void g() { Maker.get().f(); } } Caller",
                "c.Inner | d.Inner | public class Inner { public Inner() {} Inner(int x) {} } Inner / class Heir extends Inner { Heir() { super(1); } } Heir"
            })
    void harmToCodeThatDoesNotNameTheSymbolRefusesARename(String symbol, String to, String sources) throws IOException {
        for (String source : sources.split(" / ")) {
            int end = source.lastIndexOf(' ');
            write("c/" + source.substring(end + 1) + ".java", "package c;\n" + source.substring(0, end));
        }

        RewritePlan plan = Search.uses(symbol).under(scope).rename(to).plan();

        assertEquals(List.of(), plan.changes());
        assertEquals(FileProblem.Kind.CONFLICT, plan.problems().get(0).kind());
    }

    @Test
    void aUseIsFoundBehindMembersThatItsFileDoesNotName() throws IOException {
        write(
                "c/Two.java",
                "package c; interface Two { void first(int x); void second(a.Base x); boolean equals(Object o); }");
        write("c/One.java", "package c; interface One extends Two { default void first(int x) {} }");
        write("c/Caller.java", """
                package c;
                /**
                 * Do not put it in {@code put}, but see {@link
                 * a.Base#put(long) the put}.
                 */
                class Caller { One one = base -> base.put(1L); }
                """);

        assertEquals("Caller:4 Caller:6", places(Search.uses("a.Base#put(long)").under(Scope.of(root.resolve("c")))));
    }

    @Test
    void aUseIsFoundWhereOtherStatementsDecideItsMeaning() throws IOException {
        write("c/Caller.java", """
                package c;
                import a.Base;
                import java.util.function.Supplier;
                class Caller {
                    <T> T call(Supplier<T> supplier) { return supplier.get(); }
                    void f(Object any, int n) {
                        if (!(any instanceof Base bound)) { return; }
                        bound.put(1L);
                        var made = call(() -> { n(); return new Base(); });
                        made.put(1L);
                        call(() -> { made.put(1L); return made; }).put(1L);
                        (switch (n) { default -> { if (n > 0) { yield made; } made.put(1L); throw new Error(); } }).put(1L);
                    }
                    void n() {}
                }
                """);

        assertEquals(
                "Caller:8 Caller:10 Caller:11 Caller:11 Caller:12 Caller:12",
                places(Search.uses("a.Base#put(long)").under(Scope.of(root.resolve("c")))));
    }

    @Test
    @EnabledForJreRange(minVersion = 20, disabledReason = "older compilers know no format")
    void aUseIsFoundAfterTheFormatOfAValueTag() throws IOException {
        write("c/Masks.java", "package c;\n/** {@value %02x #LOW} */\nclass Masks { static final int LOW = 15; }");

        assertEquals("Masks:2", places(Search.uses("c.Masks#LOW").under(scope)));
    }

    @Test
    void aPrivateFieldMustNotHideAnInheritedOne() throws IOException {
        write("c/Middle.java", "package c; class Middle extends a.Base { private int own; }");
        write("c/Heir.java", "package c; class Heir extends Middle { int f() { return count; } }");

        assertEquals(
                List.of(),
                Search.uses("c.Middle#own").under(scope).rename("count").plan().changes());
    }

    @Test
    void aMoveEditsImportsJavadocAndTheModule() throws IOException {
        Search.uses("a.Store").under(scope).rename("c.Shop").plan().apply();

        assertTrue(Files.readString(root.resolve("c/Shop.java")).startsWith("package c;\n\nimport a.Point;\n\n/** "));
        assertEquals(
                "module m {\n    exports a;\n    exports c;\n    uses c.Shop;\n}\n",
                Files.readString(root.resolve("module-info.java")));
        assertFalse(Files.exists(root.resolve("a/Store.java")));
    }

    @Test
    void stringsAndOtherFilesAreListedAndLeft() throws IOException {
        write("notes.txt", "call put\n");

        RewritePlan plan =
                Search.uses("a.Base#put").under(scope).rename("fresh").plan();

        assertEquals(
                List.of("a/Base.java:17: the old name is left here", "notes.txt:1: the old name is left here"),
                plan.warnings());
    }

    @Test
    void aFailedWriteTakesTheOthersBack() throws IOException {
        RewritePlan plan = Search.uses("a.Base").under(scope).rename("Fresh").plan();
        write("b/User.java", PROJECT.get("b/User.java") + "// edited meanwhile\n");

        assertEquals(1, plan.apply().size());
        assertEquals(PROJECT.get("a/Base.java"), Files.readString(root.resolve("a/Base.java")));
        assertEquals(PROJECT.get("a/Joined.java"), Files.readString(root.resolve("a/Joined.java")));
        assertFalse(Files.exists(root.resolve("a/Fresh.java")));
    }

    @Test
    void aVerifiedRewriteIsRefusedIfItWouldAddAnError() {
        Search calls = Search.code("Helper.help()").under(scope);

        assertEquals(
                1,
                calls.rewrite("Helper.help() + 1").verified().plan().changes().size());
        for (String template : List.of("Helper.absent()", "System.in.read()")) {
            RewritePlan plan = calls.rewrite(template).verified().plan();
            assertEquals(List.of(), plan.changes());
            assertTrue(plan.problems().get(0).message().startsWith("a/Base.java:13: it would not compile"), template);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.Absent, is unknown",
        "a.Base#absent, has no member",
        "a.Base#put(int), has put(",
        "a b, is not a symbol"
    })
    void anUnknownSymbolIsAnError(String symbol, String expected) {
        var error = assertThrows(
                QueryException.class, () -> Search.uses(symbol).under(scope).list());

        assertTrue(error.getMessage().contains(expected), error::getMessage);
    }
}
