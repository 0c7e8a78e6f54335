package released;

import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.RuleSet;
import dev.greph.code.SourceText;
import dev.greph.files.FileWalk;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.Hunk;
import dev.greph.rewrite.RewritePlan;
import dev.greph.rewrite.Rewriter;
import dev.greph.text.TextQuery;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Uses the package {@code rewrite}. */
final class RewriteCalls {
    private static final String JAVA =
            "class A {\r\n  int a = f(f(1));\r\n  int b = f(2 + 3) * 2;\r\n  int c = g(4, /* why */ 5);\r\n}";

    private final Program out;

    RewriteCalls(Program out) {
        this.out = out;
    }

    void run() throws IOException {
        plans();
        planners();
        changes();
    }

    private static List<Object> describe(FileChange change) {
        return Program.all(
                change.path(),
                change.source().name(),
                change.edits(),
                change.replacements(),
                change.skipped(),
                Program.latin(change.result()));
    }

    private static List<Object> describe(RewritePlan plan) {
        return Program.all(plan.changes().stream().map(RewriteCalls::describe).toList(), plan.problems());
    }

    private static Rewriter code(String pattern, String template) {
        return Rewriter.code(RuleSet.of(CodeQuery.builder(Language.JAVA)
                .pattern(pattern)
                .rewrite(template)
                .build()));
    }

    private void plans() throws IOException {
        out.write("rewrite/A.java", JAVA);
        out.write("rewrite/B.java", "\ufeffclass B { int b = f(6); }\n".getBytes(StandardCharsets.UTF_16BE));
        out.write("rewrite/C.java", "class C { int c = f(7); }\0");
        out.write("rewrite/d.txt", "f(8) \u00e9\n".getBytes(StandardCharsets.ISO_8859_1));
        out.write("rewrite/e.txt", "\ufefff(9)\n");
        FileWalk files = out.walk("rewrite").build();
        for (String[] each : new String[][] {
            {"f\\((\\d)\\)", "h[$1]"},
            {"\\(\\d", "$0"},
            {"^", ">"},
            {"$", "<"},
            {"9*", "-"},
            {"a =", "a\n="},
            {"f", "$1x"},
            {"nowhere", ""}
        }) {
            out.show(
                    "text " + each[0],
                    () -> describe(
                            Rewriter.text(TextQuery.regex(each[0]), each[1]).plan(files)));
        }
        out.show(
                "lines joined",
                () -> describe(Rewriter.text(
                                TextQuery.builder()
                                        .pattern(";\\s+int")
                                        .multiline(true)
                                        .build(),
                                ",")
                        .plan(files)));
        Rewriter accent =
                Rewriter.text(TextQuery.literal("\u00e9"), "\u00e8").withEncoding(StandardCharsets.ISO_8859_1);
        out.show("encoding", () -> describe(accent.plan(files)));
        out.show(
                "not encodable",
                () -> describe(Rewriter.text(TextQuery.literal("8"), "\u20ac")
                        .withEncoding(StandardCharsets.ISO_8859_1)
                        .plan(files)));
        out.show("nested", () -> describe(code("f($A)", "h($A)").plan(files)));
        out.show(
                "drops a comment", () -> describe(code("g($A, $B)", "h($B, $A)").plan(files)));
        out.show(
                "forced", () -> describe(code("g($A, $B)", "h($B, $A)").forced().plan(files)));
        out.show("breaks the code", () -> describe(code("f(1)", "h(1) +").plan(files)));
        out.show("unbound", () -> code("f($A)", "h($B)"));
        out.show(
                "no fix",
                () -> describe(Rewriter.code(RuleSet.of(CodeQuery.pattern(Language.JAVA, "f($A)")))
                        .plan(files)));
        out.show("no rules", () -> describe(Rewriter.code(RuleSet.of()).plan(files)));
        out.show(
                "rule for some files",
                () -> describe(Rewriter.code(RuleSet.parse(
                                "{id: a, language: java, files: [A.java], rule: {pattern: f(1)}, fix: h(1)}", "own"))
                        .plan(files)));
        FileWalk odd = out.walk("rewrite")
                .operand("A.java")
                .operand("./A.java")
                .operand("gone")
                .operand("d.txt")
                .operand("C.java")
                .build();
        out.show("odd roots", () -> describe(code("f(1)", "h(1)").plan(odd)));
        out.show(
                "odd roots of text",
                () -> describe(Rewriter.text(TextQuery.regex("[178]"), "0").plan(odd)));
        RewritePlan plan = code("f($A)", "h($A)").plan(files);
        out.show(
                "diff",
                () -> plan.changes().get(0).diff()
                        + plan.changes().get(0).diff("x y")
                        + new RewritePlan(plan.changes().subList(0, 1), List.of()).diff());
        out.write("rewrite/B.java", "class B {}");
        out.show(
                "apply",
                () -> Program.all(
                        plan.apply(),
                        Files.readString(out.root.resolve("rewrite/A.java")),
                        Files.readString(out.root.resolve("rewrite/B.java"))));
    }

    private void planners() throws IOException {
        Path path = Path.of("nowhere/X");
        byte[] content = Program.bytes("\ufeff" + JAVA);
        for (Rewriter rewriter : List.of(code("f($A)", "h($A)"), Rewriter.text(TextQuery.regex("f\\("), "h("))) {
            try (Rewriter.Planner planner = rewriter.planner()) {
                for (Language language : Arrays.asList(Language.JAVA, Language.GO, Language.ZIG, null)) {
                    out.show(
                            "planner " + language,
                            () -> planner.plan(path, "X.java", content, language)
                                    .map(RewriteCalls::describe));
                }
                out.show("binary", () -> planner.plan(path, "X", Program.bytes(JAVA + "\0"), Language.JAVA));
                out.show("chosen", () -> {
                    List<Integer> asked = new ArrayList<>();
                    Optional<FileChange> change = planner.plan(
                            path, "X", content, Language.JAVA, span -> asked.add(span.start()) && asked.size() > 1);
                    return Program.all(asked, change.map(RewriteCalls::describe));
                });
                out.show("none chosen", () -> planner.plan(path, "X", content, Language.JAVA, span -> false));
                out.write("planner/A.java", JAVA);
                out.write("planner/b.txt", JAVA);
                out.show("entries", () -> {
                    List<Object> seen = new ArrayList<>();
                    out.walk("planner")
                            .threads(1)
                            .build()
                            .run(() -> entry -> seen.add(planner.plan(entry).map(RewriteCalls::describe)));
                    return seen;
                });
            }
        }
    }

    private void changes() throws IOException {
        Path file = out.root.resolve("changed.txt");
        FileChange.writeAtomically(file, Program.bytes("a\nb\nc\n"));
        List<Edit> edits = List.of(new Edit(4, 5, "C"), new Edit(0, 3, "A"), new Edit(2, 3, "B"));
        out.show(
                "edits",
                () -> Program.all(
                        Edit.disjoint(edits),
                        Program.latin(Edit.applyAll(Files.readAllBytes(file), Edit.disjoint(edits))),
                        edits.get(0).start(),
                        edits.get(0).end(),
                        edits.get(0).replacement()));
        out.show("change", () -> {
            FileChange change = FileChange.of(file, new SourceText("changed.txt", Files.readAllBytes(file)), edits);
            change.keeping(change.edits().subList(0, 1)).apply();
            return Program.all(describe(change), Files.readString(file));
        });
        Hunk hunk = Hunk.between(Program.bytes("a\nb\nc\n"), Program.bytes("a\nc\nd"), 1)
                .get(0);
        out.show(
                "hunk",
                () -> Program.all(
                        hunk,
                        hunk.oldLength(),
                        hunk.newLength(),
                        hunk.equals(new Hunk(hunk.oldStart(), hunk.newStart(), hunk.lines()))));
    }
}
