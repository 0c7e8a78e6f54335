package dev.greph.internal.code.lenient;

import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A token that code may spell with other capitals, as PHP's {@code NULL}, or with other separators, as {@code 1_000}. */
final class LooseText {
    /** The token without separators, and in lower case if that does not matter. */
    private final byte[] plain;

    private final boolean ignoresCase;

    /** What may stand between its digits, or 0 if it is no number. */
    private final char separator;

    private LooseText(String plain, boolean ignoresCase, char separator) {
        this.plain = (ignoresCase ? plain.toLowerCase(Locale.ROOT) : plain).getBytes(StandardCharsets.US_ASCII);
        this.ignoresCase = ignoresCase;
        this.separator = separator;
    }

    /** Takes a token of a pattern, and returns null if it has only one spelling. */
    static @Nullable LooseText of(FlatTree tree, int node, byte[] text) {
        boolean isNumber =
                text.length > 1 && Character.isDigit(text[0]) && tree.grammar.is(Role.LITERAL, tree.kind(node));
        if (!isNumber && !tree.grammar.facts.is(Role.CASELESS, tree, node)) {
            return null;
        }
        String written = new String(text, StandardCharsets.ISO_8859_1);
        if (!StandardCharsets.US_ASCII.newEncoder().canEncode(written)) {
            return null;
        }
        String own = tree.grammar.facts.get(TextFact.DIGIT_SEPARATOR);
        char separator = own.isEmpty() ? '_' : own.charAt(0);
        // The case of a suffix counts, since whoever writes 1l is looking for that letter.
        return isNumber
                ? new LooseText(
                        written.replace(String.valueOf(separator), ""),
                        written.startsWith("0x") && !written.endsWith("l"),
                        separator)
                : new LooseText(written, true, '\0');
    }

    boolean isSpelledBy(FlatTree tree, int node) {
        byte[] code = tree.source.bytes();
        int matched = 0;
        for (int at = tree.start(node); at < tree.end(node); at++) {
            if ((separator == 0 || code[at] != separator)
                    && (matched == plain.length || (code[at] | foldAt(matched)) != plain[matched++])) {
                return false;
            }
        }
        return matched == plain.length;
    }

    private byte foldAt(int index) {
        return ignoresCase && plain[index] >= 'a' && plain[index] <= 'z' ? Needle.CASE_BIT : 0;
    }

    /** Returns what a file needs in order to have the token: its plain spelling, or else two of its digits apart. */
    Requirement requirement() {
        var folds = new byte[plain.length];
        for (int i = 0; i < plain.length; i++) {
            folds[i] = foldAt(i);
        }
        Needle whole = Needle.of(plain, folds);
        List<Needle> needles = new ArrayList<>(List.of(whole));
        Needle mark = Needle.of(new byte[] {(byte) separator});
        for (int i = 1; separator != 0 && i < plain.length; i++) {
            for (Needle next : List.of(whole.slice(i, i + 1), mark)) {
                Needle gap = whole.slice(i - 1, i).then(mark).then(next);
                if (!needles.contains(gap)) {
                    needles.add(gap);
                }
            }
        }
        return Requirement.oneOf(needles);
    }
}
