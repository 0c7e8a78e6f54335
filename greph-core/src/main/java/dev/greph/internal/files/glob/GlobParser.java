package dev.greph.internal.files.glob;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.glob.Glob.Bytes;
import dev.greph.internal.files.glob.Glob.Choice;
import dev.greph.internal.files.glob.Glob.Part;
import dev.greph.text.PatternException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads one glob, byte by byte. */
final class GlobParser {
    private static final int MAX_NESTING = 250;
    private static final Part SLASH = new Bytes(range('/', '/'), false);
    private static final Part ANYTHING = new Bytes(range(0, 0xFF), true);
    private static final BitSet NOT_SLASH = complement(range('/', '/'));

    /** What {@code **} and a slash stand for: nothing, or any directories. */
    private static final Part DIRECTORIES = new Choice(List.of(List.of(), List.of(ANYTHING, SLASH)));

    private final byte[] glob;
    private final String asWritten;
    private final boolean ignoresCase;
    private final boolean allowsUnclosedClass;
    private boolean noClassCloses;
    boolean hasClassWithSlash;
    boolean crossesDirectories;
    private int at;

    GlobParser(String glob, String asWritten, boolean ignoresCase, boolean allowsUnclosedClass) {
        this.glob = OsStrings.encode(glob);
        this.asWritten = asWritten;
        this.ignoresCase = ignoresCase;
        this.allowsUnclosedClass = allowsUnclosedClass;
    }

    Glob parse() {
        List<Part> parts = sequence(0);
        return new Glob(parts.size() == 1 && isDirectories(parts.get(0)) ? List.of(ANYTHING) : parts);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isDirectories(Part part) {
        return part == DIRECTORIES;
    }

    private int peek(int ahead) {
        return at + ahead < glob.length ? glob[at + ahead] & 0xFF : -1;
    }

    private PatternException fault(String reason) {
        return new PatternException("error parsing glob '" + asWritten + "': " + reason);
    }

    private List<Part> sequence(int depth) {
        List<Part> parts = new ArrayList<>();
        while (at < glob.length && !(depth > 0 && (peek(0) == ',' || peek(0) == '}'))) {
            int c = glob[at++] & 0xFF;
            switch (c) {
                case '?' -> parts.add(new Bytes(crossesDirectories ? range(0, 0xFF) : NOT_SLASH, false));
                case '*' -> addStar(parts, depth);
                case '[' -> parts.add(byteClass());
                case '{' -> parts.add(choice(depth + 1));
                case '}' -> throw fault("unopened alternate group; missing '{' (maybe escape '}' with '[}]'?)");
                case '\\' -> {
                    if (at == glob.length) {
                        throw fault("dangling '\\'");
                    }
                    parts.add(literal(glob[at++] & 0xFF));
                }
                default -> parts.add(literal(c));
            }
        }
        return parts;
    }

    private void addStar(List<Part> parts, int depth) {
        boolean doubled = peek(0) == '*';
        boolean startsName = parts.isEmpty() || glob[at - 2] == '/';
        at += doubled ? 1 : 0;
        boolean endsGlob = peek(0) < 0 || (depth > 0 && !parts.isEmpty() && (peek(0) == ',' || peek(0) == '}'));
        if (!doubled || !startsName || !(endsGlob || peek(0) == '/')) {
            parts.add(crossesDirectories ? ANYTHING : new Bytes(NOT_SLASH, true));
            return;
        }
        at += endsGlob ? 0 : 1;
        if (parts.size() != 1 || !isDirectories(parts.get(0))) {
            parts.add(endsGlob && !parts.isEmpty() ? ANYTHING : DIRECTORIES);
        }
    }

    private Part choice(int depth) {
        if (depth > MAX_NESTING) {
            throw fault("more than " + MAX_NESTING + " nested alternate groups");
        }
        List<List<Part>> branches = new ArrayList<>();
        do {
            List<Part> branch = sequence(depth);
            if (at == glob.length) {
                throw fault("unclosed alternate group; missing '}' (maybe escape '{' with '[{]'?)");
            } else if (!branch.isEmpty()) {
                branches.add(branch);
            }
        } while (glob[at++] == ',');
        return new Choice(branches.isEmpty() ? List.of(List.of()) : branches);
    }

    private Part byteClass() {
        int opening = at;
        boolean negated = peek(0) == '!' || peek(0) == '^';
        at += negated ? 1 : 0;
        int contentStart = at;
        var members = new BitSet();
        while (at == contentStart || peek(0) != ']') {
            if (at == glob.length || noClassCloses) {
                if (!allowsUnclosedClass) {
                    throw fault("unclosed character class; missing ']'");
                }
                noClassCloses = true;
                at = opening;
                return literal('[');
            }
            int first = glob[at++] & 0xFF;
            int last = first;
            while (peek(0) == '-' && peek(1) != ']' && peek(1) >= 0) {
                last = peek(1);
                at += 2;
            }
            if (last < first) {
                throw fault("invalid range; '" + (char) first + "' > '" + (char) last + "'");
            }
            members.set(first, last + 1);
        }
        at++;
        hasClassWithSlash |= members.get('/') != negated;
        return new Bytes(negated ? complement(folded(members)) : folded(members), false);
    }

    private Part literal(int c) {
        return new Bytes(folded(range(c, c)), false);
    }

    private BitSet folded(BitSet members) {
        for (int lower = 'a'; ignoresCase && lower <= 'z'; lower++) {
            int upper = Character.toUpperCase(lower);
            if (members.get(lower) || members.get(upper)) {
                members.set(lower);
                members.set(upper);
            }
        }
        return members;
    }

    private static BitSet range(int first, int last) {
        var members = new BitSet();
        members.set(first, last + 1);
        return members;
    }

    private static BitSet complement(BitSet members) {
        members.flip(0, 256);
        return members;
    }
}
