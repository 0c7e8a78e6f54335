package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.pattern.Metavariable.charAt;
import static dev.greph.internal.code.pattern.Metavariable.isWordPart;

import dev.greph.code.Dialect;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A metavariable in the text of a pattern, and the code that may stand in for it while the pattern is parsed.
 *
 * @param dollars 1 for a named node, 2 for any node and 3 for a list
 * @param end past the semicolon, for a list that is written as a statement
 * @param fillings the likeliest first. The empty one takes a list out, and it is put back among the parsed nodes.
 * @param hasSeveralForms whether each filling that parses gives a reading of its own, as in the header of a loop
 */
record Placeholder(String name, int dollars, int start, int end, List<String> fillings, boolean hasSeveralForms) {
    static final int MAX_FILLINGS = 40;

    private static final List<String> ELEMENTS = List.of("x x", "x: x", "x=x", "X", "\"x\"", "\"x\": 1", "{}");
    private static final List<String> OTHERS =
            List.of("x;", "{}", "X", "\"x\"", "1", "()", "(x)", "x: x;", "x x;", "x x", "+");

    boolean isList() {
        return dollars == 3;
    }

    /** Whether only brackets and separators stand beside it in its pattern or template. */
    boolean isWholeArgumentIn(byte[] text) {
        int before = Trial.trimBlanks(text, 0, start);
        int after = Trial.skipBlanks(text, end, text.length);
        return before > 0
                && after < text.length
                && "([{,;".indexOf(text[before - 1]) >= 0
                && ")]},;".indexOf(text[after]) >= 0;
    }

    /** Returns the placeholders of a pattern. What is glued to a name, as in {@code get$X}, is part of that name. */
    static List<Placeholder> allIn(byte[] pattern, SourceLanguage language) {
        return allIn(pattern, LanguageFacts.of(language), new BitSet());
    }

    /** Leaves out what starts at some offsets, where a backslash has been removed. */
    static List<Placeholder> allIn(byte[] pattern, LanguageFacts facts, BitSet escaped) {
        // Each byte becomes one char, so that offsets stay the same.
        String text = new String(pattern, StandardCharsets.ISO_8859_1);
        List<Placeholder> found = new ArrayList<>();
        Deque<Character> brackets = new ArrayDeque<>();
        int at = 0;
        for (Metavariable variable : Metavariable.allIn(text, "$", Dialect.GREPH)) {
            for (; at < variable.start(); at++) {
                if ("([{".indexOf(text.charAt(at)) >= 0) {
                    brackets.push(text.charAt(at));
                } else if (")]}".indexOf(text.charAt(at)) >= 0) {
                    brackets.poll();
                }
            }
            if (!variable.isEscaped()
                    && !escaped.get(at)
                    && !facts.all(TextFact.PLAIN_VARIABLES).contains(variable.name())
                    && !variable.isPartOfWordIn(text)) {
                boolean inBlock = brackets.isEmpty() || brackets.peek() == '{';
                found.add(at(text, at, variable.dollars(), variable.end(), inBlock, facts));
            }
        }
        return found;
    }

    private static Placeholder at(String text, int start, int dollars, int end, boolean inBlock, LanguageFacts facts) {
        String before = text.substring(0, start).stripTrailing();
        String after = text.substring(end).stripLeading();
        char previous = charAt(before, before.length() - 1);
        char next = charAt(after, 0);
        String previousWord = lastWord(before);
        boolean startsLine = text.substring(before.length(), start).contains("\n");
        boolean startsStatement = inBlock && previous != ',' && (startsLine || "\0{};".indexOf(previous) >= 0);
        // A list after a label stands for further cases too. One that captures can only take that case's statements.
        startsStatement |= inBlock
                && previous == ':'
                && dollars == 3
                && end == start + dollars
                && before.matches("(?s).*\\b(case\\b[^{};]+|default\\s*):");
        boolean isElement = "([{<|,".indexOf(previous) >= 0 && ")]}>|,".indexOf(next) >= 0;
        boolean isWholeList = isElement && "([{".indexOf(previous) >= 0 && next != ',';

        boolean isBeforeBreak = after.startsWith("//")
                || text.substring(end, text.length() - after.length()).contains("\n");
        boolean endsLine = isBeforeBreak
                && (isWordPart(next) || "$}@".indexOf(next) >= 0 || after.startsWith("//") || after.startsWith("/*"));

        String keyword =
                isWholeList ? lastWord(before.substring(0, before.length() - 1).stripTrailing()) : "";
        String modifier = modifierIn(facts);
        List<String> fillings = new ArrayList<>();
        int spanEnd = end;
        // Without the list, "$$$ + a" would still parse, as a statement that starts with a sign.
        boolean isOperand = !isBeforeBreak && "+-&".indexOf(next) >= 0 && charAt(after, 1) == ' ';
        if (dollars == 3 && startsStatement && !isWholeList && !isOperand && ",=:".indexOf(next) < 0) {
            spanEnd = next == ';' ? text.length() - after.length() + 1 : end;
            boolean isAtEdge = previous == 0 || text.substring(spanEnd).isBlank();
            if (previous == 0 && isWordPart(next) && !isBeforeBreak) {
                // At the start of a declaration's line, a list stands for modifiers.
                fillings.add(modifier);
            }
            if (facts.has(Trait.FLAT_BLOCKS)) {
                fillings.add(isAtEdge ? "x;" : "");
            } else if (next == ';') {
                fillings.add("x;");
            }
        } else if (dollars == 3 && isWholeList && !keyword.equals("if") && !keyword.equals("while")) {
            fillings.add("");
        }
        if (dollars < 3
                && startsStatement
                && previous != 0
                && ("=+-*?:.([&|<>".indexOf(previous) < 0
                        || before.substring(before.lastIndexOf('\n') + 1).contains("//"))
                && endsLine
                && facts.has(Trait.FLAT_BLOCKS)) {
            // A name alone on its line would run on into the next statement.
            fillings.add("x;");
        }
        if (!facts.all(TextFact.BEFORE_PLAIN_NAMES).contains(previousWord)) {
            fillings.addAll(facts.all(TextFact.PLACEHOLDER));
        }
        fillings.add("x");
        if (dollars == 3) {
            fillings.add("");
        } else if (next == ';') {
            // Some languages take only a call or an assignment as a statement.
            fillings.add("x()");
        }
        List<String> forms = isWholeList && before.equals("{")
                // Braces around one hole may be an initialiser, a set, a block or an object.
                ? dollars < 3 ? List.of("x;", "x: x") : List.of("x")
                : dollars < 3 && keyword.isEmpty() ? formsOfNode(text, start, end, isWholeList) : formsAfter(keyword);
        if (dollars < 3 && !isBeforeBreak && (isWordPart(next) || next == '$') && forms.isEmpty()) {
            // Before a word on the same line, a modifier is likelier than a statement.
            fillings.add(modifier);
        }
        boolean hasSeveralForms = !forms.isEmpty();
        fillings.addAll(hasSeveralForms ? forms : isElement && previous != '{' ? ELEMENTS : List.of());
        if (!hasSeveralForms) {
            fillings.addAll(OTHERS);
            fillings.add(modifier);
            fillings.addAll(facts.all(TextFact.FILLINGS));
            fillings.addAll(ELEMENTS);
        }

        String name = text.substring(start + dollars, end);
        return new Placeholder(
                name.startsWith("_") ? "" : name.intern(),
                dollars,
                start,
                spanEnd,
                List.copyOf(new LinkedHashSet<>(fillings)),
                hasSeveralForms);
    }

    /** Returns what a metavariable for one node may be besides a name, where that gives the pattern another reading. */
    private static List<String> formsOfNode(String text, int start, int end, boolean isWholeList) {
        String before = text.substring(0, start);
        String after = text.substring(end);
        if (after.isBlank() && before.stripTrailing().endsWith(")")) {
            // After a signature, a last hole may be the result or the body.
            // Right after a call, it may be more arguments.
            return before.endsWith(")") ? List.of("{}", "()") : List.of("{}");
        } else if (after.isBlank() && before.matches("(?s).*[\\w)]<.*[^ =-]>")) {
            // Right after type arguments, it may be the arguments of the call, and not the operand of a comparison.
            return List.of("()");
        } else if (isWholeList && after.matches("(?s)\\s*\\)[-&*(].*")) {
            // This may be an operation or a call, or a cast of what follows.
            return List.of("int");
        }
        // With a name before it, the star may be read as that of a pointer.
        return after.matches("(?s) \\s*\\* .*") ? List.of("1") : List.of();
    }

    /** Returns what may stand in the parentheses after a keyword, besides an expression. */
    private static List<String> formsAfter(String keyword) {
        return switch (keyword) {
            case "for" -> List.of(";;", "x x: x", "x of x", "x in x", "x <- x");
            case "foreach" -> List.of("x x in x", "$x as $x");
            case "sizeof" -> List.of("int");
            default -> List.of();
        };
    }

    static String modifierIn(LanguageFacts facts) {
        return facts.all(TextFact.MODIFIER_FILLING).isEmpty() ? "static" : facts.get(TextFact.MODIFIER_FILLING);
    }

    private static String lastWord(String text) {
        int start = text.length();
        while (isWordPart(charAt(text, start - 1))) {
            start--;
        }
        return text.substring(start);
    }
}
