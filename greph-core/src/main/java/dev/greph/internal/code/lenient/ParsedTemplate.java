package dev.greph.internal.code.lenient;

import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.RoleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A template as a tree, in which places can be found for the parts of a match that its pattern left out. */
public final class ParsedTemplate {
    private final Grammar grammar;
    private final byte[] text;
    private final Leniency leniency;
    private final List<Shape> readings;

    public ParsedTemplate(Grammar grammar, String template) {
        this.grammar = grammar;
        text = OsStrings.encode(template);
        leniency = Leniency.of(grammar);
        readings = new Readings(grammar, Readings.asPattern(template)).shapes;
    }

    public boolean hasReading() {
        return !readings.isEmpty();
    }

    /** Returns the branches of a kind, from the first reading that has any. */
    List<Branch> branchesLike(int kind) {
        List<Branch> found = new ArrayList<>();
        for (int i = 0; i < readings.size() && found.isEmpty(); i++) {
            collect(readings.get(i), kind, found);
        }
        return found;
    }

    private void collect(Shape shape, int kind, List<Branch> found) {
        if (shape instanceof Branch branch) {
            if (!branch.isRun() && leniency.standsFor(branch.kind(), kind)) {
                found.add(branch);
            }
            branch.children().forEach(child -> collect(child, kind, found));
        }
    }

    /** Returns the places at which the template has {@code .$$$} in a chain of calls. */
    List<Shape.Chain> chains() {
        List<Shape.Chain> found = new ArrayList<>();
        readings.stream().limit(1).forEach(reading -> collectChains(reading, found));
        return found;
    }

    private static void collectChains(Shape shape, List<Shape.Chain> found) {
        if (shape instanceof Shape.Chain chain) {
            found.add(chain);
            collectChains(chain.head(), found);
        } else if (shape instanceof Branch branch) {
            branch.children().forEach(child -> collectChains(child, found));
        }
    }

    /** Returns the metavariables that stand beside an operator or a keyword, or alone. */
    List<Placeholder> operands(SourceLanguage language) {
        return Placeholder.allIn(text, language).stream()
                .filter(variable -> !variable.isList() && !variable.isWholeArgumentIn(text))
                .toList();
    }

    /** Whether some text is an operation that would lose an operand to the template if it stood in a metavariable's place. */
    boolean regroups(Placeholder operand, String code) {
        int start = operand.start();
        if (!hasShape(start, operand.end()) || !new ParsedTemplate(grammar, code).isOperation()) {
            return false;
        }
        var filled = new ParsedTemplate(grammar, text(0, start) + code + text(operand.end(), Integer.MAX_VALUE));
        return filled.hasReading() && !filled.hasShape(start, start + OsStrings.encode(code).length);
    }

    private boolean isOperation() {
        RoleSet operations = grammar.anyOf(Role.BINARY, Role.TERNARY, Role.PURE_OPERATION, Role.REGROUPED);
        return readings.stream()
                .map(ParsedTemplate::kindOf)
                .anyMatch(kind -> operations.covers(kind) && !grammar.is(Role.POSTFIX_OPERATION, kind));
    }

    private boolean hasShape(int start, int end) {
        return readings.stream().anyMatch(reading -> hasShape(reading, start, end));
    }

    private static boolean hasShape(Shape shape, int start, int end) {
        return (shape.place().start() == start && shape.place().end() == end)
                || (shape instanceof Branch branch
                        && branch.children().stream().anyMatch(child -> hasShape(child, start, end)));
    }

    boolean isRoot(Branch branch) {
        return readings.stream().anyMatch(reading -> reading.place().equals(branch.place()));
    }

    String textOf(Shape shape) {
        return text(shape.place().start(), shape.place().end());
    }

    /** Returns the template's text between two offsets, which count bytes. */
    public String text(int start, int end) {
        return OsStrings.decode(Arrays.copyOfRange(text, start, Math.min(end, text.length)));
    }

    /** Returns a line break, with the indentation that the template has at an offset. */
    String lineBreakAt(int offset) {
        String before = text(0, offset);
        String line = before.substring(before.lastIndexOf('\n') + 1);
        return "\n" + line.substring(0, line.length() - line.stripLeading().length());
    }

    /** Returns the kind of a shape, or 0 if it may have several. */
    static int kindOf(Shape shape) {
        return shape instanceof Branch branch ? branch.kind() : shape instanceof Shape.Token token ? token.kind() : 0;
    }
}
