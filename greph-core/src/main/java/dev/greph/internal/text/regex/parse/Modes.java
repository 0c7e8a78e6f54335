package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;

/** The flags in force at a place in a pattern. A group works on a copy. */
public final class Modes implements Cloneable {
    public boolean ignoreCase;
    public boolean unicode = true;
    /** Whether {@code ^} and {@code $} see line ends within the text. */
    public boolean multiLine;

    public boolean dotAll;
    public boolean crlf;
    boolean verbose;
    boolean swapsGreed;

    // Only Perl has these.
    /** Whether {@code \d} stays within ASCII, as in GNU grep. */
    public boolean asciiDigits;
    /** Whether {@code $} outside multi-line mode matches only at the very end, and not before a final line feed. */
    public boolean strictEnd;

    boolean verboseClasses;
    boolean onlyNamedGroups;
    boolean duplicateNames;
    boolean restrictsCase;
    boolean asciiSpaces;
    boolean asciiWords;
    boolean asciiPosix;
    boolean asciiPosixDigits;

    Modes copy() {
        try {
            return (Modes) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    CharSet universe() {
        return unicode ? CharSet.SCALARS : CharSet.BYTES;
    }

    RegexNode node(CharSet set) {
        return unicode ? new RegexNode.Chars(set) : RegexNodes.bytes(set);
    }

    RegexNode dot() {
        return node(dotAll ? universe() : notLineEnd());
    }

    CharSet notLineEnd() {
        return universe().minus(CharSet.ranges(crlf ? "\n\n\r\r" : "\n\n"));
    }

    public RegexNode start() {
        return RegexNodes.look(!multiLine ? Look.TEXT_START : crlf ? Look.CRLF_START : Look.LINE_START);
    }

    public RegexNode end() {
        return RegexNodes.look(!multiLine ? Look.TEXT_END : crlf ? Look.CRLF_END : Look.LINE_END);
    }
}
