package dev.greph.internal.code.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.OperatorTable.Operator;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes random expressions with few parentheses, and expects the nodes that each language's specification gives them. */
class OperatorGroupingTest {
    private static final int EXPRESSIONS = Integer.getInteger("expressions", 400);

    /** By language: a regex for text that the table's ranks do not decide, or whose tokens the grammar misreads. */
    private static final Map<String, String> UNDECIDED = Map.of(
            "cpp", "\\* delete|: a =",
            "rust", "a \\+?= ",
            "ruby", "(not|defined\\?) \\(",
            "javascript", "\\?\\?.*\\|\\|",
            "typescript", "\\?\\?.*\\|\\||T [&|]",
            "swift", "![?!]");

    /** Some text, its loosest operator, and the range of each operation in it. */
    private record Expression(String text, int level, List<int[]> operations) {}

    @ParameterizedTest
    @MethodSource("dev.greph.internal.code.tree.OperatorTable#all")
    void eachOperationIsANode(OperatorTable table) {
        String[] head = table.head();
        List<Operator> operators = table.operators();
        var random = new Random(Long.getLong("seed", 26));
        Pattern undecided = Pattern.compile(UNDECIDED.getOrDefault(head[0], "^$"));
        List<String> wrong = new ArrayList<>();
        int parsed = 0;
        for (int i = 0; i < EXPRESSIONS; i++) {
            Expression expression = expression(operators, head[4], 2 + random.nextInt(3), random);
            String before = head[1] + "\n" + head[2].substring(0, head[2].indexOf('_'));
            String source = head[1] + "\n" + head[2].replace("_", expression.text) + "\n" + head[3] + "\n";
            FlatTree tree = new ParsedSource(
                            new SourceText("", source.getBytes(StandardCharsets.UTF_8)),
                            Language.named(head[0]).orElseThrow(),
                            true)
                    .tree();
            if (!tree.hasErrors(0) && !undecided.matcher(expression.text).find()) {
                parsed++;
                for (int[] range : expression.operations) {
                    int node = tree.nodeAt(before.length() + range[0], before.length() + range[1]);
                    if (tree.end(node) - tree.start(node) != range[1] - range[0]) {
                        wrong.add(expression.text);
                        break;
                    }
                }
            }
        }
        wrong.sort(Comparator.comparingInt(String::length));
        assertEquals(List.of(), wrong, head[0]);
        assertTrue(parsed > EXPRESSIONS / 2, head[0]);
    }

    private static Expression expression(List<Operator> operators, String name, int size, Random random) {
        if (size == 0) {
            return new Expression(name, Integer.MAX_VALUE, List.of());
        }
        Operator operator = operators.get(random.nextInt(operators.size()));
        String[] parts = operator.form().split("_", -1);
        var text = new StringBuilder(parts[0]);
        List<int[]> operations = new ArrayList<>();
        int leftSize = parts.length == 3 ? random.nextInt(size) : size - 1;
        for (int i = 1; i < parts.length; i++) {
            Expression operand = expression(operators, name, i == 1 ? leftSize : size - 1 - leftSize, random);
            String side = text.isEmpty() ? "left" : "right";
            boolean isLooser = operand.level < operator.level()
                    || (operand.level == operator.level()
                            && !operator.grouping().equals(side));
            text.append(isLooser ? "(" : "");
            int shift = text.length();
            operand.operations.forEach(range -> operations.add(new int[] {range[0] + shift, range[1] + shift}));
            text.append(operand.text).append(isLooser ? ")" : "").append(parts[i]);
        }
        operations.add(new int[] {0, text.length()});
        return new Expression(text.toString(), operator.level(), operations);
    }
}
