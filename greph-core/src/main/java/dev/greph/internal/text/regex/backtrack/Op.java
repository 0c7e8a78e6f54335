package dev.greph.internal.text.regex.backtrack;

/**
 * The operations of {@link Bytecode}, each with the operands that follow it. A guard is an offset in {@link
 * Bytecode#guards}; a class is an index in {@link Bytecode#classes}, and a constant one in {@link Bytecode#constants}.
 */
final class Op {
    /** Matches one byte: its signed value. */
    static final int BYTE = 0;

    /** Matches several bytes: a constant. */
    static final int STRING = 1;

    /** Matches one character: a class. */
    static final int CLASS = 2;

    /** Matches as many characters as it can, and gives them back one by one: class, min, max, guard of what follows. */
    static final int GREEDY_RUN = 3;

    /** Like {@link #GREEDY_RUN}, but gives nothing back. */
    static final int POSSESSIVE_RUN = 4;

    /** Like {@link #GREEDY_RUN}, but starts with the fewest characters. */
    static final int LAZY_RUN = 5;

    /** Goes one way, and on failure the other: first target, second target, first guard, second guard. */
    static final int SPLIT = 6;

    /** Goes elsewhere: a target. */
    static final int JUMP = 7;

    /** Stores the position: a register. */
    static final int SAVE = 8;

    /** Sets a group: the register of its start, and the register in which the start was saved. */
    static final int CAPTURE = 9;

    /** Leaves a loop whose body matched nothing: the register with the body's start, and a target. */
    static final int EXIT_IF_EMPTY = 10;

    /** Tests the place: a constant. */
    static final int ASSERT = 11;

    /** Tests the next character: a class, and 1 if the character must be absent from it. */
    static final int PEEK_AHEAD = 12;

    /** Like {@link #PEEK_AHEAD}, for the character before. */
    static final int PEEK_BEHIND = 13;

    /** Matches a group's text again: a constant. */
    static final int REFERENCE = 14;

    /** Opens an atomic part: where to go if the part fails, or {@link #NOWHERE}. */
    static final int BARRIER = 15;

    /** Closes the innermost atomic part, and drops the choices made within it. */
    static final int CUT = 16;

    /** Like {@link #CUT}, and returns to the position where the part began. */
    static final int CUT_AND_REWIND = 17;

    /** Moves back, furthest first: the fewest and the most characters. */
    static final int STEP_BACK = 18;

    static final int FAIL = 19;
    static final int MATCH = 20;

    /** Fails if the machine has been in this state before: a constant that says what the state consists of. */
    static final int VISIT = 21;

    /** Returns to a stored position: a register. */
    static final int REWIND = 22;

    /** Fails unless the position is a stored one: a register. */
    static final int EXPECT_POSITION = 23;

    /** Copies a register: the one to write, and the one to read. */
    static final int COPY = 24;

    /** Goes to the start of a group's text, and makes its end the end of the text: a constant with the groups. */
    static final int ENTER_CAPTURE = 25;

    /** Goes elsewhere unless a group is set: a constant with the groups, and a target. */
    static final int IF_CAPTURED = 26;

    /** Goes elsewhere unless the innermost call runs a group: a constant with the groups, and a target. */
    static final int IF_CALLED = 27;

    /** Calls a group: its number, and a constant with the groups to keep. */
    static final int CALL = 28;

    static final int RETURN = 29;

    /** Stores the height of the stack, which a verb can unwind to: a register. */
    static final int SAVE_HEIGHT = 30;

    /** Leaves a verb for a failure to trip over: its frame kind, a register with a height or none, and a mark. */
    static final int VERB = 31;

    static final int SEARCH_START = 32;
    static final int GRAPHEME = 33;

    /** Fails unless the text since a stored position is in one script: a register. */
    static final int SCRIPT_RUN = 34;

    /** Stands for a missing target, register or position. */
    static final int NOWHERE = -1;

    /** The length of each of the three runs, with its operands. */
    static final int RUN_LENGTH = 5;

    static final int SPLIT_LENGTH = 5;

    private Op() {}
}
