package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.parser.NodeArrays;
import dev.greph.internal.code.parser.OwnParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The tests that every parser of our own must pass. A language's test extends this class, and keeps its samples in
 * {@code src/test/resources/parsers/LANGUAGE}, one on each line, with ⏎ for a line feed:
 *
 * <ul>
 *   <li>{@code accepted.txt}: sources that the parser must accept, which are also the seeds of the mutations;
 *   <li>{@code declined.txt}: sources that are wrong, or that tree-sitter reads in a way that we do not imitate;
 *   <li>{@code nested.txt}: sources such as {@code x = «(»a«)»;}, in which each «part» is repeated to make deep nesting.
 * </ul>
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class OwnParserContract {
    /** Both can be set with {@code -D}, for a longer search than the suite has time for. */
    protected static final long SEED = Long.getLong("mutation.seed", 15);

    protected static final int ROUNDS = Integer.getInteger("mutation.rounds", 1000);

    protected final Language language;
    protected final ParserComparison parsers;

    protected OwnParserContract(Language language) {
        this.language = language;
        parsers = new ParserComparison(language);
    }

    /** Returns the samples in one of the language's files. */
    protected List<String> samples(String file) throws IOException {
        return samples(language, file);
    }

    protected static List<String> samples(Language language, String file) throws IOException {
        Path path = Path.of("src/test/resources/parsers", language.name().toLowerCase(Locale.ROOT), file);
        return Files.readAllLines(path).stream()
                .map(line -> line.replace('⏎', '\n'))
                .toList();
    }

    List<String> accepted() throws IOException {
        return samples("accepted.txt");
    }

    List<String> declined() throws IOException {
        return samples("declined.txt");
    }

    List<String> nested() throws IOException {
        return samples("nested.txt");
    }

    @ParameterizedTest
    @MethodSource("accepted")
    void givesTreeSittersTreeHoweverTheFileWasSaved(String source) {
        assertTrue(parsers.assertSameIfAccepted(source.getBytes(UTF_8)));
        assertTrue(parsers.assertSameIfAccepted(
                ("\uFEFF" + source + "\n").replace("\n", "\r\n").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n "})
    void parsesABlankSource(String source) {
        assertTrue(parsers.assertSameIfAccepted(source.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @MethodSource("declined")
    void leavesDoubtfulCodeToTreeSitter(String source) {
        byte[] text = source.getBytes(UTF_8);
        assertNull(parsers.ours(text));
        try (var parser = new TreeParser()) {
            assertTrue(parser.parse(Grammar.of(language), SourceText.of(source), 0, text.length)
                    .isSameAs(parsers.theirs(text)));
        }
    }

    @ParameterizedTest
    @MethodSource("nested")
    void declinesDeepNestingWithinASmallStack(String template) throws Exception {
        assertTrue(parsers.assertSameIfAccepted(nest(template, 12)));
        var parse = new FutureTask<>(() -> parsers.ours(nest(template, 5000)));

        new Thread(null, parse, "small stack", 512 << 10).start();

        assertNull(parse.get());
    }

    private static byte[] nest(String template, int depth) {
        String[] parts = template.split("[«»]");
        for (int part = 1; part < parts.length; part += 2) {
            parts[part] = parts[part].repeat(depth);
        }
        return String.join("", parts).getBytes(UTF_8);
    }

    /** Mutates statements, takes their last byte away, and compares the patterns that the parser accepts. */
    protected void assertRecoversLikeTreeSitter(List<String> statements) throws IOException {
        var mutator = new SourceMutator(SEED);
        accepted().forEach(source -> mutator.learn(parsers.ours(source.getBytes(UTF_8))));
        Grammar grammar = Grammar.of(language);
        OwnParser parser = grammar.facts.definition.newParser();
        int compared = 0;
        for (int round = 0; round < 3 * ROUNDS; round++) {
            FlatTree statement =
                    parsers.ours(statements.get(round % statements.size()).getBytes(UTF_8));
            for (int step = round % 12; step > 0; step--) {
                FlatTree mutant = parsers.ours(mutator.mutate(statement));
                statement = mutant == null || mutant.source.bytes().length == 0 ? statement : mutant;
            }
            byte[] pattern = Arrays.copyOf(statement.source.bytes(), statement.source.bytes().length - 1);
            NodeArrays nodes = parser.parsePattern(pattern);
            if (nodes != null) {
                assertEquals(
                        innermost(parsers.theirs(pattern)),
                        innermost(new FlatTree(grammar, new SourceText("", pattern), nodes)),
                        new String(pattern, UTF_8));
                compared++;
            }
        }
        assertTrue(compared > ROUNDS / 2, "only " + compared + " patterns were compared");
    }

    /** Describes the innermost node that covers a whole tree, apart from an empty token that recovery put last. */
    private static List<String> innermost(FlatTree tree) {
        int last = tree.size() - 1;
        int end = last > 0 && tree.start(last) == tree.end(last) ? last : last + 1;
        int top = 0;
        while (top + 1 < end && tree.after(top + 1) >= end) {
            top++;
        }
        int first = top;
        return IntStream.range(first, end)
                .mapToObj(node -> tree.kindName(node) + " " + tree.start(node) + "-" + tree.end(node) + " in "
                        + (node == first ? 0 : tree.parent(node) - first))
                .toList();
    }

    @Test
    @Tag("slow")
    void whateverItAcceptsOfMutatedCodeIsTreeSitters() throws IOException {
        var mutator = new SourceMutator(SEED);
        List<FlatTree> seeds = accepted().stream()
                .map(source -> parsers.ours(source.getBytes(UTF_8)))
                .toList();
        seeds.forEach(mutator::learn);
        var random = new Random(SEED);
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            FlatTree tree = seeds.get(random.nextInt(seeds.size()));
            for (int step = 0; step < 20; step++) {
                byte[] mutant = mutator.mutate(tree);
                if (parsers.assertSameIfAccepted(mutant)) {
                    tree = parsers.ours(mutant);
                    compared++;
                }
            }
        }
        assertTrue(compared > 2 * ROUNDS, "only " + compared + " mutants were compared");
    }
}
