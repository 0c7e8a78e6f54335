package dev.greph.internal.lang.rust;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.lenient.MacroArguments;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grafts;
import dev.greph.internal.code.tree.TreeParser;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Parses the arguments of the macros in a file: each as an expression, or all as statements if they are in braces. */
final class RustMacros {
    /** Each level of macros within macros is parsed once more than the one around it, so their depth has a limit. */
    private static final int MAX_DEPTH = 16;

    private static final byte[] EXPRESSION = "fn f(){f(".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] AFTER_EXPRESSION = "\n)}\n".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] STATEMENTS = "fn f(){".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] AFTER_STATEMENTS = "\n}\n".getBytes(StandardCharsets.US_ASCII);

    private final FlatTree tree;
    private final Grafts grafts;

    /** The tokens from one to another. */
    private record Argument(int first, int last, boolean isStatements) {}

    private RustMacros(FlatTree tree) {
        this.tree = tree;
        grafts = new Grafts(tree);
    }

    static Grafts parseArguments(FlatTree tree) {
        var macros = new RustMacros(tree);
        List<Argument> arguments = new ArrayList<>();
        for (int invocation : ImportSyntax.nodesOfKinds(tree, "macro_invocation")) {
            macros.addArguments(tree.lastChild(invocation), arguments);
        }
        try (var parser = new TreeParser()) {
            // One parse serves all. An error may spoil its neighbours there,
            // so those that fail get a second chance alone.
            List<Argument> failed = arguments.isEmpty() ? arguments : macros.graft(arguments, parser);
            for (Argument argument : arguments.size() > 1 ? failed : List.<Argument>of()) {
                macros.graft(List.of(argument), parser);
            }
        }
        return macros.grafts;
    }

    private void addArguments(int tokens, List<Argument> arguments) {
        int close = tokens == NONE ? NONE : tree.lastChild(tokens);
        if (close <= tokens + 2 || nestsTooDeeply(tokens)) {
            return;
        } else if (tree.is(close, "}")) {
            arguments.add(new Argument(tokens + 2, tree.previousSibling(close), true));
            return;
        }
        for (int first = tokens + 2; first != close; first = tree.nextSibling(first)) {
            int last = MacroArguments.endOf(tree, first);
            if (last != NONE && (last != first || tree.kind(first) == tree.kind(tokens))) {
                arguments.add(new Argument(first, last, false));
            }
            first = Math.max(first, last);
        }
    }

    private boolean nestsTooDeeply(int tokens) {
        Deque<Integer> ends = new ArrayDeque<>();
        for (int node = tokens + 1; node < tree.after(tokens) && ends.size() <= MAX_DEPTH; node++) {
            if (tree.kind(node) == tree.kind(tokens) && tree.is(node - 1, "!")) {
                while (!ends.isEmpty() && ends.peek() <= node) {
                    ends.pop();
                }
                ends.push(tree.after(node));
            }
        }
        return ends.size() > MAX_DEPTH;
    }

    /** Parses some arguments in one source, and returns those that have not come out as whole and sound nodes. */
    private List<Argument> graft(List<Argument> arguments, TreeParser parser) {
        var text = new ByteArrayOutputStream();
        List<Integer> starts = new ArrayList<>();
        for (Argument argument : arguments) {
            starts.add(text.size());
            text.writeBytes(argument.isStatements ? STATEMENTS : EXPRESSION);
            text.write(
                    tree.source.bytes(),
                    tree.start(argument.first),
                    tree.end(argument.last) - tree.start(argument.first));
            text.writeBytes(argument.isStatements ? AFTER_STATEMENTS : AFTER_EXPRESSION);
        }
        FlatTree parsed =
                parser.parseCorrected(tree.grammar.withMacroArguments(), new SourceText("", text.toByteArray()));
        List<Argument> failed = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            int function = parsed.parent(parsed.innermostAt(0, starts.get(i)));
            int start = starts.get(i) + (argument.isStatements ? STATEMENTS : EXPRESSION).length;
            int opening = parsed.innermostAt(0, start - 1);
            int first = function > 0 && parsed.kindName(function).equals("function_item") && !parsed.hasErrors(function)
                    ? parsed.nextSibling(opening)
                    : NONE;
            int last = first == NONE ? NONE : parsed.previousSibling(parsed.lastChild(parsed.parent(opening)));
            if (first != NONE
                    && parsed.start(first) == start
                    && parsed.end(last) - start == tree.end(argument.last) - tree.start(argument.first)) {
                grafts.replace(argument.first, argument.last, parsed, first, last);
            } else {
                failed.add(argument);
            }
        }
        return failed;
    }
}
