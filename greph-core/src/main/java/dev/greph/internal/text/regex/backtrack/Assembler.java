package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers instructions, and the tables that their operands point into. */
final class Assembler {
    final List<CharClass> classes = new ArrayList<>();
    final List<Object> constants = new ArrayList<>();

    private final Map<CharSet, Integer> characterClasses = new HashMap<>();
    private final Map<CharSet, Integer> byteClasses = new HashMap<>();
    private final Map<BitSet, Integer> guards = new HashMap<>();
    private int[] code = new int[64];
    private int size;

    /** Returns where the next instruction will stand. */
    int here() {
        return size;
    }

    /** Adds an instruction, and returns the index of its last operand. */
    int emit(int... instruction) {
        if (size + instruction.length > code.length) {
            code = Arrays.copyOf(code, 2 * code.length);
        }
        System.arraycopy(instruction, 0, code, size, instruction.length);
        size += instruction.length;
        return size - 1;
    }

    /** Patches the jump operand at an index to point at the next instruction. */
    void land(int operand) {
        code[operand] = size;
    }

    void landAll(List<Integer> operands) {
        for (int operand : operands) {
            land(operand);
        }
    }

    /**
     * Adds a split between a target and an alternative, and returns the index of the alternative's operand, to be
     * patched later.
     */
    int split(int target, BitSet atTarget, BitSet atOther, boolean prefersTarget) {
        int start = size;
        if (prefersTarget) {
            emit(Op.SPLIT, target, Op.NOWHERE, guard(atTarget), guard(atOther));
        } else {
            emit(Op.SPLIT, Op.NOWHERE, target, guard(atOther), guard(atTarget));
        }
        return start + (prefersTarget ? 2 : 1);
    }

    /** Adds a choice whose target is the instruction after it. */
    int split(BitSet atNext, BitSet atOther, boolean prefersNext) {
        return split(size + Op.SPLIT_LENGTH, atNext, atOther, prefersNext);
    }

    int classOf(RegexNode node) {
        return classIndex(CharClass.setOf(node), node instanceof RegexNode.Bytes);
    }

    CharClass charClass(CharSet set, boolean ofBytes) {
        return classes.get(classIndex(set, ofBytes));
    }

    private int classIndex(CharSet set, boolean ofBytes) {
        Integer known = (ofBytes ? byteClasses : characterClasses).putIfAbsent(set, classes.size());
        if (known != null) {
            return known;
        }
        classes.add(new CharClass(set, ofBytes));
        return classes.size() - 1;
    }

    int constant(Object value) {
        constants.add(value);
        return constants.size() - 1;
    }

    int guard(BitSet symbols) {
        int offset = guards.size() * NextBytes.SYMBOLS;
        Integer known = guards.putIfAbsent(symbols, offset);
        return known == null ? offset : known;
    }

    int[] code() {
        return Arrays.copyOf(code, size);
    }

    boolean[] guardTable() {
        var table = new boolean[guards.size() * NextBytes.SYMBOLS];
        for (Map.Entry<BitSet, Integer> guard : guards.entrySet()) {
            NextBytes.spread(guard.getKey(), table, guard.getValue());
        }
        return table;
    }

    static int[] toArray(List<Integer> numbers) {
        var array = new int[numbers.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = numbers.get(i);
        }
        return array;
    }
}
