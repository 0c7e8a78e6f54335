package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Puts each operator of a language in the place of each operand of every tighter one, with its specification as judge. */
@Tag("slow")
class OperatorPairsTest {
    private record Operator(String form, int level, String grouping) {}

    static List<String> languages() throws IOException {
        try (InputStream in = OperatorPairsTest.class.getResourceAsStream("/rewrite/operators.txt")) {
            return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("(?m)^#.*\n", "")
                    .split("\n\n"));
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("languages")
    void aLooserOperandGetsParentheses(String table) {
        List<String[]> rows = table.lines().map(line -> line.split(" ¦ ", -1)).toList();
        String[] head = rows.get(0);
        List<Operator> operators = new ArrayList<>();
        for (int level = 1; level < rows.size(); level++) {
            for (int i = 1; i < rows.get(level).length; i++) {
                operators.add(new Operator(rows.get(level)[i], level, rows.get(level)[0]));
            }
        }
        for (Operator outer : operators) {
            if (outer.form.startsWith("_")) {
                check(head, "§" + outer.form.substring(1), looserThan(outer, "left", operators));
            }
            if (outer.form.endsWith("_")) {
                // Some languages let any prefix operator follow another operator.
                List<String> forms = looserThan(outer, "right", operators);
                forms.removeIf(form -> !form.startsWith("_"));
                check(head, outer.form.replaceFirst("_$", "§"), forms);
            }
        }
    }

    private static List<String> looserThan(Operator outer, String side, List<Operator> operators) {
        return operators.stream()
                .filter(inner ->
                        inner.level < outer.level || (inner.level == outer.level && !outer.grouping.equals(side)))
                .map(Operator::form)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static void check(String[] head, String place, List<String> forms) {
        if (forms.isEmpty()) {
            return;
        }
        String statements = forms.stream()
                .map(form -> head[2].replace(
                        "_", place.replace("§", "id(" + form + ")").replace("_", head[4])))
                .collect(Collectors.joining("\n"));
        String source = head[1] + "\n" + statements + "\n" + head[3] + "\n";

        FileChange change = Rewrites.plan(Language.named(head[0]).orElseThrow(), "id($A)", "$A", source);

        // A skipped edit keeps its call, and with it its parentheses.
        assertEquals(source.replace("id(", "("), Rewrites.result(change).replace("id(", "("), head[0]);
    }
}
