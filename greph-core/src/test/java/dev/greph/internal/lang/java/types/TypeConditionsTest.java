package dev.greph.internal.lang.java.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.rewrite.RewritePlan;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class TypeConditionsTest {
    static final String SAMPLE = """
            package p;
            import java.util.*;
            import org.absent.Gone;
            /** Größe, 𝒳. */
            class A<T extends Comparable<T> & List<String>> {
                private final Map<String, Set<Long>> index = new HashMap<>();
                static final int ONE = 1;
                Runnable task = () -> use(index.values());
                class Odd extends Gone {}
                static String pick(String s) { return s; }
                static List<A> pick(Integer i) { return null; }
                void use(Object o) {}
                void f(T bounded, int[] numbers, Gone gone, Odd odd) {
                    String text = "é𝒳"; use(text);
                    var copy = new ArrayList<>(index.keySet());
                    use(copy); use(index); use(index.get(text)); use(bounded); use(numbers); use(null);
                    use(text.isEmpty() ? 'c' : ONE);
                    index.forEach((key, value) -> { use(key); use(value); });
                    use(gone); use(gone.all()); use(odd); use(pick(gone));
                    var guess = pick(gone); use(guess);
                }
            }
            """;

    @TempDir
    Path root;

    private final List<String> warnings = new ArrayList<>();

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    private List<String> captures(Search search) throws IOException {
        List<String> found = new ArrayList<>();
        warnings.clear();
        warnings.addAll(search.run(() -> file -> {
                    List<Match> matches = file.matches();
                    file.turn()
                            .deliver(
                                    0,
                                    () -> matches.forEach(match ->
                                            found.add(match.capture("X").text())));
                    return true;
                })
                .warnings());
        return found;
    }

    @Test
    void aDeclarationAnswersOnlyForTheClassThatItsNameMeans() throws IOException {
        write("p/File.java", "package p; enum File {}");
        write("p/Base.java", "package p; class Base { enum Thread {} String text; }");
        write("p/A.java", """
                package p;
                import java.io.*;
                class A extends Base {
                    File[] files;
                    String[] names;
                    void f(Thread thread, Reader reader, String files) {
                        use(thread); use(reader); use(files); use(this.files[0]); use(this.files); use(names[0]); use(this.text);
                        try {} catch (Error error) { use(error); }
                    }
                }
                """);
        Search uses = Search.code("use($X)").under(root);

        assertEquals(List.of("thread", "this.files[0]"), captures(uses.where("$X is java.lang.Enum")));
        assertEquals(List.of("files", "names[0]", "this.text"), captures(uses.where("$X is java.lang.String")));
        assertEquals(List.of("error"), captures(uses.where("$X is java.lang.Throwable or java.io.File")));
    }

    @Test
    void holdsForSubtypesOfAnyExpressionAndNeverGuesses() throws IOException {
        Search uses = Search.code("use($X)").over(Document.of("A.java", SAMPLE));

        assertEquals(
                List.of("index.values()", "copy", "index.get(text)", "bounded", "value"),
                captures(uses.where("$X is java.util.Collection")));
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).startsWith("5 matches were left out"), warnings::toString);
        assertTrue(warnings.get(0).contains("cannot resolve org.absent.Gone;"), warnings::toString);
        assertEquals(
                List.of("index", "numbers", "null", "text.isEmpty() ? 'c' : ONE"),
                captures(uses.whereNotType("X", "Collection").where("$X is not String")));
        assertEquals(List.of("numbers"), captures(uses.whereType("X", "int[]")));
        assertEquals(List.of("text.isEmpty() ? 'c' : ONE"), captures(uses.whereType("X", "char")));
    }

    @Test
    void aConditionalOrASwitchIsOfATypeThatAllItsResultsAre() throws IOException {
        Search uses = Search.code("use($X)").over(Document.of("A.java", """
                class A {
                    void use(Object o) {}
                    void f(boolean b, int n, String s, StringBuilder t) {
                        use(b ? s : t); use((b ? s : null)); use(b ? s : n);
                        use(switch (n) { case 1 -> s; default -> { yield t; } });
                        use(switch (n) { case 1: yield s; default: yield this; });
                    }
                }
                """));

        assertEquals(
                List.of("b ? s : t", "(b ? s : null)", "switch (n) { case 1 -> s; default -> { yield t; } }"),
                captures(uses.where("$X is CharSequence")));
        assertEquals(
                List.of("b ? s : n", "switch (n) { case 1: yield s; default: yield this; }"),
                captures(uses.where("$X is not CharSequence")));
    }

    private List<String> where(String pattern, String condition, String code) throws IOException {
        return captures(Search.code(pattern).where(condition).over(Document.of("A.java", code)));
    }

    @Test
    void holdsForADeclaredClassAndForAnyOfItsInterfaces() throws IOException {
        String code = """
                abstract class A implements Cloneable, Runnable {}
                abstract class B extends A implements Cloneable { void f() { class Local extends Thread {} } }
                class C implements Cloneable, java.io.Serializable {}
                class D implements Gone {}
                """;

        assertEquals(List.of("A", "B", "Local"), where("class $X", "$X is Runnable", code));
        assertTrue(warnings.get(0).contains("Gone"), warnings::toString);
        assertEquals(List.of("C"), where("class $X", "$X is not Runnable", code));
        assertEquals(List.of("A"), where("class $X implements $I", "$I is Runnable", code));
    }

    @Test
    void aCaughtExceptionIsOfATypeThatAllItsAlternativesAre() throws IOException {
        String code = """
                class A { void f() {
                    try {} catch (IllegalStateException | SecurityException both) { use(both); }
                    try {} catch (IllegalStateException | Error one) { use(one); }
                } }
                """;

        assertEquals(List.of("both"), where("use($X)", "$X is RuntimeException", code));
        assertEquals(List.of("one"), where("use($X)", "$X is not RuntimeException", code));
    }

    @Test
    void orHoldsIfOneSideIsKnownToHold() throws IOException {
        String code =
                "class A { void f(String s, int i, long n, Gone g) { use(s, n); use(i, n); use(n, n); use(g, s); } }";

        assertEquals(List.of("s", "i"), where("use($X, $Y)", "$X is String or int", code));
        assertEquals(List.of("n"), where("use($X, $Y)", "$X is not String or int", code));
        assertEquals(List.of("i", "g"), where("use($X, $Y)", "$X is int or $Y is String", code));
        assertEquals(List.of(), warnings);
        assertThrows(QueryException.class, () -> where("use($X, $Y)", "$X is int or $Z is int", code));
        assertThrows(QueryException.class, () -> where("use($X, $Y)", "$X is int or Strng", code));
    }

    @Test
    void knowsWhatIsDeprecated() throws IOException {
        write("p/Lib.java", """
                package p;
                class Lib {
                    @Deprecated static int old;
                    static int fresh;
                    /**
                     * @deprecated in a comment alone
                     */
                    static int put(String s) { return 0; }
                    static int put(Long n) { return 0; }
                    @Deprecated static class Old {}
                }
                """);
        Path user = write("p/U.java", """
                package p;
                class U {
                    void f(Gone gone) {
                        use(Lib.old); use(Lib.fresh); use(Lib.put("")); use(Lib.put(1L)); use(Lib.put(gone));
                        use(new Lib.Old()); use(new java.util.Date(1, 2, 3)); use(new java.util.Date()); use(1);
                    }
                }
                """);

        assertEquals(
                List.of("Lib.old", "Lib.put(\"\")", "new Lib.Old()", "new java.util.Date(1, 2, 3)"),
                captures(Search.code("use($X)").where("$X is deprecated").under(user)));
        assertTrue(warnings.get(0).startsWith("1 match was left out"), warnings::toString);
        assertEquals(
                List.of("Lib.fresh", "Lib.put(1L)", "new java.util.Date()", "1"),
                captures(Search.code("use($X)").where("$X is not deprecated").under(user)));
        assertEquals(
                List.of("put"),
                captures(Search.code("Lib.$X($A)").where("$X is deprecated").under(user)));
    }

    @Test
    void aShortNameThatAFileDoesNotImportFitsAnyPackage() throws IOException {
        String code = "class A { void f(String s) { use(s.lines().toList()); use(s); } }";

        assertEquals(List.of("s.lines().toList()"), where("use($X)", "$X is Collection", code));
    }

    @Test
    void saysWhyAClassOnTheClassPathCannotBeRead() throws IOException {
        Path classes = root.resolve("classes");
        Path source = write("lib/Future.java", "package lib; public class Future extends Thread {}");
        Path child = write("lib/Child.java", "package lib; public class Child extends Future {}");
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", classes.toString(), source.toString(), child.toString());
        byte[] bytes = Files.readAllBytes(classes.resolve("lib/Future.class"));
        bytes[7] = 44 + 80;
        Files.write(classes.resolve("lib/Future.class"), bytes);
        List<Path> classPath = List.of(write("damaged.jar", "no zip"), classes);

        for (String type : List.of("Future", "Child")) {
            Path user = write(
                    "src/U.java", "import lib.*; class U { void f(" + type + " x, Thread t) { use(x); use(t); } }");
            Search uses = Search.code("use($X)").under(user).classPath(classPath);

            assertEquals(List.of("t"), captures(uses.where("$X is Runnable")));
            assertTrue(
                    warnings.get(0).contains("lib.Future is too new to read: it was compiled for Java 80"),
                    warnings::toString);
            assertTrue(warnings.get(0).contains("damaged.jar cannot be read as a jar"), warnings::toString);
            assertTrue(assertThrows(QueryException.class, uses.where("$X is lib.Future")::list)
                    .getMessage()
                    .contains("too new"));
        }
    }

    @Test
    void findsSourceRootsFromPackages() throws IOException {
        write("lib/src/main/java/l/Names.java", "package l; public class Names extends java.util.ArrayList<String> {}");
        write(
                "app/src/main/java/a/Repo.java",
                "package a; import l.Names; class Repo { Names all() { return null; } String id; }");
        Path test = write(
                "app/src/test/java/a/T.java", "package a; class T { void f(Repo r) { use(r.all()); use(r.id); } }");
        write("one/Main.java", "class Main { void f(java.util.Set<Main> one) { use(one); } }");
        write("two/Main.java", "class Main { void f(String two) { use(two); } }");
        Search collections = Search.code("use($X)").whereType("X", "java.util.Collection");

        assertEquals(List.of("r.all()", "one"), captures(collections.under(root)));
        assertEquals(List.of(), warnings);
        assertEquals(List.of(), captures(collections.under(test)));
        assertTrue(warnings.get(0).startsWith("1 match was left out"), warnings::toString);
        assertEquals(
                List.of("r.all()"),
                captures(collections.under(test).sourceRoots(List.of(root.resolve("lib/src/main/java")))));
    }

    @Test
    void readsTheClassPathAndRunsNothingOnIt() throws IOException {
        Path trace = root.resolve("ran");
        String leavesTrace =
                "static { try { new java.io.File(\"" + trace + "\").createNewFile(); } catch (Exception e) {} }";
        Path plugin = write("lib/Spy.java", """
                package lib;
                import com.sun.source.util.*;
                public class Spy extends javax.annotation.processing.AbstractProcessor implements Plugin {
                    %s
                    public String getName() { return "spy"; }
                    public boolean autoStart() { return true; }
                    public void init(JavacTask task, String... args) {}
                    public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> a,
                            javax.annotation.processing.RoundEnvironment r) { return false; }
                }
                """.formatted(leavesTrace));
        Path classes = root.resolve("classes");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), plugin.toString()));
        write("classes/META-INF/services/javax.annotation.processing.Processor", "lib.Spy");
        write("classes/META-INF/services/com.sun.source.util.Plugin", "lib.Spy");
        Path user = write("src/U.java", "class U { void f(lib.Spy spy) { use(spy.getName()); use(spy); } }");
        Search strings = Search.code("use($X)").whereType("X", "String").under(user);

        assertEquals(List.of(), captures(strings));
        assertTrue(warnings.get(0).contains("lib.Spy"), warnings::toString);
        assertEquals(
                List.of("spy.getName()"), captures(strings.classPath(List.of(root.resolve("absent.jar"), classes))));
        assertFalse(Files.exists(trace));
    }

    @Test
    void compilesAPackageOfTheJdkAsPartOfItsModule() throws IOException {
        write("java/util/Fresh.java", "package java.util; class Fresh { Other o; void f() { use(o.list); } }");
        write("java/util/Other.java", "package java.util; class Other { ArrayList<String> list; }");

        assertEquals(
                List.of("o.list"),
                captures(Search.code("use($X)").whereType("X", "Iterable").under(root)));
    }

    @Test
    void rulesHaveConditionsAndSurviveSerialisation() throws IOException, ClassNotFoundException {
        String yaml = "language: java\nrule: {pattern: use($X)}\nwhere: [$X is CharSequence]";
        var bytes = new ByteArrayOutputStream();
        Search search = Search.rules(Rules.parse(yaml, "r.yml"))
                .over(Document.of("A.java", SAMPLE))
                .classPath(List.of(root));
        new ObjectOutputStream(bytes).writeObject(search);
        var copy = (Search) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

        assertEquals(search, copy);
        assertEquals(List.of("text", "key"), captures(copy));
        assertThrows(QueryException.class, () -> Rules.parse(yaml, "r.yml", Dialect.AST_GREP));
    }

    @Test
    void anUnknownTypeIsAnErrorThoughNothingMatches() throws IOException {
        Path user = write("src/p/U.java", "package p; class U { Widget w; } class Second {}");
        write("src/q/Other.java", "package q; public class Other {}");
        Search absent = Search.code("absent($X)").under(user);

        for (String type : List.of(
                "java.util.Lisst", "Strng", "q.U", "Widget", "java.util.Map.Entri", "p.U.Inner", "org.absent.Gone[]")) {
            var refusal = assertThrows(QueryException.class, absent.whereType("X", type)::list, type);
            assertTrue(refusal.getMessage().contains("is unknown"), refusal.getMessage());
        }
        for (String type : List.of("int[]", "Path", "Entry", "java.util.Map.Entry", "p.Second", "q.Other", "Other")) {
            assertEquals(List.of(), absent.whereType("X", type).list(), type);
        }
        String yaml = "language: java\nrule: {pattern: absent($X)}\nwhere: $X is no.Such\n";
        var refusal = assertThrows(
                QueryException.class, Search.rules(Rules.parse(yaml, "r.yml")).under(user)::list);
        assertTrue(refusal.getMessage().startsWith("r.yml:3: where: "), refusal.getMessage());
        assertThrows(
                QueryException.class,
                Search.rules(Rules.parse(yaml + "files: [other/**]", "r.yml")).under(user)::list);
    }

    @Test
    void callsWithoutAReportThrowOrTellTheirHandlers() {
        Search uses = Search.code("use($X)").whereType("X", "String").over(Document.of("A.java", SAMPLE));
        List<FileProblem> problems = new ArrayList<>();

        assertThrows(UncheckedIOException.class, uses::list);
        assertThrows(UncheckedIOException.class, uses::count);
        uses.onProblem(problems::add).onWarning(warnings::add).list();
        RewritePlan plan = uses.rewrite("used($X)").plan();

        assertEquals(
                List.of(FileProblem.Kind.UNRESOLVED_TYPE),
                problems.stream().map(FileProblem::kind).distinct().toList());
        assertTrue(warnings.get(0).contains("org.absent.Gone"), warnings::toString);
        assertEquals(problems, plan.problems());
        assertEquals(warnings, plan.warnings());
    }

    @Test
    void aListHasATypeIfEachElementHasIt() {
        Search calls = Search.code("f($$$A)")
                .over(Document.of("A.java", "class A { void f(Object... a) { f(\"b\", \"c\"); f(\"b\", 1); } }"));

        assertEquals(1, calls.where("$$$A is String").count());
        assertEquals(2, calls.where("$$$A is String or int").count());
    }

    @Test
    void refusesWhatItCannotAnswer() {
        Search uses = Search.code("use($X, $$$R)").over(Document.of("A.java", SAMPLE));

        for (String condition : List.of("$Y is String", "$R is String", "$X String", "$X is List<String>", "$X is 1")) {
            assertThrows(QueryException.class, () -> uses.where(condition), condition);
        }
        assertTrue(assertThrows(
                        QueryException.class,
                        () -> uses.where("$X is java.util.Lisst").list())
                .getMessage()
                .contains("`java.util.Lisst` is unknown"));
        assertThrows(
                QueryException.class,
                () -> uses.language(Language.GO).where("$X is int").list());
        assertThrows(
                QueryException.class,
                () -> uses.where("$X is int")
                        .sourceRoots(List.of(root.resolve("absent")))
                        .list());
    }
}
