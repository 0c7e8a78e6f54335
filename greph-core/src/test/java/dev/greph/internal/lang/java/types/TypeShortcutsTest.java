package dev.greph.internal.lang.java.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.files.Scope;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.lang.java.project.JavaProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pruning a source, and answering from a declaration, must give what the compiler says of the whole source. */
@Tag("slow")
class TypeShortcutsTest {
    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    @Test
    void pruningChangesNoAnswer() {
        assertPruningChangesNothing(TypeConditionsTest.SAMPLE, null);
    }

    private static Map<Question, Answer> assertPruningChangesNothing(String code, Path file) {
        return assertPruningChangesNothing(code, file, List.of("Iterable", "String", "char"));
    }

    private static Map<Question, Answer> assertPruningChangesNothing(String code, Path file, List<String> types) {
        SourceText source = SourceText.of(code);
        FlatTree tree = new TreeParser().parse(Grammar.of(Language.JAVA), source, 0, source.bytes().length);
        List<Question> questions = new ArrayList<>();
        for (Match match : Document.of(Language.JAVA, code).root().find("use($X)")) {
            var span = match.capture("X").span();
            types.forEach(type -> questions.add(new Question(span.start(), span.end(), type, "")));
        }

        var project = new JavaProject(Scope.of(), List.of(), List.of(), List.of(), 0);
        Map<Question, Answer> plain = new TypeChecker(project, Path.of("absent"), false).answer(tree, file, questions);

        new TypeChecker(project, Path.of("absent"))
                .answer(tree, file, questions)
                .forEach((question, pruned) -> {
                    // A variable's declaration shows that it is no char, even if its class is missing.
                    boolean isPlainNo = question.type().equals("char")
                            && plain.get(question).missing() != null;
                    if (!isPlainNo || !pruned.equals(Answer.NO)) {
                        assertEquals(plain.get(question), pruned, question.toString());
                    }
                });
        return plain;
    }

    @Test
    void aDeclarationGivesTheCompilersAnswer() {
        String code = """
                class Base { String hidden; }
                class A<T extends Iterable<T>> {
                    char x, hidden;
                    char[] y;
                    static void use(Object any) {}
                    void fields() { use(x); use(y); String x = ""; use(x); }
                    void parameters(String x, T y, char z[], char... more) { use(x); use(y); use(z); use(more); }
                    void loops(String[] all) { for (String x : all) { use(x); } use(x); for (int y = 0; ; ) { use(y); } }
                    void patterns(Object o) { use(x); if (!(o instanceof String x)) { return; } use(x); }
                    void lambdas() { java.util.function.Consumer<String> c = x -> use(x); use(x); var y = ""; use(y); }
                    void switches(int n) { switch (n) { case 1: String x; case 2: x = ""; use(x); } use(x); }
                    void catches() { try (java.io.Reader y = null) { use(y); } catch (Exception x) { use(x); } }
                    Object anonymous(char hidden) { return new Base() { void f() { use(hidden); } }; }
                    class Plain { void f() { use(hidden); } }
                    class Heir extends Base { void f() { use(hidden); } }
                    enum Letter { x; void f() { use(x); } }
                    record Pair(String x) { void f() { use(x); } }
                }
                """;

        Map<Question, Answer> answers = assertPruningChangesNothing(
                code, null, List.of("Iterable", "java.lang.String", "char", "char[]", "Object"));

        assertTrue(answers.values().stream().allMatch(answer -> answer.missing() == null));
    }

    @Test
    void pruningOtherFilesChangesNoAnswer() throws IOException {
        write("p/Visitor.java", "package p; interface Visitor { void visit(Leaf leaf); }");
        write(
                "p/Leaf.java",
                "package p; class Leaf { String text; java.io.File unused; static final int ONE = Tree.TWO - 1; }");
        write("p/Base.java", "package p; class Base { Base(Visitor first) {} }");
        write("p/Tree.java", """
                package p;
                import java.util.Iterator;
                class Tree implements Iterable<Leaf> {
                    static final int TWO = 2;
                    Tree(Visitor first) {}
                    public Iterator<Leaf> iterator() { return null; }
                    void accept(Visitor visitor) {}
                }
                """);
        Path file = write("p/U.java", """
                package p;
                class U extends Base {
                    U() { super(leaf -> use(leaf.text)); }
                    static void f(boolean b) {
                        var tree = new Tree(leaf -> use(leaf.text));
                        tree.accept(leaf -> use(leaf.text));
                        for (var leaf : tree) use(leaf.text);
                        use(b ? 'c' : Leaf.ONE);
                    }
                    static void use(Object o) {}
                }
                """);

        Map<Question, Answer> answers = assertPruningChangesNothing(Files.readString(file), file);

        assertEquals(5, answers.values().stream().filter(Answer::holds).count(), answers::toString);
    }
}
