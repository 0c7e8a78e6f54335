package dev.greph.internal.code.rule;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.Indentation;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.Replacement;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.rewrite.Edit;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Makes the text of a new metavariable from another one.
 *
 * @param byNameAlone whether the source {@code $A} also takes what {@code $$$A} has captured, and the reverse
 */
record Transform(String name, Template.Slot source, boolean byNameAlone, Operation operation) {
    @FunctionalInterface
    interface Operation {
        byte[] apply(byte[] text, Binding source, Bindings bindings);
    }

    void apply(Bindings bindings) {
        Binding bound = bindings.find(source.name(), source.isList());
        if (bound == null && byNameAlone) {
            bound = bindings.find(source.name(), !source.isList());
        }
        FlatTree tree = bindings.tree;
        if (bound != null && bound.text() != null) {
            bindings.bindText(name, operation.apply(bound.text(), bound, bindings));
        } else if (bound == null || bound.isEmpty()) {
            bindings.bindText(name, new byte[0]);
        } else {
            int start = tree.start(bound.first());
            byte[] result = operation.apply(
                    Arrays.copyOfRange(tree.source.bytes(), start, tree.end(bound.last())), bound, bindings);
            bindings.bindText(name, Indentation.shift(result, -Indentation.spacesBefore(tree.source.bytes(), start)));
        }
    }

    static Operation onText(UnaryOperator<String> change) {
        return (text, source, bindings) -> OsStrings.encode(change.apply(OsStrings.decode(text)));
    }

    /** Returns the {@code substring} operation. Indexes count code points, and a negative index counts from the end. */
    static Operation substring(int start, int end) {
        return onText(text -> {
            int[] all = text.codePoints().toArray();
            int from = start < 0 ? Math.max(0, all.length + start) : Math.min(start, all.length);
            int to = end < 0 ? Math.max(0, all.length + end) : Math.min(end, all.length);
            return from < to ? new String(all, from, to - from) : "";
        });
    }

    static Operation replace(CompiledQuery regex, Replacement replacement) {
        return (text, source, bindings) -> {
            TextMatcher matcher = bindings.matcherFor(regex);
            var out = new ByteArrayOutputStream();
            int copied = 0;
            for (int at = 0;
                    at <= text.length && matcher.find(text, 0, text.length, at);
                    at = Math.max(matcher.end(), matcher.start() + 1)) {
                boolean empty = matcher.start() == matcher.end();
                if (!empty
                        || !((at > 0 && matcher.start() == copied)
                                || Utf8.splits(text, 0, matcher.start(), text.length))) {
                    out.write(text, copied, matcher.start() - copied);
                    replacement.expand(matcher, text, out);
                    copied = matcher.end();
                }
            }
            out.write(text, copied, text.length - copied);
            return out.toByteArray();
        };
    }

    /** Fixes the outermost nodes that a rewriter matches. With a joiner, the text between them is dropped. */
    static Operation rewrite(List<Supplier<CompiledRule>> rewriters, @Nullable String joiner) {
        return (text, source, bindings) -> {
            FlatTree tree = bindings.tree;
            var out = new ByteArrayOutputStream();
            if (source.isEmpty()) {
                return out.toByteArray();
            }
            int copied = tree.start(source.first());
            boolean first = true;
            bindings.descend(1);
            for (int node = source.first(); node < tree.after(source.last()); node++) {
                Edit edit = tree.start(node) < copied ? null : firstEdit(rewriters, node, bindings);
                if (edit != null && edit.start() >= copied) {
                    out.writeBytes(
                            joiner == null
                                    ? Arrays.copyOfRange(tree.source.bytes(), copied, edit.start())
                                    : OsStrings.encode(first ? "" : joiner));
                    out.writeBytes(OsStrings.encode(edit.replacement()));
                    copied = edit.end();
                    first = false;
                }
            }
            bindings.descend(-1);
            out.write(tree.source.bytes(), copied, joiner == null ? Math.max(0, tree.end(source.last()) - copied) : 0);
            return out.toByteArray();
        };
    }

    private static @Nullable Edit firstEdit(List<Supplier<CompiledRule>> rewriters, int node, Bindings bindings) {
        for (Supplier<CompiledRule> rewriter : rewriters) {
            // A rewriter sees the rule's metavariables, but not those of a rewriter that has called it.
            Bindings own = bindings.forRewriter();
            if (rewriter.get().match(node, own) != FlatTree.NONE) {
                return rewriter.get().fixes.get(0).edit(node, own);
            }
        }
        return null;
    }
}
