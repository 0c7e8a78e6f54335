package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the patterns of one query, one after another. Their groups are numbered consecutively across all patterns,
 * from 1.
 */
public abstract class Parser {
    /** Where strings keep the bytes that are not UTF-8. */
    private static final int STRAY_BYTES = 0xDC80;

    private static final int MAX_DEPTH = 250;

    public final Map<String, Integer> groupNames = new LinkedHashMap<>();
    public final List<String> warnings = new ArrayList<>();
    public int groupCount;
    public boolean sawLiteral;
    public boolean sawUpperCase;

    Cursor in = new Cursor("");
    Modes modes;
    private final Modes initial;
    private final ToolFamily wideFamily;
    private int depth;

    // Caches the nodes of ASCII literals, since even a list of 100,000 words has few distinct letters.
    private final @Nullable RegexNode[] asciiLiterals = new RegexNode[2 * 0x80];
    private final Map<Integer, RegexNode> wideLiterals = new HashMap<>();

    Parser(Modes modes, ToolFamily wideFamily) {
        this.initial = modes;
        this.modes = modes;
        this.wideFamily = wideFamily;
    }

    /** Returns a parser that takes patterns as plain text. */
    public static Parser fixed(Modes modes, ToolFamily wideFamily) {
        return new Parser(modes, wideFamily) {
            @Override
            RegexNode whole() {
                List<RegexNode> items = new ArrayList<>(in.text.length());
                while (!in.atEnd()) {
                    items.add(literal(in.next()));
                }
                return RegexNodes.concat(items);
            }
        };
    }

    /** Parses one pattern, or throws a {@link SyntaxFault}. */
    public final RegexNode parse(String pattern) {
        in = new Cursor(pattern);
        modes = initial.copy();
        return whole();
    }

    abstract RegexNode whole();

    public final ToolFamily family() {
        return modes.unicode ? wideFamily : ToolFamily.ASCII;
    }

    /** Returns what the patterns so far ask of a search as a whole. */
    public SearchRules rules() {
        return SearchRules.plain(initial.unicode);
    }

    final CharSet folded(CharSet set) {
        return modes.ignoreCase ? family().fold(set) : set;
    }

    final void noteLiteral(int c) {
        sawLiteral = true;
        sawUpperCase |= Character.isUpperCase(c);
    }

    /** Returns the node for a character of the pattern's own text. */
    final RegexNode literal(int c) {
        noteLiteral(c);
        if ((c & ~0x7F) == STRAY_BYTES) {
            return RegexNodes.bytes(CharSet.of(c & 0xFF));
        }
        if (modes.unicode != initial.unicode) {
            return new RegexNode.Chars(folded(CharSet.of(c)));
        }
        int key = 2 * c + (modes.ignoreCase ? 1 : 0);
        RegexNode node = c < 0x80 ? asciiLiterals[key] : wideLiterals.get(key);
        if (node == null) {
            node = new RegexNode.Chars(folded(CharSet.of(c)));
            if (c < 0x80) {
                asciiLiterals[key] = node;
            } else {
                wideLiterals.put(key, node);
            }
        }
        return node;
    }

    /** Returns the node for a number that stands for a character or, outside Unicode mode, a byte. */
    final RegexNode numbered(int c) {
        return modes.unicode || c < 0x80 ? literal(c) : RegexNodes.bytes(CharSet.of(c));
    }

    /** Returns the character that stands for a byte of the pattern, if it is one, as that byte. */
    static int byteValue(int c) {
        return (c & ~0x7F) == STRAY_BYTES ? c & 0xFF : c;
    }

    /** Spells each byte above ASCII as a character of its own, for the dialects that have a mode without UTF-8. */
    public static String bytewise(byte[] pattern) {
        var chars = new char[pattern.length];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) (pattern[i] < 0 ? STRAY_BYTES | (pattern[i] & 0x7F) : pattern[i]);
        }
        return new String(chars);
    }

    /** Goes a level deeper. The limit keeps every recursion over the tree within a small stack. */
    final void enter(int start) {
        checkDepth(++depth, start);
    }

    final void leave() {
        depth--;
    }

    /** Wraps a node in a repetition, which may be stacked on others. */
    final RegexNode repeated(RegexNode body, int min, int max, boolean greedy, int start) {
        checkDepth(depth + stackedRepeats(body), start);
        return new RegexNode.Repeat(body, min, max, greedy);
    }

    private static int stackedRepeats(RegexNode node) {
        int deepest = 0;
        for (RegexNode child : node.children()) {
            deepest = Math.max(deepest, stackedRepeats(child));
        }
        return deepest + (node instanceof RegexNode.Repeat ? 1 : 0);
    }

    private void checkDepth(int levels, int start) {
        if (levels > MAX_DEPTH) {
            throw in.fault("exceed the maximum number of nested parentheses/brackets (" + MAX_DEPTH + ")", start);
        }
    }
}
