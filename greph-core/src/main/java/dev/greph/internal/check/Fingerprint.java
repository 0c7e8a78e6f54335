package dev.greph.internal.check;

import dev.greph.code.Region;
import dev.greph.code.Span;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Identifies a finding within its file, for a baseline. It has no line number, so that it survives edits elsewhere. Users
 * store fingerprints, so a change to how one is computed needs a new format of the baseline.
 *
 * @param function the name of the enclosing function, which only tells apart findings that are otherwise alike
 * @param digest a hash of all the matched code, or {@link #NO_DIGEST} if the finding was recorded in format 1
 * @param excerpt the start of the code, on one line. It is for people to read, and identifies a finding that has no digest.
 */
public record Fingerprint(String ruleId, String function, String digest, String excerpt) {
    static final String NO_DIGEST = "-";

    static final Comparator<Fingerprint> ORDER = Comparator.comparing(Fingerprint::ruleId)
            .thenComparing(Fingerprint::function)
            .thenComparing(Fingerprint::excerpt)
            .thenComparing(Fingerprint::digest);

    /** The length of an excerpt, without its spaces. */
    private static final int EXCERPT_CHARACTERS = 80;

    /** An excerpt is taken from at most this many bytes of the match. */
    private static final int EXCERPT_BYTES = 4096;

    private static final int DIGEST_BYTES = 8;
    private static final Pattern BLANKS = Pattern.compile("[ \\p{Cc}]+");

    /** Returns the fingerprint of a match, given the first node that it covers. */
    public static Fingerprint of(String ruleId, Source source, Span match, TreeNode first) {
        String function = first.enclosingFunction()
                .flatMap(node -> node.field("name"))
                .map(name -> oneLine(name.span().text()))
                .orElse("-");
        return new Fingerprint(oneLine(ruleId), function, digestOf(source, match, first), excerptOf(match));
    }

    /**
     * Hashes the code without its layout. White space counts only within a string, and where it parts two words. A line break in
     * a string counts without the indentation around it. Where indentation ends a block, that end counts too.
     */
    private static String digestOf(Source source, Span match, TreeNode first) {
        MessageDigest digest = sha256();
        byte[] text = source.text().bytes();
        Map<Integer, Integer> blockEnds = indentedBlockEnds(first, match);
        for (int at = match.start(), end; at < match.end(); at = end) {
            end = at;
            boolean breaksLine = false;
            for (; end < match.end() && isSpace(text[end]); end++) {
                breaksLine |= text[end] == '\n' || text[end] == '\r';
            }
            if (end == at) {
                digest.update(text[end++]);
            } else if (source.regionAt(at) == Region.STRING && !breaksLine) {
                digest.update(text, at, end - at);
            } else if (end < match.end() && blockEnds.containsKey(at)) {
                digest.update(new byte[] {0, blockEnds.get(at).byteValue()});
            } else if (end < match.end() && source.regionAt(at) == Region.STRING) {
                digest.update((byte) '\n');
            } else if (at > match.start()
                    && end < match.end()
                    && Metavariable.isWordPart(text[at - 1])
                    && Metavariable.isWordPart(text[end])) {
                digest.update((byte) ' ');
            }
        }
        return HexFormat.of().formatHex(digest.digest(), 0, DIGEST_BYTES);
    }

    /** Counts the blocks of a match that only indentation ends, by the offset at which they end. */
    private static Map<Integer, Integer> indentedBlockEnds(TreeNode first, Span match) {
        Map<Integer, Integer> ends = new HashMap<>();
        FlatTree tree = first.tree();
        LanguageFacts facts = tree.grammar.facts;
        int last = facts.has(Role.INDENTED_BLOCK) ? tree.after(0) : 0;
        for (int node = first.index(); node < last && tree.start(node) < match.end(); node++) {
            if (facts.is(Role.INDENTED_BLOCK, tree, node)) {
                ends.merge(tree.end(node), 1, Integer::sum);
            }
        }
        return ends;
    }

    private static boolean isSpace(byte character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime must have SHA-256", e);
        }
    }

    private static String excerptOf(Span match) {
        String text = oneLine(match.source().text(match.start(), (int)
                Math.min(match.end(), (long) match.start() + EXCERPT_BYTES)));
        int end = 0;
        for (int count = 0; end < text.length() && count < EXCERPT_CHARACTERS; end = text.offsetByCodePoints(end, 1)) {
            count += text.charAt(end) == ' ' ? 0 : 1;
        }
        return text.substring(0, end);
    }

    /** Returns text as a baseline stores it, with one space for each run of spaces and control characters. */
    public static String oneLine(String text) {
        return BLANKS.matcher(text).replaceAll(" ").trim();
    }

    /** Whether this identifies its code only by a prefix, because it has no digest and its excerpt was truncated. */
    boolean isPartial() {
        String squeezed = excerpt.replace(" ", "");
        return digest.equals(NO_DIGEST) && squeezed.codePointCount(0, squeezed.length()) >= EXCERPT_CHARACTERS;
    }

    /** Returns what must be equal for two findings to be the same: their digests, or else their excerpts. */
    Fingerprint key(boolean byDigest, boolean withFunction) {
        return new Fingerprint(
                ruleId, withFunction ? function : "", byDigest ? digest : "", byDigest ? "" : excerpt.replace(" ", ""));
    }
}
