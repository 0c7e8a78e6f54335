package dev.greph.internal.text.regex.backtrack;

import java.util.Arrays;

/**
 * A machine's registers, and its backtracking stack of choices to retry and changes to undo. A frame is three ints: a
 * head with the kind and an operand, and two values.
 */
final class Trail {
    /** The operand is a register, and the first value is what it held. */
    static final int UNDO = 0;

    /** Like {@link #UNDO}, for a register and the one after it. */
    static final int UNDO_PAIR = 1;

    /** The operand is the instruction to resume at, and the first value is the position. */
    static final int CHOICE = 2;

    /** The operand is the instruction that opened an atomic part, and the first value is the position. */
    static final int BARRIER = 3;

    /** The operand is the run's instruction, and the values are its present end and its least end. */
    static final int GREEDY_RUN = 4;

    /** The operand is the run's instruction, and the values are its present end and how many more it may take. */
    static final int LAZY_RUN = 5;

    /** The operand is the instruction to resume at, and the values are the start last tried and the latest start. */
    static final int STEP_BACK = 6;

    // In the frame of a verb, the operand is a mark, and the values are the position and the height to unwind to.
    static final int MARK = 7;
    static final int COMMIT = 8;
    static final int PRUNE = 9;
    static final int SKIP = 10;
    static final int SKIP_TO_MARK = 11;

    static final int FRAME = 3;
    static final int KIND_BITS = 4;
    static final int KIND_MASK = (1 << KIND_BITS) - 1;

    /** The most ints in a stack, which makes 192 MiB. */
    static final int MAX_SIZE = FRAME << 24;

    private static final int INITIAL_SIZE = FRAME << 6;
    private static final int MAX_KEPT_SIZE = FRAME << 16;

    final int[] registers;
    int[] frames = new int[INITIAL_SIZE];
    int height;

    Trail(int registerCount) {
        registers = new int[registerCount];
    }

    /** Forgets everything, and gives back the memory that an unusual search took. */
    void clear() {
        height = 0;
        Arrays.fill(registers, Op.NOWHERE);
        if (frames.length > MAX_KEPT_SIZE) {
            frames = new int[INITIAL_SIZE];
        }
    }

    void push(int kind, int operand, int first, int second) {
        int top = height;
        if (top == frames.length) {
            frames = grown(frames);
        }
        int[] stack = frames;
        stack[top] = operand << KIND_BITS | kind;
        stack[top + 1] = first;
        stack[top + 2] = second;
        height = top + FRAME;
    }

    static int[] grown(int[] stack) {
        if (stack.length >= MAX_SIZE) {
            throw new LimitReached();
        }
        return Arrays.copyOf(stack, 2 * stack.length);
    }

    void set(int register, int value) {
        push(UNDO, register, registers[register], 0);
        registers[register] = value;
    }

    void setPair(int register, int first, int second) {
        push(UNDO_PAIR, register, registers[register], registers[register + 1]);
        registers[register] = first;
        registers[register + 1] = second;
    }

    /** Drops the frames above a height, and undoes what they record. */
    void unwind(int target) {
        while (height > target) {
            height -= FRAME;
            int kind = frames[height] & KIND_MASK;
            int register = frames[height] >> KIND_BITS;
            if (kind <= UNDO_PAIR) {
                registers[register] = frames[height + 1];
            }
            if (kind == UNDO_PAIR) {
                registers[register + 1] = frames[height + 2];
            }
        }
    }

    /**
     * Drops the topmost barrier and the choices above it, but keeps the undo frames. Returns the text position saved in
     * the barrier.
     */
    int cut() {
        int[] stack = frames;
        int barrier = height - FRAME;
        while ((stack[barrier] & KIND_MASK) != BARRIER) {
            barrier -= FRAME;
        }
        int position = stack[barrier + 1];
        int kept = barrier;
        for (int frame = barrier + FRAME; frame < height; frame += FRAME) {
            if ((stack[frame] & KIND_MASK) <= UNDO_PAIR) {
                stack[kept++] = stack[frame];
                stack[kept++] = stack[frame + 1];
                stack[kept++] = stack[frame + 2];
            }
        }
        height = kept;
        return position;
    }

    /** Returns the position of the latest frame for a mark, or {@link Op#NOWHERE}. */
    int positionOfMark(int mark) {
        for (int frame = height - FRAME; frame >= 0; frame -= FRAME) {
            if (frames[frame] == (mark << KIND_BITS | MARK)) {
                return frames[frame + 1];
            }
        }
        return Op.NOWHERE;
    }
}
