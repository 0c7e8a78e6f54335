package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.RegexNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The names of one pattern's groups, and all that refers to a group by name or number. A reference may come before its
 * group, so a pattern with a forward reference is parsed twice, and only the second pass can reject it.
 */
final class PerlReferences {
    private static final int MAX_GROUPS = 65_535;
    private static final int MAX_NAME_BYTES = 128;
    private static final String NO_SUCH_GROUP = "reference to non-existent subpattern";
    private static final String UNCLOSED_NAME = "syntax error in subpattern name (missing terminator?)";

    private final PerlParser parser;
    private final int earlierGroups;
    private final Map<String, List<Integer>> groupsByName = new HashMap<>();
    private final Map<Integer, String> namesByGroup = new HashMap<>();
    private int lastGroup = Integer.MAX_VALUE;
    private boolean firstPass = true;
    private boolean refersAhead;

    PerlReferences(PerlParser parser) {
        this.parser = parser;
        earlierGroups = parser.groupCount;
    }

    /** Ends the first pass, and returns whether a second is due. If so, it starts the numbering again. */
    boolean startSecondPass() {
        firstPass = false;
        lastGroup = parser.groupCount;
        parser.groupCount = refersAhead ? earlierGroups : lastGroup;
        return refersAhead;
    }

    /** Returns how many groups this pattern has opened so far. */
    int opened() {
        return parser.groupCount - earlierGroups;
    }

    /** Returns the number of a new group. */
    int open() {
        if (opened() == MAX_GROUPS) {
            throw parser.in.faultHere("too many capturing groups (maximum 65535)");
        }
        return ++parser.groupCount;
    }

    int open(String name) {
        int index = open();
        String earlier = namesByGroup.putIfAbsent(index, name);
        if (earlier != null && !earlier.equals(name)) {
            throw parser.in.faultHere("different names for subpatterns of the same number are not allowed");
        } else if (earlier == null) {
            List<Integer> groups = groupsByName.computeIfAbsent(name, unused -> new ArrayList<>());
            if (!groups.isEmpty() && !parser.modes.duplicateNames) {
                throw parser.in.faultHere("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
            }
            groups.add(index);
            // In a replacement, ripgrep resolves a duplicate name to the last group that has it.
            parser.groupNames.merge(name, index, Math::max);
        }
        return index;
    }

    /** Reads a name and the character that closes it. Braces may hold blanks too. */
    String name(char closer) {
        parser.skipBlanksIf(closer == '}');
        String name = name();
        parser.skipBlanksIf(closer == '}');
        if (!parser.in.take(closer)) {
            throw parser.in.faultHere(UNCLOSED_NAME);
        }
        return name;
    }

    String name() {
        Cursor in = parser.in;
        int start = in.at;
        if (Character.isDigit(in.peek())) {
            throw in.faultHere("subpattern name must start with a non-digit");
        }
        while (in.peek() == '_' || Character.isLetterOrDigit(in.peek())) {
            in.next();
        }
        String name = in.text.substring(start, in.at);
        if (name.isEmpty()) {
            throw in.faultHere("subpattern name expected");
        } else if (PerlParser.encoded(name).length > MAX_NAME_BYTES) {
            throw in.faultHere("subpattern name is too long (maximum 128 code units)");
        }
        return name;
    }

    boolean isName(String name) {
        refersAhead = true;
        return groupsByName.containsKey(name);
    }

    /** Returns the groups that have a name, in the order of the pattern. */
    List<Integer> named(String name) {
        if (!isName(name) && !firstPass) {
            throw parser.in.faultHere(NO_SUCH_GROUP);
        }
        return List.copyOf(groupsByName.getOrDefault(name, List.of(0)));
    }

    boolean seesNumber() {
        int first = parser.in.peek();
        int digit = first == '+' || first == '-' ? parser.in.peek(1) : first;
        return digit >= '0' && digit <= '9';
    }

    /** Reads a group's number, which a sign makes relative. Only a call may name 0, the whole pattern. */
    int number(boolean isCall) {
        Cursor in = parser.in;
        int sign = in.take('+') ? 1 : in.take('-') ? -1 : 0;
        long number = in.decimal();
        if (number == 0 && sign != 0) {
            throw in.faultHere("a relative value of zero is not allowed");
        }
        return number == 0 && isCall ? 0 : group(sign == 0 ? number : opened() + (sign > 0 ? number : 1 - number));
    }

    /** Validates a group number within this pattern, and converts it to the numbering across all patterns. */
    int group(long number) {
        if (number > MAX_GROUPS) {
            throw parser.in.faultHere("subpattern number is too big");
        } else if (number <= 0 || earlierGroups + number > lastGroup) {
            throw parser.in.faultHere(NO_SUCH_GROUP);
        }
        refersAhead |= number > opened();
        return (int) (earlierGroups + number);
    }

    /** Reads a number, or a name in quotes or angle brackets. */
    List<Integer> numberOrQuotedName() {
        Cursor in = parser.in;
        if (seesNumber()) {
            return List.of(number(false));
        } else if (in.take('<')) {
            return named(name('>'));
        } else if (in.take('\'')) {
            return named(name('\''));
        }
        throw in.faultHere("expected capture group number or name");
    }

    /** Reads a list of groups in parentheses. */
    List<Integer> list() {
        if (!parser.in.take('(')) {
            throw parser.in.faultHere("missing opening parenthesis");
        }
        List<Integer> groups = new ArrayList<>();
        do {
            groups.addAll(numberOrQuotedName());
        } while (parser.in.take(','));
        parser.close();
        return groups;
    }

    RegexNode backReference(List<Integer> groups) {
        return new RegexNode.BackReference(groups, parser.modes.ignoreCase ? parser.casing() : null);
    }

    /** Reads what follows {@code \k}. */
    RegexNode afterK() {
        int bracket = "{<'".indexOf(parser.in.peek());
        if (bracket < 0) {
            throw parser.in.faultHere("\\k is not followed by a braced, angle-bracketed, or quoted name");
        }
        parser.in.next();
        return backReference(named(name("}>'".charAt(bracket))));
    }

    /** Reads what follows {@code \g}: a back-reference or, in angle brackets or quotes, a call. */
    RegexNode afterG() {
        Cursor in = parser.in;
        if (seesNumber()) {
            return backReference(List.of(number(false)));
        }
        String malformed =
                "\\g is not followed by a braced, angle-bracketed, or quoted name/number or by a plain number";
        int bracket = "{<'".indexOf(in.peek());
        if (bracket < 0) {
            throw in.faultHere(malformed);
        }
        in.next();
        boolean braced = bracket == 0;
        parser.skipBlanksIf(braced);
        List<Integer> groups = seesNumber() ? List.of(number(!braced)) : named(name());
        parser.skipBlanksIf(braced);
        if (!in.take("}>'".charAt(bracket))) {
            throw in.faultHere(malformed);
        }
        return braced ? backReference(groups) : new RegexNode.Call(groups.get(0), List.of());
    }
}
