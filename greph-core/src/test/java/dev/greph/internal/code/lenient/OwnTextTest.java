package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.code.tree.Role;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of a node, with some of its children turned into holes, is a pattern that finds the node. */
public class OwnTextTest {
    private static final int MAX_BYTES = 4000;

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "JAVASCRIPT", "TYPESCRIPT", "PYTHON", "GO", "RUST", "C"})
    @Tag("slow")
    void findsRandomNodesOfTheSamples(Language language) throws IOException {
        assertEquals(List.of(), misses(language, Path.of("src/test/resources/patterns/samples"), 26, 120));
    }

    /** Takes a language, a directory of real code, a seed and a number of nodes, and prints the patterns that miss. */
    public static void main(String[] arguments) throws IOException {
        List<String> misses = misses(
                Language.named(arguments[0]).orElseThrow(),
                Path.of(arguments[1]),
                Long.parseLong(arguments[2]),
                Integer.parseInt(arguments[3]));
        misses.forEach(System.out::println);
        System.out.println(misses.size() + " of " + arguments[3] + " missed");
    }

    private static List<String> misses(Language language, Path directory, long seed, int count) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(directory)) {
            files = all.filter(file -> Language.ofFile(file.toString().replaceFirst("\\.txt$", ""))
                                            .orElse(null)
                                    == language
                            && file.toFile().isFile()
                            && file.toFile().length() < 40_000)
                    .sorted()
                    .toList();
        }
        var random = new Random(seed);
        List<String> misses = new ArrayList<>();
        for (int tried = 0; tried < count; ) {
            var source = new ParsedSource(
                    new SourceText("", Files.readAllBytes(files.get(random.nextInt(files.size())))), language, true);
            FlatTree tree = source.tree();
            for (int draw = 0; draw < 40 && tried < count; draw++) {
                int node = random.nextInt(tree.size());
                String pattern = isFair(tree, node) ? withHoles(tree, node, random) : null;
                if (pattern != null && !declaresLikeAnExpression(source, node, pattern)) {
                    tried++;
                    if (!finds(pattern, source, node)) {
                        misses.add(tree.kindName(node) + ": " + pattern.replaceAll("\\s*\\n\\s*", "⏎"));
                    }
                }
            }
        }
        return misses;
    }

    /** Whether a node is sound code of more than one token, and has no dollar sign, which a pattern would have to escape. */
    private static boolean isFair(FlatTree tree, int node) {
        if (node == 0
                || !tree.isNamed(node)
                || tree.firstChild(Leniency.innermostOf(tree, node)) == NONE
                || tree.end(node) - tree.start(node) > MAX_BYTES
                || tree.span(node).text().contains("$")
                || tree.grammar.facts.literalAround(tree, tree.parent(node)) != NONE) {
            return false;
        }
        for (int around = node; around != NONE; around = tree.parent(around)) {
            if (tree.kind(around) == Grammar.ERROR || tree.grammar.is(Role.TOKENS, tree.kind(around))) {
                return false;
            }
        }
        return isSound(tree, node);
    }

    private static String withHoles(FlatTree tree, int node, Random random) {
        int parent = Leniency.innermostOf(tree, node);
        var pattern = new StringBuilder();
        int copied = tree.start(node);
        for (int child = parent + 1; child != NONE; child = tree.nextSibling(child)) {
            if (tree.isNamed(child) && !tree.isExtra(child) && random.nextInt(3) == 0) {
                String before = pattern + tree.source.text(copied, tree.start(child));
                int end = Trial.trimBlanks(tree.source.bytes(), tree.start(child), tree.end(child));
                String after = tree.source.text(end, tree.end(node));
                boolean touchesName = endsWithWord(tree.start(child) == copied ? before.stripTrailing() : before);
                if (mayBeHole(tree, parent, before, after)
                        && !(touchesName && blankChangesMeaning(tree, child, after))) {
                    pattern = new StringBuilder(before)
                            .append(endsWithWord(before) ? " $H" : "$H")
                            .append(child - node)
                            .append(after.matches("(?s)\\w.*") ? " " : "");
                    copied = end;
                }
            }
        }
        return pattern.append(tree.source.text(copied, tree.end(node))).toString();
    }

    /** Whether a child with some text before and after it can be written as a hole, and still mean the same. */
    private static boolean mayBeHole(FlatTree tree, int parent, String before, String after) {
        // A lone hole is no longer the node's text.
        return !(before + after).isBlank()
                // The quotes and the pieces of a string are text. Only its whole content can be a hole.
                && (!tree.grammar.facts.is(Role.STRING, tree, parent) || (before.equals("\"") && after.equals("\"")))
                // Whoever writes ($X) looks for redundant parentheses, and not for every call with one argument.
                && !((before + after).matches("\\(\\s*\\)") && !tree.grammar.facts.is(Role.PARENTHESES, tree, parent));
    }

    /**
     * A hole cannot touch a name, so a blank goes between them. But {@code List<T>} would become {@code List $X}, which
     * declares a variable, and the parameters of a macro would become its body.
     */
    private static boolean blankChangesMeaning(FlatTree tree, int child, String after) {
        return after.isBlank() || tree.kindName(child).equals("preproc_params");
    }

    /** An expression such as {@code free($P)} or {@code *$P} is never read as the declaration that is spelled like it, nor {@code $F (x)} as an operand of inline assembly. */
    private static boolean declaresLikeAnExpression(ParsedSource source, int node, String pattern) {
        if (!source.tree().kindName(node).matches("(function|pointer|array|parenthesized)_declarator|enum_constant")
                && !(pattern.startsWith("$") && source.tree().kindName(node).matches("gnu_asm_.*_operand"))) {
            return false;
        }
        String code = "void f() { x = " + pattern.replace("$", "") + "; }";
        FlatTree tree =
                new ParsedSource(new SourceText("", code.getBytes(StandardCharsets.UTF_8)), source.language).tree();
        return isSound(tree, 0);
    }

    private static boolean isSound(FlatTree tree, int node) {
        return IntStream.range(node, tree.after(node))
                .noneMatch(inner -> tree.kind(inner) == Grammar.ERROR || tree.isMissing(inner));
    }

    private static boolean endsWithWord(String text) {
        return Metavariable.isWordPart(Metavariable.charAt(text, text.length() - 1));
    }

    /** A match counts if it starts where the node does, and covers all of it but a last separator. */
    private static boolean finds(String pattern, ParsedSource source, int node) {
        FlatTree tree = source.tree();
        try {
            return RuleSet.of(CodePattern.of(pattern).withLanguage(source.language), ProjectConfig.NONE)
                    .scannerFor(source.language, Path.of(""))
                    .scan(source)
                    .stream()
                    .anyMatch(match -> match.span().start() == tree.start(node)
                            && match.span().end()
                                    >= tree.start(node)
                                            + tree.span(node)
                                                    .text()
                                                    .replaceAll("[;,\\s]+$", "")
                                                    .length());
        } catch (QueryException refusal) {
            return false;
        }
    }
}
