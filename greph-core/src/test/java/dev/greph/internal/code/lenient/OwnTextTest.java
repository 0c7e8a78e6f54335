package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.code.tree.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The text of a node, with some of its children turned into holes, is a pattern that finds the node. */
public class OwnTextTest {
    private static final int MAX_BYTES = 400;

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "JAVASCRIPT", "TYPESCRIPT", "PYTHON", "GO", "RUST", "C"})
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
                    new SourceText("", Files.readAllBytes(files.get(random.nextInt(files.size())))), language);
            FlatTree tree = source.tree();
            for (int draw = 0; draw < 40 && tried < count; draw++) {
                int node = random.nextInt(tree.size());
                if (isFair(tree, node)) {
                    tried++;
                    String pattern = withHoles(tree, node, random);
                    if (!finds(pattern, source, node)) {
                        misses.add(tree.kindName(node) + ": " + pattern.replaceAll("\\s*\\n\\s*", "⏎"));
                    }
                }
            }
        }
        return misses;
    }

    /** Whether a node is sound code of a size that someone might type, and more than one token. */
    private static boolean isFair(FlatTree tree, int node) {
        if (node == 0
                || !tree.isNamed(node)
                || tree.firstChild(Leniency.innermostOf(tree, node)) == NONE
                || tree.end(node) - tree.start(node) > MAX_BYTES
                || tree.span(node).text().contains("$")
                || tree.grammar.facts.literalAround(tree, node) != NONE) {
            return false;
        }
        // A call or an expression is deliberately never read as the declarator that is spelled like it.
        if (tree.kindName(node)
                        .matches(
                                "(function|pointer|array|parenthesized)_declarator|enum_constant|preproc_params|interpolation")
                || tree.grammar.facts.is(Role.STRING, tree, Leniency.innermostOf(tree, node))) {
            return false;
        }
        for (int around = node; around != NONE; around = tree.parent(around)) {
            if (tree.kind(around) == Grammar.ERROR || tree.grammar.is(Role.TOKENS, tree.kind(around))) {
                return false;
            }
        }
        for (int inner = node; inner < tree.after(node); inner++) {
            if (tree.kind(inner) == Grammar.ERROR || tree.isMissing(inner)) {
                return false;
            }
        }
        return true;
    }

    /** A hole for the arguments in {@code f(x)} would give {@code f $A}, which reads as a declaration. */
    private static boolean isGluedList(FlatTree tree, int child) {
        int start = tree.start(child);
        return "(<[:".indexOf(tree.source.bytes()[start]) >= 0
                && start > 0
                && (Character.isLetterOrDigit(tree.source.bytes()[start - 1])
                        || "_>?)".indexOf(tree.source.bytes()[start - 1]) >= 0);
    }

    private static String withHoles(FlatTree tree, int node, Random random) {
        // With holes in it, a list of parameters reads as one of arguments, and that reading is preferred.
        boolean mayHaveHoles = !tree.kindName(node).matches("formal_parameters|parameter_list|type_parameter");
        int parent = Leniency.innermostOf(tree, node);
        var pattern = new StringBuilder();
        int copied = tree.start(node);
        for (int child = parent + 1; child != NONE; child = tree.nextSibling(child)) {
            String text = tree.span(child).text();
            if (tree.isNamed(child)
                    && !tree.isExtra(child)
                    && tree.end(child) - tree.start(child) < tree.end(node) - tree.start(node)
                    && !isGluedList(tree, child)
                    && random.nextInt(3) == 0
                    && mayHaveHoles) {
                pattern.append(tree.source.text(copied, tree.start(child)));
                pattern.append(pattern.toString().matches("(?s).*\\w") ? " " : "")
                        .append("$H")
                        .append(child - node);
                copied = tree.end(child) - (text.length() - text.stripTrailing().length());
                pattern.append(
                        copied < tree.end(node)
                                        && (Character.isLetter(tree.source.bytes()[copied])
                                                || tree.source.bytes()[copied] == '_')
                                ? " "
                                : "");
            }
        }
        return pattern.append(tree.source.text(copied, tree.end(node))).toString();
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
