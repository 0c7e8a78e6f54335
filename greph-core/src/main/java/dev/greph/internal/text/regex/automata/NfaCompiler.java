package dev.greph.internal.text.regex.automata;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a regex tree into NFA instructions. It works backwards, so that each instruction's successor is known when
 * it is emitted.
 */
final class NfaCompiler {
    /** Limits the depth of recursion. Alternatives rarely share a longer prefix than this. */
    private static final int MAX_SHARED_PREFIX = 64;

    byte[] operations = new byte[16];
    int[] next = new int[16];
    int[] arguments = new int[16];
    int size;
    final Map<CharSet, Integer> sets = new LinkedHashMap<>();
    final List<RegexNode.Assertion> assertions = new ArrayList<>();

    private final boolean inBytes;
    private final boolean reversed;
    private final Map<CharSet, RegexNode> spellings = new HashMap<>();

    NfaCompiler(boolean inBytes, boolean reversed) {
        this.inBytes = inBytes;
        this.reversed = reversed;
    }

    int emit(byte operation, int then, int argument) {
        if (size == operations.length) {
            operations = Arrays.copyOf(operations, 2 * size);
            next = Arrays.copyOf(next, 2 * size);
            arguments = Arrays.copyOf(arguments, 2 * size);
        }
        operations[size] = operation;
        next[size] = then;
        arguments[size] = argument;
        return size++;
    }

    /** Returns the entry of code that matches a node and goes on to {@code then}. */
    int compile(RegexNode node, int then) {
        CharSet set = singleSymbol(node);
        if (set != null) {
            return emitSet(set, then);
        } else if (node instanceof RegexNode.Chars chars) {
            return compile(spellings.computeIfAbsent(chars.set(), Utf8Spelling::of), then);
        } else if (node instanceof RegexNode.Assertion assertion) {
            assertions.add(assertion);
            return emit(Program.LOOK, then, assertions.size() - 1);
        } else if (node instanceof RegexNode.Concat) {
            return sequence(node.children(), 0, then);
        } else if (node instanceof RegexNode.Repeat repeat) {
            return repeat(repeat, then);
        } else if (node instanceof RegexNode.Group group) {
            if (reversed) {
                return compile(group.body(), then);
            }
            int close = emit(Program.SAVE, then, 2 * group.index() + 1);
            return emit(Program.SAVE, compile(group.body(), close), 2 * group.index());
        }
        List<List<RegexNode>> branches = new ArrayList<>();
        for (RegexNode branch : ((RegexNode.Alternate) node).children()) {
            branches.add(branch instanceof RegexNode.Concat ? branch.children() : List.of(branch));
        }
        return alternatives(branches, 0, then);
    }

    private @Nullable CharSet singleSymbol(RegexNode node) {
        if (node instanceof RegexNode.Chars chars) {
            return !inBytes || chars.set().isAscii() ? chars.set() : null;
        }
        return node instanceof RegexNode.Bytes bytes ? bytes.set() : null;
    }

    private int emitSet(CharSet set, int then) {
        Integer known = sets.putIfAbsent(set, sets.size());
        return emit(Program.SET, then, known == null ? sets.size() - 1 : known);
    }

    private RegexNode item(List<RegexNode> items, int index) {
        return items.get(reversed ? items.size() - 1 - index : index);
    }

    private int sequence(List<RegexNode> items, int skipped, int then) {
        int entry = then;
        for (int i = items.size() - 1; i >= skipped; i--) {
            entry = compile(item(items, i), entry);
        }
        return entry;
    }

    /**
     * Shares the first symbols of branches, which turns a list of words into a trie. Branches that start with disjoint
     * sets never compete, so regrouping a run of those keeps every priority.
     */
    private int alternatives(List<List<RegexNode>> branches, int skipped, int then) {
        List<Integer> entries = new ArrayList<>();
        Map<CharSet, List<List<RegexNode>>> run = new LinkedHashMap<>();
        CharSet taken = CharSet.NONE;
        boolean shares = branches.size() > 1 && skipped < MAX_SHARED_PREFIX;
        for (List<RegexNode> branch : branches) {
            CharSet first = shares && skipped < branch.size() ? singleSymbol(item(branch, skipped)) : null;
            List<List<RegexNode>> group = first == null ? null : run.get(first);
            if (group == null && (first == null || !taken.intersect(first).isEmpty())) {
                endRun(run, skipped, then, entries);
                taken = CharSet.NONE;
            }
            if (first == null) {
                entries.add(sequence(branch, skipped, then));
            } else if (group == null) {
                run.put(first, new ArrayList<>(List.of(branch)));
                taken = taken.union(first);
            } else {
                group.add(branch);
            }
        }
        endRun(run, skipped, then, entries);
        int entry = entries.get(entries.size() - 1);
        for (int i = entries.size() - 2; i >= 0; i--) {
            entry = emit(Program.SPLIT, entries.get(i), entry);
        }
        return entry;
    }

    private void endRun(Map<CharSet, List<List<RegexNode>>> run, int skipped, int then, List<Integer> entries) {
        for (Map.Entry<CharSet, List<List<RegexNode>>> group : run.entrySet()) {
            entries.add(emitSet(group.getKey(), alternatives(group.getValue(), skipped + 1, then)));
        }
        run.clear();
    }

    private int repeat(RegexNode.Repeat repeat, int then) {
        int entry = then;
        int required = repeat.min();
        if (repeat.max() == RegexNode.UNBOUNDED) {
            int loop = emit(Program.SPLIT, 0, 0);
            int body = compile(repeat.body(), loop);
            next[loop] = repeat.greedy() ? body : then;
            arguments[loop] = repeat.greedy() ? then : body;
            if (required > 0) {
                entry = body;
                required--;
            } else {
                // If x can be empty, x* is compiled as (x+)?, which gives the same priorities as a backtracking engine.
                entry = RegexNodes.canBeEmpty(repeat.body()) ? optional(repeat, body, then) : loop;
            }
        } else {
            for (int i = required; i < repeat.max(); i++) {
                entry = optional(repeat, compile(repeat.body(), entry), then);
            }
        }
        for (int i = 0; i < required; i++) {
            entry = compile(repeat.body(), entry);
        }
        return entry;
    }

    private int optional(RegexNode.Repeat repeat, int body, int then) {
        return repeat.greedy() ? emit(Program.SPLIT, body, then) : emit(Program.SPLIT, then, body);
    }
}
