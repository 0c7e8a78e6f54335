package dev.greph.internal.lang.java.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Search;
import dev.greph.files.FileProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In each sample, the argument of {@code yes} is a {@code List}, and that of {@code no} is known not to be one. */
class LombokTest {
    private static final String HEADER = """
            package p;
            import java.util.*;
            import lombok.*;
            import lombok.experimental.*;
            """;

    @TempDir
    Path root;

    private void write(String name, String code) throws IOException {
        Files.createDirectories(root.resolve("p"));
        Files.writeString(root.resolve("p/" + name + ".java"), HEADER + code);
    }

    private void check(String statements) throws IOException {
        write("Use", "class Use { void yes(Object o) {} void no(Object o) {} void f() { " + statements + " } }");
        List<FileProblem> problems = new ArrayList<>();
        for (String call : List.of("yes", "no")) {
            Search all = Search.code(call + "($X)").under(root).onProblem(problems::add);
            Search typed = all.where(call.equals("yes") ? "$X is List" : "$X is not List");
            assertEquals(
                    all.list().stream().map(match -> match.text()).toList(),
                    typed.list().stream().map(match -> match.text()).toList(),
                    problems::toString);
        }
    }

    @Test
    void accessorsAndConstructorsResolve() throws IOException {
        write("Order", """
                @Data @AllArgsConstructor(staticName = "of") @Accessors(chain = true)
                class Order<T> { final T id; List<String> items, more[]; boolean isPaid; @With int count; }
                """);
        write(
                "Point",
                "@Value @Accessors(fluent = true, prefix = \"m\") class Point { List<Long> mParts; int mZero = 0; }");
        write("Kind", "@Getter @RequiredArgsConstructor enum Kind { A(null); private final List<Kind> below; }");
        write("Tools", "@UtilityClass class Tools { List<String> all() { return null; } }");

        check("""
                var order = Order.of(List.of(1), null, null, true, 1);
                yes(order.getId()); yes(order.setPaid(true).withCount(2).getItems()); no(order.getMore()); no(order.isPaid());
                yes(new Point(null).parts()); yes(Kind.A.getBelow()); yes(Tools.all());
                """);
    }

    @Test
    void buildersResolve() throws IOException {
        write("Mail", """
                @Getter @Builder(toBuilder = true, setterPrefix = "with")
                class Mail { @Singular List<String> entries; @Singular("header") Map<String, Long> head; @Builder.Default final int size = 1; }
                """);
        write("Base", "@Getter @SuperBuilder abstract class Base<T> { T content; }");
        write("Box", "@Getter @SuperBuilder class Box extends Base<List<Long>> { String label; }");
        write(
                "Pair",
                "@Builder record Pair<A>(A first, int second) { static class PairBuilder<A> { PairBuilder<A> none() { return this; } } }");

        check("""
                yes(Mail.builder().withEntry("").withHeader("", 1L).clearEntries().withSize(2).build().toBuilder().build().getEntries());
                yes(Box.builder().content(null).label("").build().getContent());
                yes(Pair.<List<Long>>builder().none().second(1).build().first()); no(Mail.builder());
                """);
    }

    @Test
    void valHasTheTypeOfItsValue() throws IOException {
        check("val a = new ArrayList<String>(); yes(a); lombok.val b = \"é\"; no(b); for (val c : List.of(a)) yes(c);");
    }

    @Test
    void positionsAfterGeneratedCodeStayRight() throws IOException {
        write("Outer", """
                @lombok.extern.java.Log
                class Outer {
                    @Getter static class First {List<String> größe;}@Getter static class Second {String text;}
                    void g(Use use) { yes(new First().getGröße()); no(new Second().getText()); no(log.getName()); }
                    void yes(Object o) {} void no(Object o) {}
                }
                """);

        check("");
    }

    @Test
    void aWrittenMethodWinsAndTheConfigurationApplies() throws IOException {
        Files.writeString(
                root.resolve("lombok.config"), "lombok.accessors.fluent = true\r\nlombok.log.fieldName=LOG\r\n");
        write("Bag", """
                @Getter @lombok.extern.java.Log
                class Bag { List<Long> a; List<Long> b; String b() { no(LOG.getName()); return ""; } void no(Object o) {} }
                """);

        check("yes(new Bag().a()); no(new Bag().b());");
    }

    @Test
    void anAnnotationOfAnotherLibraryGeneratesNothing() throws IOException {
        write("Bag", "import other.Getter; @Getter class Bag { List<Long> a; void f() { use(getA()); } }");
        List<FileProblem> problems = new ArrayList<>();

        assertTrue(Search.code("use($X)")
                .where("$X is List")
                .under(root)
                .onProblem(problems::add)
                .list()
                .isEmpty());
        assertEquals(1, problems.size());
    }
}
