package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.RegexNode;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The states that a POSIX search has been in. A state holds only what can still affect the outcome, so a second visit
 * finds nothing new, and skipping it makes the time polynomial in the length of the text.
 */
final class VisitedStates {
    /** Bounds the memory, to about 100 MB. Further states are not remembered. */
    private static final int MAX_STATES = 1 << 20;

    private final Bytecode program;
    private final byte[] text;
    private final Set<IntBuffer> states = new HashSet<>();

    /** Numbers each distinct captured text. A back-reference depends only on the text, not on where it was captured. */
    private final Map<ByteBuffer, Integer> captures = new HashMap<>();

    private final int[] state;

    /**
     * What matters at a place in the code.
     *
     * @param openGroups the groups around it, whose old captures will be replaced before anything can read them
     * @param groupStarts the registers with the starts of those that are referred to
     * @param loopStarts the registers with the starts of the loop bodies around it
     * @param earliest the first instruction that can be reached from it
     */
    record Place(BitSet openGroups, List<Integer> groupStarts, List<Integer> loopStarts, int earliest) {
        static Place of(List<BytecodeCompiler.Enclosure> enclosures, Groups groups, int instruction) {
            var openGroups = new BitSet();
            List<Integer> groupStarts = new ArrayList<>();
            List<Integer> loopStarts = new ArrayList<>();
            int earliest = instruction;
            for (BytecodeCompiler.Enclosure open : enclosures) {
                if (open.node() instanceof RegexNode.Group group && groups.isReferenced(group.index())) {
                    openGroups.set(group.index());
                    groupStarts.add(open.register());
                } else if (open.node() instanceof RegexNode.Repeat) {
                    loopStarts.add(open.register());
                    earliest = Math.min(earliest, open.start());
                }
            }
            return new Place(openGroups, groupStarts, loopStarts, earliest);
        }
    }

    VisitedStates(Bytecode program, byte[] text) {
        this.program = program;
        this.text = text;
        state = new int[program.registerCount];
    }

    /** Notes the state at a visit instruction, and returns whether it is new. */
    boolean add(int instruction, int position, int[] registers) {
        var place = (Place) program.constants[program.code[instruction + 1]];
        int length = 0;
        state[length++] = instruction;
        state[length++] = position;
        for (int register : place.groupStarts) {
            state[length++] = registers[register];
        }
        for (int register : place.loopStarts) {
            state[length++] = registers[register] == position ? 1 : 0;
        }
        for (int group = 1; group <= program.groupCount; group++) {
            if (program.lastReferences[group] > place.earliest && !place.openGroups.get(group)) {
                state[length++] = numberOf(registers[2 * group], registers[2 * group + 1]);
            }
        }
        return states.size() < MAX_STATES
                ? states.add(IntBuffer.wrap(Arrays.copyOf(state, length)))
                : !states.contains(IntBuffer.wrap(state, 0, length));
    }

    private int numberOf(int start, int end) {
        if (start < 0) {
            return -1;
        }
        ByteBuffer capture = ByteBuffer.wrap(text, start, end - start);
        int unused = captures.size();
        Integer known = states.size() < MAX_STATES ? captures.putIfAbsent(capture, unused) : captures.get(capture);
        return known == null ? unused : known;
    }
}
