package dev.greph.internal.text.regex.backtrack;

/**
 * The records of a machine's subroutine calls. A failure can re-enter a call that has returned, so a record lasts until
 * the call itself is undone: two registers name the innermost record and the first free place, and the trail restores
 * them like any other.
 */
final class CallRecords {
    static final int REGISTERS = 2;

    /** This many nested calls at the same text position are treated as infinite recursion. */
    private static final int MAX_IN_PLACE = 1000;

    // The fields of a record. The caller's registers follow them.
    private static final int CALLER = 0;
    private static final int INSTRUCTION = 1;
    private static final int POSITION = 2;
    private static final int IN_PLACE = 3;
    private static final int SAVED = 4;

    private static final int CALL_LENGTH = 3;
    private static final int INITIAL_SIZE = Trail.FRAME << 6;

    private final Bytecode program;
    private final Trail trail;
    private final int[] registers;
    private final int innermost;
    private final int free;
    private int[] records = new int[INITIAL_SIZE];

    CallRecords(Bytecode program, Trail trail) {
        this.program = program;
        this.trail = trail;
        registers = trail.registers;
        innermost = registers.length - REGISTERS;
        free = innermost + 1;
    }

    /** Runs the call instruction at an index in the code, and returns the index of the next instruction to run. */
    int enter(int instruction, int position) {
        int record = Math.max(0, registers[free]);
        int recordEnd = record + SAVED + innermost;
        while (recordEnd > records.length) {
            records = Trail.grown(records);
        }
        int caller = registers[innermost];
        int inPlace = caller >= 0 && records[caller + POSITION] == position ? records[caller + IN_PLACE] + 1 : 0;
        if (inPlace > MAX_IN_PLACE + program.groupCount) {
            throw new LimitReached();
        }
        records[record + CALLER] = caller;
        records[record + INSTRUCTION] = instruction;
        records[record + POSITION] = position;
        records[record + IN_PLACE] = inPlace;
        System.arraycopy(registers, 0, records, record + SAVED, innermost);
        trail.setPair(innermost, record, recordEnd);
        return program.subroutines[program.code[instruction + 1]];
    }

    /**
     * Returns from a call. It restores the caller's registers, except for the match's start and the groups that the
     * call keeps, and returns the index of the next instruction to run.
     */
    int leave() {
        int record = registers[innermost];
        int instruction = records[record + INSTRUCTION];
        int[] kept = (int[]) program.constants[program.code[instruction + 2]];
        for (int register = 2; register < innermost; register++) {
            int saved = records[record + SAVED + register];
            if (registers[register] != saved && !contains(kept, register / 2)) {
                trail.set(register, saved);
            }
        }
        trail.set(innermost, records[record + CALLER]);
        return instruction + CALL_LENGTH;
    }

    /** Whether the innermost call runs one of some groups or, if none is given, whether there is a call at all. */
    boolean isIn(int[] groups) {
        int record = registers[innermost];
        return record >= 0 && (groups.length == 0 || contains(groups, program.code[records[record + INSTRUCTION] + 1]));
    }

    private static boolean contains(int[] groups, int wanted) {
        for (int group : groups) {
            if (group == wanted) {
                return true;
            }
        }
        return false;
    }
}
