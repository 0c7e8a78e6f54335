package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.SearchRules.EmptyMatches;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link Bytecode} from one place in a text at a time. A step is a run of characters, a capture, a call, a turn of a loop that can be empty, or a return
 * to an earlier choice, which makes runaway patterns give up at about the length at which they do in PCRE2.
 */
final class Machine {
    /** PCRE2 allows an attempt ten million steps, and counts about a quarter more of them than we do. */
    private static final long MAX_STEPS = 8_000_000;

    private static final long MAX_STEPS_PER_BYTE = 100;

    /**
     * Memoizing states is slow, so it starts only once an attempt has taken this many steps, plus an allowance for each
     * byte.
     */
    private static final long STEPS_WITHOUT_MEMORY = 100_000;

    private static final long STEPS_PER_BYTE_WITHOUT_MEMORY = 16;

    /** How often the limits and the thread's interrupt are looked at. It is a power of two. */
    private static final long STEPS_PER_CHECK = 1 << 12;

    private static final int FAILED = -1;

    /** After a failed attempt, the earliest place for the next, if a verb has named one. */
    int skipTo;

    private final Bytecode program;
    private final int[] code;
    private final CharClass[] classes;
    private final Object[] constants;
    private final boolean[] guards;
    private final Trail trail;
    private final int[] registers;
    private final int endRegister;
    private final boolean utf8;
    private final int[] slots;
    private final long checkMask;
    private @Nullable CallRecords calls;
    private @Nullable VisitedStates visited;

    private byte[] text = {};
    private int from;
    private int to;
    private int searchStart;
    private boolean wantsLongest;

    private int attemptStart;
    private boolean matched;
    private long steps;
    private long stepsBeforeAttempt;

    /** The position, while a method other than {@link #attempt} moves it. */
    private int position;

    /** Creates a machine that stores the start and end of each group of a match at twice its number in {@code slots}. */
    Machine(Bytecode program, int[] slots) {
        this.program = program;
        this.slots = slots;
        code = program.code;
        classes = program.classes;
        constants = program.constants;
        guards = program.guards;
        trail = new Trail(program.registerCount);
        registers = trail.registers;
        endRegister = program.endRegister;
        utf8 = program.rules.utf8();
        checkMask = program.rules.stepLimit() < MAX_STEPS ? 0 : STEPS_PER_CHECK - 1;
    }

    /** Prepares for the attempts of one search. */
    void begin(byte[] bytes, int textStart, int textEnd, int at, boolean longest) {
        text = bytes;
        from = textStart;
        to = textEnd;
        searchStart = at;
        wantsLongest = longest;
        matched = false;
        skipTo = at;
        visited = null;
        trail.clear();
        registers[endRegister] = textEnd;
    }

    /** Tries for a match that starts at one place. A failure leaves the registers as they were. */
    boolean attempt(int start) {
        int[] code = this.code;
        byte[] text = this.text;
        attemptStart = start;
        stepsBeforeAttempt = steps;
        skipTo = start;
        int pc = 0;
        int at = start;
        int end = to;
        while (true) {
            // An instruction fails by making either the position or the place in the code negative.
            switch (code[pc]) {
                case Op.BYTE -> {
                    at = at < end && text[at] == code[pc + 1] ? at + 1 : FAILED;
                    pc += 2;
                }
                case Op.STRING -> {
                    at = afterString((byte[]) constants[code[pc + 1]], at, end);
                    pc += 2;
                }
                case Op.CLASS -> {
                    at = classes[code[pc + 1]].step(text, at, end);
                    pc += 2;
                }
                case Op.GREEDY_RUN, Op.POSSESSIVE_RUN, Op.LAZY_RUN -> {
                    at = run(pc, at, end);
                    pc += Op.RUN_LENGTH;
                }
                case Op.SPLIT -> pc = split(pc, at, end);
                case Op.JUMP -> pc = code[pc + 1];
                case Op.SAVE -> {
                    trail.set(code[pc + 1], at);
                    end = registers[endRegister];
                    pc += 2;
                }
                case Op.CAPTURE -> {
                    countStep();
                    trail.setPair(code[pc + 1], registers[code[pc + 2]], at);
                    pc += 3;
                }
                case Op.EXIT_IF_EMPTY -> {
                    countStep();
                    pc = registers[code[pc + 1]] == at ? code[pc + 2] : pc + 3;
                }
                case Op.ASSERT -> pc = ((Anchor) constants[code[pc + 1]]).holds(text, from, at, end) ? pc + 2 : FAILED;
                case Op.PEEK_AHEAD ->
                    pc = (classes[code[pc + 1]].step(text, at, end) >= 0) == (code[pc + 2] == 0) ? pc + 3 : FAILED;
                case Op.PEEK_BEHIND ->
                    pc = classes[code[pc + 1]].precedes(text, from, at) == (code[pc + 2] == 0) ? pc + 3 : FAILED;
                case Op.REFERENCE -> {
                    at = ((Backreference) constants[code[pc + 1]]).match(text, at, end, registers);
                    pc += 2;
                }
                case Op.BARRIER -> {
                    trail.push(Trail.BARRIER, pc, at, 0);
                    pc += 2;
                }
                case Op.CUT, Op.CUT_AND_REWIND -> {
                    int origin = trail.cut();
                    at = code[pc++] == Op.CUT ? at : origin;
                }
                case Op.STEP_BACK -> {
                    at = stepBack(pc, at);
                    pc += 3;
                }
                case Op.VISIT -> pc = visited == null || visited.add(pc, at, registers) ? pc + 2 : FAILED;
                case Op.FAIL -> pc = FAILED;
                case Op.MATCH -> {
                    if (settlesOn(at)) {
                        return true;
                    }
                    pc = FAILED;
                }
                default -> {
                    position = at;
                    pc = runRare(pc, end);
                    at = position;
                    end = registers[endRegister];
                }
            }
            if ((pc | at) < 0) {
                pc = trail.height == 0 ? FAILED : backtrack();
                if (pc < 0) {
                    return matched;
                }
                at = position;
                end = registers[endRegister];
            }
        }
    }

    private int afterString(byte[] string, int at, int end) {
        if (string.length > end - at) {
            return FAILED;
        }
        for (int i = 0; i < string.length; i++) {
            if (text[at + i] != string[i]) {
                return FAILED;
            }
        }
        return at + string.length;
    }

    private boolean admits(int guard, int at, int end) {
        return guards[guard + (at < end ? text[at] & 0xFF : NextBytes.END)];
    }

    private int split(int pc, int at, int end) {
        boolean second = admits(code[pc + 4], at, end);
        if (!admits(code[pc + 3], at, end)) {
            return second ? code[pc + 2] : FAILED;
        } else if (second) {
            trail.push(Trail.CHOICE, code[pc + 2], at, 0);
        }
        return code[pc + 1];
    }

    private int run(int pc, int at, int end) {
        countStep();
        CharClass members = classes[code[pc + 1]];
        int least = members.skipExactly(text, at, end, code[pc + 2]);
        if (least < 0) {
            return FAILED;
        }
        int more = code[pc + 3] == RegexNode.UNBOUNDED ? RegexNode.UNBOUNDED : code[pc + 3] - code[pc + 2];
        if (code[pc] == Op.LAZY_RUN) {
            return lengthen(pc, least, more, end);
        }
        int most = members.skipUpTo(text, least, end, more);
        return code[pc] == Op.POSSESSIVE_RUN ? most : shorten(pc, most, least, end);
    }

    /**
     * Backtracks a greedy run to its last end, up to {@code most}, at which the rest of the pattern can start. The
     * shorter ends are saved as a choice.
     */
    private int shorten(int pc, int most, int least, int end) {
        int guard = code[pc + 4];
        boolean wide = classes[code[pc + 1]].isWide;
        for (int at = most; at > least; at--) {
            if (admits(guard, at, end) && !(wide && Utf8.splits(text, least, at, end))) {
                trail.push(Trail.GREEDY_RUN, pc, at, least);
                return at;
            }
        }
        return least;
    }

    /**
     * Extends a lazy run to its first end, from {@code least} on, at which the rest of the pattern can start. The
     * longer ends are saved as a choice.
     */
    private int lengthen(int pc, int least, int more, int end) {
        CharClass members = classes[code[pc + 1]];
        int guard = code[pc + 4];
        int at = least;
        for (int left = more; at >= 0; left--) {
            if (left == 0) {
                return at;
            } else if (admits(guard, at, end)) {
                trail.push(Trail.LAZY_RUN, pc, at, left);
                return at;
            }
            at = members.step(text, at, end);
        }
        return FAILED;
    }

    private int stepBack(int pc, int origin) {
        int latest = origin;
        for (int left = code[pc + 1]; left > 0 && latest >= 0; left--) {
            latest = previous(latest);
        }
        int earliest = latest;
        for (int left = code[pc + 2] - code[pc + 1]; left > 0 && earliest > from; left--) {
            earliest = previous(earliest);
        }
        if (earliest >= 0 && earliest < latest) {
            trail.push(Trail.STEP_BACK, pc + 3, earliest, latest);
        }
        return earliest;
    }

    /** Returns the start of the character before a place. A byte that is not UTF-8 fails the whole look-behind. */
    private int previous(int at) {
        if (at <= from) {
            return FAILED;
        } else if (!utf8 || text[at - 1] >= 0) {
            return at - 1;
        }
        int c = Utf8.before(text, from, at);
        return c == Utf8.INVALID ? FAILED : at - Utf8.width(c);
    }

    /** Takes note of a match that ends here, and returns whether there is no need to look for another. */
    private boolean settlesOn(int at) {
        // Through a call in an assertion, \K can land outside the match.
        int start = Math.min(Math.max(registers[0], attemptStart), at);
        EmptyMatches allowed = program.rules.emptyMatches();
        if (start == at && allowed != EmptyMatches.ALL && (allowed == EmptyMatches.NONE || at == searchStart)) {
            return false;
        }
        if (!matched || at > slots[1]) {
            System.arraycopy(registers, 0, slots, 0, endRegister);
            slots[0] = start;
            slots[1] = at;
            matched = true;
        }
        return !wantsLongest || at == to;
    }

    /** Runs an instruction that few patterns have, and returns where to go on. */
    private int runRare(int pc, int end) {
        switch (code[pc]) {
            case Op.CALL -> {
                countStep();
                return calls().enter(pc, position);
            }
            case Op.RETURN -> {
                return calls().leave();
            }
            case Op.IF_CAPTURED -> {
                return Backreference.firstSet(groupsAt(pc), registers) >= 0 ? pc + 3 : code[pc + 2];
            }
            case Op.IF_CALLED -> {
                return calls().isIn(groupsAt(pc)) ? pc + 3 : code[pc + 2];
            }
            case Op.SEARCH_START -> {
                return position == searchStart ? pc + 1 : FAILED;
            }
            case Op.GRAPHEME -> {
                position = Graphemes.end(text, from, position, end, program.rules);
                return pc + 1;
            }
            case Op.COPY -> {
                trail.set(code[pc + 1], registers[code[pc + 2]]);
                return pc + 3;
            }
            case Op.VERB -> {
                int height = code[pc + 2] == Op.NOWHERE ? Op.NOWHERE : registers[code[pc + 2]];
                trail.push(code[pc + 1], code[pc + 3], position, height);
                return pc + 4;
            }
            case Op.SAVE_HEIGHT -> trail.set(code[pc + 1], trail.height);
            case Op.REWIND -> position = registers[code[pc + 1]];
            case Op.EXPECT_POSITION -> position = position == registers[code[pc + 1]] ? position : FAILED;
            case Op.SCRIPT_RUN ->
                position = !utf8 || ScriptRuns.isOne(text, registers[code[pc + 1]], position) ? position : FAILED;
            case Op.ENTER_CAPTURE -> {
                int start = Backreference.firstSet(groupsAt(pc), registers);
                if (start < 0) {
                    return FAILED;
                }
                position = registers[start];
                trail.set(endRegister, registers[start + 1]);
            }
            default -> throw new IllegalStateException("unknown operation " + code[pc]);
        }
        return pc + 2;
    }

    private int[] groupsAt(int pc) {
        return (int[]) constants[code[pc + 1]];
    }

    private CallRecords calls() {
        if (calls == null) {
            calls = new CallRecords(program, trail);
        }
        return calls;
    }

    /**
     * Backtracks to the most recent remaining choice. Sets the position, and returns the index of the next instruction
     * to run.
     */
    private int backtrack() {
        Trail trail = this.trail;
        while (trail.height > 0) {
            int top = trail.height - Trail.FRAME;
            trail.height = top;
            int[] frames = trail.frames;
            int kind = frames[top] & Trail.KIND_MASK;
            int operand = frames[top] >> Trail.KIND_BITS;
            if (kind == Trail.UNDO) {
                registers[operand] = frames[top + 1];
            } else if (kind == Trail.UNDO_PAIR) {
                registers[operand] = frames[top + 1];
                registers[operand + 1] = frames[top + 2];
            } else {
                countStep();
                int pc = resume(kind, operand, frames[top + 1], frames[top + 2]);
                if ((pc | position) >= 0) {
                    return pc;
                }
            }
        }
        return FAILED;
    }

    private int resume(int kind, int operand, int at, int detail) {
        int end = registers[endRegister];
        position = at;
        switch (kind) {
            case Trail.CHOICE -> {
                return operand;
            }
            case Trail.BARRIER -> {
                return code[operand + 1];
            }
            case Trail.GREEDY_RUN -> {
                position = shorten(operand, at - 1, detail, end);
                return operand + Op.RUN_LENGTH;
            }
            case Trail.LAZY_RUN -> {
                position = lengthen(operand, classes[code[operand + 1]].step(text, at, end), detail - 1, end);
                return operand + Op.RUN_LENGTH;
            }
            case Trail.STEP_BACK -> {
                position += utf8 ? Utf8.width(Utf8.at(text, at, detail)) : 1;
                if (position < detail) {
                    trail.push(Trail.STEP_BACK, operand, position, detail);
                }
                return operand;
            }
            default -> {
                trip(kind, kind == Trail.SKIP_TO_MARK ? trail.positionOfMark(operand) : at, detail);
                return FAILED;
            }
        }
    }

    /**
     * Applies a backtracking verb: it drops the choices above a stack height or, if there is no height, ends the
     * attempt.
     */
    private void trip(int verb, int at, int height) {
        if (verb == Trail.MARK || at == Op.NOWHERE) {
            return;
        }
        trail.unwind(Math.max(0, height));
        if (height == Op.NOWHERE && verb != Trail.PRUNE) {
            skipTo = verb == Trail.COMMIT ? Integer.MAX_VALUE : at;
        }
    }

    private void countStep() {
        if ((++steps & checkMask) == 0) {
            checkLimits();
        }
    }

    private void checkLimits() {
        long taken = steps - stepsBeforeAttempt;
        long length = (long) to - from;
        Interrupts.check();
        if (taken > Math.min(program.rules.stepLimit(), MAX_STEPS + MAX_STEPS_PER_BYTE * length)) {
            throw new LimitReached();
        } else if (program.posix
                && visited == null
                && taken > STEPS_WITHOUT_MEMORY + STEPS_PER_BYTE_WITHOUT_MEMORY * length) {
            rememberStates();
        }
    }

    /** From now until the search ends, skips the states that it has been in. */
    void rememberStates() {
        visited = new VisitedStates(program, text);
    }
}
