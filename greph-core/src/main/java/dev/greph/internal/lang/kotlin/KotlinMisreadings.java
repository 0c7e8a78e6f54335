package dev.greph.internal.lang.kotlin;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Misreadings.Remedy;
import dev.greph.internal.code.tree.PatchedSource;
import java.util.Map;
import java.util.Set;

/** The code that Kotlin's grammar reads otherwise than the compiler does. Each method's comment shows such code. */
final class KotlinMisreadings {
    static final Map<String, Remedy> REMEDIES = Map.ofEntries(
            Map.entry("annotation", KotlinMisreadings::annotation),
            Map.entry("call_suffix", KotlinMisreadings::parenthesisOnNewLine),
            Map.entry("jump_expression", KotlinMisreadings::valueOfReturn),
            Map.entry("directly_assignable_expression", KotlinMisreadings::assignmentTarget),
            Map.entry("navigation_expression", KotlinMisreadings::assignmentTarget),
            Map.entry("indexing_expression", KotlinMisreadings::assignmentTarget),
            Map.entry("as_expression", KotlinMisreadings::qualifiedType),
            Map.entry("check_expression", KotlinMisreadings::qualifiedType),
            Map.entry("explicit_delegation", KotlinMisreadings::bodyAfterDelegate),
            Map.entry("'!is", KotlinMisreadings::negatedName),
            Map.entry("'!in", KotlinMisreadings::negatedName),
            Map.entry("'..", KotlinMisreadings::openEndedRange),
            Map.entry("'annotation", KotlinMisreadings::modifierAsName),
            Map.entry("'final", KotlinMisreadings::modifierAsName),
            Map.entry("'open", KotlinMisreadings::modifierAsName),
            Map.entry("'operator", KotlinMisreadings::modifierAsName),
            Map.entry("'actual", KotlinMisreadings::actualProperty),
            Map.entry("'fun", KotlinMisreadings::functionalInterface),
            Map.entry("class_declaration", KotlinMisreadings::constructorOnNewLine),
            Map.entry("class_body", KotlinMisreadings::bodyOnOneLine),
            Map.entry("'->", KotlinMisreadings::whenEntry));

    private static final Set<String> DECLARATION_WORDS = Set.of(
            ("fun val var class interface object typealias constructor public internal protected private expect actual"
                            + " abstract open final sealed enum annotation data value inner override lateinit const"
                            + " inline suspend operator infix tailrec external")
                    .split(" "));

    /** Stops a row of thousands of annotations from taking quadratic time. */
    private static final int MAX_ANNOTATIONS = 32;

    /** Does the same for a line with thousands of arrows or casts. */
    private static final int MAX_SCANNED_BYTES = 200;

    private KotlinMisreadings() {}

    /** In {@code @A("b") public fun f() {}} the grammar sees an annotated expression, with {@code fun} as an infix function. */
    private static void annotation(FlatTree tree, int node, PatchedSource text) {
        if (!tree.is(tree.parent(node), "prefix_expression")) {
            return;
        }
        int end = endOfAnnotation(tree, node, text);
        int next = nextCode(tree, end, text);
        if (text.wordAt(next).equals("return") && tree.is(tree.innermostAt(0, next), "simple_identifier")) {
            text.insert(end, " x;");
            return;
        }
        for (int i = 0; i < MAX_ANNOTATIONS && text.charAt(next) == '@'; i++) {
            next = nextCode(tree, endOfAnnotation(tree, tree.parent(tree.innermostAt(0, next)), text), text);
        }
        if (startsDeclaration(next, text)) {
            text.insert(tree.start(node), "public ");
        }
    }

    /** The arguments may have been read as an expression in parentheses. */
    private static int endOfAnnotation(FlatTree tree, int annotation, PatchedSource text) {
        int end = annotation == NONE ? tree.end(0) : tree.end(annotation);
        int arguments = text.charAt(end) == '(' ? tree.parent(tree.innermostAt(0, end)) : NONE;
        return arguments == NONE ? end : tree.end(arguments);
    }

    /** Most modifiers are also valid names, so another word must follow. */
    private static boolean startsDeclaration(int offset, PatchedSource text) {
        String word = text.wordAt(offset);
        int next = text.skipBlanks(offset + word.length());
        return DECLARATION_WORDS.contains(word)
                && (word.equals("fun") || !Set.of("", "as", "is", "in").contains(text.wordAt(next)));
    }

    private static int nextCode(FlatTree tree, int from, PatchedSource text) {
        int at = text.skipBlanks(from);
        while (text.charAt(at) == '/' && tree.grammar.isComment(tree.kind(tree.innermostAt(0, at)))) {
            at = text.skipBlanks(tree.end(tree.innermostAt(0, at)));
        }
        return at;
    }

    /** A statement such as {@code (a as B).c()} becomes the arguments of the line before it. */
    private static void parenthesisOnNewLine(FlatTree tree, int suffix, PatchedSource text) {
        if (text.charAt(tree.start(suffix)) == '('
                && text.startsLine(tree.start(suffix))
                && !isAfterConstructor(tree, suffix, text)) {
            text.insert(tree.start(suffix), ";");
        }
    }

    private static boolean isAfterConstructor(FlatTree tree, int suffix, PatchedSource text) {
        return tree.is(suffix - 1, "simple_identifier")
                && text.wordAt(tree.start(suffix - 1)).equals("constructor");
    }

    /**
     * The grammar's scanner ends the statement in {@code return emptyList()} when it looks for {@code else}, and does not end
     * it before a line that starts with a parenthesis.
     */
    private static void valueOfReturn(FlatTree tree, int jump, PatchedSource text) {
        if (!text.wordAt(tree.start(jump)).equals("return") || tree.firstChild(jump) == NONE) {
            return;
        }
        int value = tree.start(tree.lastChild(jump));
        int next = text.skipBlanks(tree.end(jump));
        if (text.charAt(value) == '(' && text.startsLine(value)) {
            text.insert(value, ";");
        } else if (!text.startsLine(next) && tree.is(tree.innermostAt(0, next), "simple_identifier")) {
            text.disguise(tree.innermostAt(0, next), "x");
        }
    }

    /** In {@code a.b.c = d} there is no node for {@code a.b}, and {@code a.b().c = d} is an error. */
    private static void assignmentTarget(FlatTree tree, int target, PatchedSource text) {
        int next = text.skipBlanks(tree.end(target));
        int equals = "+-*/%".indexOf(text.charAt(next)) >= 0 ? next + 1 : next;
        if (text.charAt(equals) != '=' || text.charAt(equals + 1) == '=' || tree.firstChild(target) == NONE) {
            return;
        }
        int receiverEnd = tree.previousSibling(tree.lastChild(target));
        while (receiverEnd != NONE && tree.isExtra(receiverEnd)) {
            receiverEnd = tree.previousSibling(receiverEnd);
        }
        boolean isSound = receiverEnd == target + 1 && tree.is(target, "directly_assignable_expression");
        int start = tree.start(target);
        if (receiverEnd != NONE && !isSound && !text.isChangedWithin(start, tree.end(target))) {
            // Parentheses at the start of a statement could be taken for the arguments of the one before it.
            text.enclose(start, tree.end(receiverEnd), "x[", "]");
        }
    }

    /** {@code a is B.C} becomes a member {@code C} of {@code a is B}. */
    private static void qualifiedType(FlatTree tree, int operation, PatchedSource text) {
        int end = tree.end(operation);
        if (text.charAt(end) != '.' || !tree.is(tree.lastChild(operation), "user_type")) {
            return;
        }
        for (int depth = 0;
                end - tree.end(operation) < MAX_SCANNED_BYTES && (depth > 0 || ".<".indexOf(text.charAt(end)) >= 0); ) {
            depth += text.charAt(end) == '<' ? 1 : text.charAt(end) == '>' ? -1 : 0;
            end += 1 + text.wordAt(end + 1).length();
        }
        if (text.charAt(end - 1) != 0) {
            text.enclose(tree.start(tree.lastChild(operation)), end, "(", ")");
        }
    }

    /** The body in {@code class A : B by c { ... }} becomes a lambda that is passed to {@code c}. */
    private static void bodyAfterDelegate(FlatTree tree, int delegation, PatchedSource text) {
        int call = tree.lastChild(delegation);
        if (tree.is(call, "call_expression") && text.charAt(tree.start(tree.lastChild(call))) == '{') {
            text.insert(tree.end(call + 1), ", X");
        }
    }

    /** {@code !isEmpty()} becomes the operator {@code !is} and a type. */
    private static void negatedName(FlatTree tree, int operator, PatchedSource text) {
        if (!text.wordAt(tree.end(operator)).isEmpty()) {
            text.insert(tree.start(operator) + 1, " ");
        }
    }

    /** The grammar does not know {@code a..<b}, which therefore becomes the call of an infix function. */
    private static void openEndedRange(FlatTree tree, int dots, PatchedSource text) {
        if (text.charAt(tree.end(dots)) == '<') {
            text.replace(tree.start(dots), tree.end(dots) + 1, " x ");
        }
    }

    /** A variable is taken for a modifier where it starts a statement, as in {@code open = true}. */
    private static void modifierAsName(FlatTree tree, int keyword, PatchedSource text) {
        if (".?=-[".indexOf(text.charAt(text.skipBlanks(tree.end(keyword)))) >= 0) {
            text.replace(tree.start(keyword), tree.end(keyword), "x");
        }
    }

    /** In {@code class A(actual val b: C)} the modifier is taken for the parameter's name. */
    private static void actualProperty(FlatTree tree, int keyword, PatchedSource text) {
        String next = text.wordAt(text.skipBlanks(tree.end(keyword)));
        if (tree.is(keyword - 1, "simple_identifier") && (next.equals("val") || next.equals("var"))) {
            text.disguise(keyword, "public");
        }
    }

    /** The grammar does not know {@code fun interface}. */
    private static void functionalInterface(FlatTree tree, int keyword, PatchedSource text) {
        if (text.wordAt(text.skipBlanks(tree.end(keyword))).equals("interface")) {
            text.disguise(keyword, "sealed");
        }
    }

    /** A class ends too early if {@code internal constructor(...)} is on the next line. */
    private static void constructorOnNewLine(FlatTree tree, int declaration, PatchedSource text) {
        int next = text.skipBlanks(tree.end(declaration));
        int at = text.charAt(next) == '@'
                ? text.skipBlanks(next + 1 + text.wordAt(next + 1).length())
                : next;
        while (!text.wordAt(at).equals("constructor") && DECLARATION_WORDS.contains(text.wordAt(at))) {
            at = text.skipBlanks(at + text.wordAt(at).length());
        }
        int last = tree.lastChild(declaration);
        if (text.wordAt(at).equals("constructor")
                && !tree.is(tree.parent(declaration), "class_body")
                && (tree.is(last, "type_identifier") || tree.is(last, "type_parameters"))) {
            text.replace(tree.end(declaration), next, " ");
        }
    }

    /** The last member in {@code class A { val b = c }} is an error unless a line break follows it. */
    private static void bodyOnOneLine(FlatTree tree, int body, PatchedSource text) {
        int brace = tree.lastChild(body);
        if (brace > body + 1 && tree.isError(tree.previousSibling(brace)) && !text.startsLine(tree.start(brace))) {
            text.insert(tree.start(brace), ";");
        }
    }

    /** An entry of a {@code when} that starts with {@code else} or {@code in} is taken to continue the entry before it. */
    private static void whenEntry(FlatTree tree, int arrow, PatchedSource text) {
        int before = tree.previousSibling(arrow);
        if (tree.isError(tree.parent(arrow)) || (before != NONE && tree.start(before) == tree.end(before))) {
            int start = tree.start(arrow);
            while (start > 0 && text.charAt(start - 1) != '\n' && tree.start(arrow) - start < MAX_SCANNED_BYTES) {
                start--;
            }
            start = text.skipBlanks(start);
            if (Set.of("else", "in").contains(text.wordAt(text.charAt(start) == '!' ? start + 1 : start))) {
                text.insert(start, ";");
            }
        }
    }
}
