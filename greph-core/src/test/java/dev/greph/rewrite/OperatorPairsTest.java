package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import dev.greph.internal.code.tree.OperatorTable;
import dev.greph.internal.code.tree.OperatorTable.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Puts each operator of a language in the place of each operand of every tighter one, with its specification as judge. */
@Tag("slow")
class OperatorPairsTest {
    @ParameterizedTest
    @MethodSource("dev.greph.internal.code.tree.OperatorTable#all")
    void aLooserOperandGetsParentheses(OperatorTable table) {
        String[] head = table.head();
        List<Operator> operators = table.operators();
        for (Operator outer : operators) {
            if (outer.form().startsWith("_")) {
                check(head, "§" + outer.form().substring(1), looserThan(outer, "left", operators));
            }
            if (outer.form().endsWith("_")) {
                // Some languages let any prefix operator follow another operator.
                List<String> forms = looserThan(outer, "right", operators);
                forms.removeIf(form -> !form.startsWith("_"));
                check(head, outer.form().replaceFirst("_$", "§"), forms);
            }
        }
    }

    private static List<String> looserThan(Operator outer, String side, List<Operator> operators) {
        return operators.stream()
                .filter(inner -> inner.level() < outer.level()
                        || (inner.level() == outer.level() && !outer.grouping().equals(side)))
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
