package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.SearchRules;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a tree into instructions. Each method is told which bytes can come {@code after} its node, and makes guards of
 * them. Counted loops are unrolled, as in PCRE2, and a group that is called gets a second copy as a subroutine.
 */
final class BytecodeCompiler {
    final int[] subroutines;
    final int[] lastReferences;

    /** The first register above all the scratch space. */
    int scratchEnd;

    private final Assembler out;
    private final Groups groups;
    private final SearchRules rules;
    private final boolean posix;
    private final boolean hasVerbs;
    private final int endRegister;
    private final NextBytes next = new NextBytes(false);
    private final List<Integer> called = new ArrayList<>();
    private final Map<String, Integer> marks = new HashMap<>();

    /** The constructs that enclose the node at hand, outermost first. Each owns one scratch register. */
    private final List<Enclosure> enclosures = new ArrayList<>();

    /** The jumps by which {@code (*ACCEPT)} leaves the innermost assertion, subroutine or whole pattern. */
    private List<Integer> accepts = new ArrayList<>();

    private int acceptDepth;

    // The registers that hold the stack heights to which (*THEN) and the other verbs unwind. A verb with no such
    // register ends the attempt.
    private int thenHeight = Op.NOWHERE;
    private int verbHeight = Op.NOWHERE;

    /** A node that is being compiled, and the place where its code starts. */
    record Enclosure(RegexNode node, int register, int start) {}

    BytecodeCompiler(Assembler out, Groups groups, int groupCount, SearchRules rules, boolean posix) {
        this.out = out;
        this.groups = groups;
        this.rules = rules;
        this.posix = posix;
        hasVerbs = NextBytes.hasVerbs(groups.body(0));
        subroutines = new int[groupCount + 1];
        lastReferences = new int[groupCount + 1];
        endRegister = 2 * groupCount + 2;
        scratchEnd = endRegister + 1;
    }

    void compileAll() {
        compile(groups.body(0), NextBytes.ANY);
        out.landAll(accepts);
        out.emit(Op.MATCH);
        for (int i = 0; i < called.size(); i++) {
            subroutines[called.get(i)] = out.here();
            confined(groups.body(called.get(i)), false, true);
            out.emit(Op.RETURN);
        }
    }

    private int enter(RegexNode node) {
        int register = endRegister + 1 + enclosures.size();
        enclosures.add(new Enclosure(node, register, out.here()));
        scratchEnd = Math.max(scratchEnd, register + 1);
        return register;
    }

    private void leave() {
        enclosures.remove(enclosures.size() - 1);
    }

    private void compile(RegexNode node, BitSet after) {
        if (node instanceof RegexNode.Irregular special) {
            special(special, after);
        } else if (isLiteral(node)) {
            literal(List.of(node));
        } else if (CharClass.fits(node)) {
            out.emit(Op.CLASS, out.classOf(node));
        } else if (node instanceof RegexNode.Assertion assertion) {
            out.emit(Op.ASSERT, out.constant(new Anchor(assertion, out, rules.utf8(), posix)));
        } else if (node instanceof RegexNode.Group group) {
            int start = enter(group);
            out.emit(Op.SAVE, start);
            compile(group.body(), after);
            out.emit(Op.CAPTURE, 2 * group.index(), start);
            leave();
        } else if (node instanceof RegexNode.Repeat repeat) {
            repeat(repeat, after);
        } else if (node instanceof RegexNode.Alternate) {
            alternatives(node.children(), after, false);
        } else {
            sequence(node.children(), after);
        }
    }

    private static boolean isLiteral(RegexNode node) {
        return CharClass.fits(node) && CharClass.setOf(node).size() == 1;
    }

    private void literal(List<RegexNode> characters) {
        var bytes = new ByteArrayOutputStream();
        for (RegexNode character : characters) {
            CharSet set = CharClass.setOf(character);
            if (character instanceof RegexNode.Bytes) {
                bytes.write(set.first(0));
            } else {
                bytes.writeBytes(Character.toString(set.first(0)).getBytes(StandardCharsets.UTF_8));
            }
        }
        if (bytes.size() == 1) {
            out.emit(Op.BYTE, bytes.toByteArray()[0]);
        } else {
            out.emit(Op.STRING, out.constant(bytes.toByteArray()));
        }
    }

    private void sequence(List<RegexNode> items, BitSet after) {
        var afterItem = new BitSet[items.size()];
        for (int i = items.size() - 1; i >= 0; i--) {
            afterItem[i] = i == items.size() - 1 ? after : next.before(items.get(i + 1), afterItem[i + 1]);
        }
        for (int start = 0, end; start < items.size(); start = end) {
            end = start + 1;
            if (isLiteral(items.get(start))) {
                while (end < items.size() && isLiteral(items.get(end))) {
                    end++;
                }
                literal(items.subList(start, end));
            } else {
                compile(items.get(start), afterItem[start]);
            }
        }
    }

    /** Compiles alternatives, each of which first steps back by its own length if they are those of a look-behind. */
    private void alternatives(List<RegexNode> branches, BitSet after, boolean behind) {
        int count = branches.size();
        var beforeBranch = new BitSet[count];
        var beforeRest = new BitSet[count + 1];
        beforeRest[count] = new BitSet();
        for (int i = count - 1; i >= 0; i--) {
            beforeBranch[i] = behind ? NextBytes.ANY : next.before(branches.get(i), after);
            beforeRest[i] = NextBytes.union(beforeBranch[i], beforeRest[i + 1]);
        }
        int outerHeight = thenHeight;
        thenHeight = hasVerbs && count > 1 ? enter(RegexNodes.EMPTY) : outerHeight;
        List<Integer> exits = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int rest = i < count - 1 ? out.split(beforeBranch[i], beforeRest[i + 1], true) : Op.NOWHERE;
            if (thenHeight != outerHeight) {
                out.emit(Op.SAVE_HEIGHT, thenHeight);
            }
            if (behind) {
                endingHere(branches.get(i));
            } else {
                compile(branches.get(i), after);
            }
            if (rest != Op.NOWHERE) {
                exits.add(out.emit(Op.JUMP, Op.NOWHERE));
                out.land(rest);
            }
        }
        out.landAll(exits);
        if (thenHeight != outerHeight) {
            leave();
        }
        thenHeight = outerHeight;
        visit();
    }

    private void endingHere(RegexNode branch) {
        Groups.Length length = groups.length(branch);
        int origin = enter(RegexNodes.EMPTY);
        if (length.min() != length.max()) {
            out.emit(Op.SAVE, origin);
        }
        out.emit(Op.STEP_BACK, length.min(), length.max());
        compile(branch, NextBytes.ANY);
        if (length.min() != length.max()) {
            out.emit(Op.EXPECT_POSITION, origin);
        }
        leave();
    }

    private void repeat(RegexNode.Repeat repeat, BitSet after) {
        RegexNode body = repeat.body();
        if (CharClass.fits(body)) {
            // Backtracking into the run is pointless if what follows cannot start with one of its characters.
            boolean settled =
                    repeat.min() == repeat.max() || !NextBytes.firstBytes(body).intersects(after);
            run(settled ? Op.POSSESSIVE_RUN : repeat.greedy() ? Op.GREEDY_RUN : Op.LAZY_RUN, repeat, after);
            return;
        }
        boolean endless = repeat.max() == RegexNode.UNBOUNDED;
        BitSet afterBody = NextBytes.union(after, next.before(body, after));
        BitSet beforeBody = next.before(body, afterBody);
        for (int i = endless ? 1 : 0; i < repeat.min(); i++) {
            compile(body, afterBody);
        }
        List<Integer> exits = new ArrayList<>();
        int optional = endless ? 1 - repeat.min() : repeat.max() - repeat.min();
        for (int i = 0; i < optional; i++) {
            exits.add(out.split(beforeBody, after, repeat.greedy()));
            if (!endless) {
                compile(body, afterBody);
            }
        }
        if (endless) {
            int start = out.here();
            int bodyStart = enter(repeat);
            boolean canBeEmpty = RegexNodes.canBeEmpty(body);
            if (canBeEmpty) {
                out.emit(Op.SAVE, bodyStart);
            }
            compile(body, afterBody);
            if (canBeEmpty) {
                exits.add(out.emit(Op.EXIT_IF_EMPTY, bodyStart, Op.NOWHERE));
            }
            visit();
            exits.add(out.split(start, beforeBody, after, repeat.greedy()));
            leave();
        }
        out.landAll(exits);
        visit();
    }

    private void run(int operation, RegexNode.Repeat repeat, BitSet after) {
        out.emit(operation, out.classOf(repeat.body()), repeat.min(), repeat.max(), out.guard(after));
        visit();
    }

    /**
     * Marks a point where several paths join. POSIX matching tries every path, so it saves time by skipping states that
     * it has already visited.
     */
    private void visit() {
        if (posix) {
            out.emit(Op.VISIT, out.constant(VisitedStates.Place.of(enclosures, groups, out.here())));
        }
    }

    private void special(RegexNode.Irregular node, BitSet after) {
        if (node instanceof RegexNode.BackReference reference) {
            lastReferences[reference.groups().get(0)] = out.here();
            var compiled = new Backreference(Assembler.toArray(reference.groups()), reference.casing(), rules.utf8());
            out.emit(Op.REFERENCE, out.constant(compiled));
        } else if (node instanceof RegexNode.Around around) {
            around(around);
        } else if (node instanceof RegexNode.Atomic atomic) {
            atomic(atomic);
        } else if (node instanceof RegexNode.Conditional conditional) {
            conditional(conditional, after);
        } else if (node instanceof RegexNode.Call call) {
            if (!called.contains(call.index())) {
                called.add(call.index());
            }
            out.emit(Op.CALL, call.index(), groupList(call.kept()));
        } else if (node instanceof RegexNode.CaptureScan scan) {
            captureScan(scan);
        } else if (node instanceof RegexNode.ScriptRun run) {
            int start = enter(run);
            out.emit(Op.SAVE, start);
            compile(run.body(), after);
            out.emit(Op.SCRIPT_RUN, start);
            leave();
        } else if (node instanceof RegexNode.Mark mark) {
            marks.putIfAbsent(mark.name(), marks.size());
            out.emit(
                    Op.VERB,
                    mark.skips() ? Trail.SKIP_TO_MARK : Trail.MARK,
                    verbHeight,
                    marks.getOrDefault(mark.name(), 0));
        } else {
            verb((RegexNode.Verb) node);
        }
    }

    private int groupList(List<Integer> numbers) {
        return out.constant(Assembler.toArray(numbers));
    }

    private void atomic(RegexNode.Atomic atomic) {
        if (atomic.body() instanceof RegexNode.Repeat repeat && repeat.greedy() && CharClass.fits(repeat.body())) {
            run(Op.POSSESSIVE_RUN, repeat, NextBytes.ANY);
            return;
        }
        enter(atomic);
        out.emit(Op.BARRIER, Op.NOWHERE);
        compile(atomic.body(), NextBytes.ANY);
        out.emit(Op.CUT);
        leave();
    }

    private void around(RegexNode.Around around) {
        if (CharClass.fits(around.body())) {
            int operation = around.behind() ? Op.PEEK_BEHIND : Op.PEEK_AHEAD;
            out.emit(operation, out.classOf(around.body()), around.negated() ? 1 : 0);
        } else if (!around.atomic()) {
            int origin = enter(around);
            out.emit(Op.SAVE, origin);
            confined(around.body(), around.behind(), false);
            out.emit(Op.REWIND, origin);
            leave();
        } else if (around.negated()) {
            int failed = attempt(around, true);
            out.emit(Op.FAIL);
            out.land(failed);
        } else {
            attempt(around, false);
        }
    }

    /** Tries the body of an assertion, and returns the place of the operand that says where a failure leads. */
    private int attempt(RegexNode.Around around, boolean catchesVerbs) {
        int failed = out.emit(Op.BARRIER, Op.NOWHERE);
        confined(around.body(), around.behind(), catchesVerbs);
        out.emit(Op.CUT_AND_REWIND);
        return failed;
    }

    private void captureScan(RegexNode.CaptureScan scan) {
        int origin = enter(scan);
        int outerEnd = enter(scan);
        out.emit(Op.SAVE, origin);
        out.emit(Op.COPY, outerEnd, endRegister);
        out.emit(Op.ENTER_CAPTURE, groupList(scan.groups()));
        confined(scan.body(), false, false);
        out.emit(Op.COPY, endRegister, outerEnd);
        out.emit(Op.REWIND, origin);
        leave();
        leave();
    }

    /** Compiles the body of an assertion or a subroutine, which {@code (*ACCEPT)} and {@code (*THEN)} cannot leave. */
    private void confined(RegexNode body, boolean behind, boolean catchesVerbs) {
        List<Integer> outerAccepts = accepts;
        int outerAcceptDepth = acceptDepth;
        int outerThenHeight = thenHeight;
        int outerVerbHeight = verbHeight;
        thenHeight = enter(RegexNodes.EMPTY);
        verbHeight = catchesVerbs ? thenHeight : verbHeight;
        accepts = new ArrayList<>();
        acceptDepth = enclosures.size();
        if (hasVerbs) {
            out.emit(Op.SAVE_HEIGHT, thenHeight);
        }
        boolean hidesRest = behind && rules.followsJit() && variesInLength(body);
        int outerEnd = enter(RegexNodes.EMPTY);
        if (hidesRest) {
            out.emit(Op.COPY, outerEnd, endRegister);
            out.emit(Op.SAVE, endRegister);
        }
        alternatives(RegexNodes.branches(body), NextBytes.ANY, behind);
        out.landAll(accepts);
        if (hidesRest) {
            out.emit(Op.COPY, endRegister, outerEnd);
        }
        leave();
        leave();
        accepts = outerAccepts;
        acceptDepth = outerAcceptDepth;
        thenHeight = outerThenHeight;
        verbHeight = outerVerbHeight;
    }

    private boolean variesInLength(RegexNode lookBehind) {
        boolean varies = false;
        for (RegexNode branch : RegexNodes.branches(lookBehind)) {
            Groups.Length length = groups.length(branch);
            varies |= length.min() != length.max();
        }
        return varies;
    }

    private void conditional(RegexNode.Conditional conditional, BitSet after) {
        boolean swapped = false;
        int failed;
        if (conditional.test() instanceof RegexNode.Around around) {
            swapped = around.negated();
            failed = attempt(around, true);
        } else if (conditional.test() instanceof RegexNode.Captured captured) {
            failed = out.emit(Op.IF_CAPTURED, groupList(captured.groups()), Op.NOWHERE);
        } else {
            failed = out.emit(Op.IF_CALLED, groupList(((RegexNode.Called) conditional.test()).groups()), Op.NOWHERE);
        }
        compile(swapped ? conditional.no() : conditional.yes(), after);
        int exit = out.emit(Op.JUMP, Op.NOWHERE);
        out.land(failed);
        compile(swapped ? conditional.yes() : conditional.no(), after);
        out.land(exit);
    }

    private void verb(RegexNode.Verb verb) {
        switch (verb) {
            case KEEP -> out.emit(Op.SAVE, 0);
            case SEARCH_START -> out.emit(Op.SEARCH_START);
            case GRAPHEME -> out.emit(Op.GRAPHEME);
            case ACCEPT -> accept();
            case COMMIT -> out.emit(Op.VERB, Trail.COMMIT, verbHeight, 0);
            case PRUNE -> out.emit(Op.VERB, Trail.PRUNE, verbHeight, 0);
            case SKIP -> out.emit(Op.VERB, Trail.SKIP, verbHeight, 0);
            case THEN -> out.emit(Op.VERB, Trail.PRUNE, thenHeight, 0);
        }
    }

    /** Closes whatever is open, innermost first, and jumps to the end. */
    private void accept() {
        for (int depth = enclosures.size() - 1; depth >= acceptDepth; depth--) {
            Enclosure open = enclosures.get(depth);
            if (open.node instanceof RegexNode.Group group) {
                out.emit(Op.CAPTURE, 2 * group.index(), open.register);
            } else if (open.node instanceof RegexNode.Atomic) {
                out.emit(Op.CUT);
            }
        }
        accepts.add(out.emit(Op.JUMP, Op.NOWHERE));
    }
}
