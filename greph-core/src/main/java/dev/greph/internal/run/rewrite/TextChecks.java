package dev.greph.internal.run.rewrite;

import dev.greph.code.Region;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.source.Source;
import dev.greph.internal.text.regions.RegionMap;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Takes the edits that would harm the text around them out of a text rewrite's edits for one source. */
final class TextChecks {
    /** After so many parses of the edited text, every edit that touches punctuation is skipped. */
    private static final int MAX_ROUNDS = 16;

    /** Text that neither opens nor closes a comment or a string. */
    private static final Pattern INERT = Pattern.compile("[\\w .,\\P{ASCII}]*");

    final List<Edit> edits;
    final List<Skip> skips = new ArrayList<>();
    private final Source source;
    private final byte[] text;

    /** Takes edits that are in order and disjoint. */
    TextChecks(Source source, List<Edit> edits) {
        this.source = source;
        this.edits = new ArrayList<>(edits);
        text = source.text().bytes();
    }

    /** Skips the edits that may begin or end inside a character, if the text is in an unknown encoding. */
    void keepCharactersWhole() {
        boolean anyAtRisk = edits.stream().anyMatch(this::maySplitCharacter);
        if (anyAtRisk && !OsStrings.isUtf8(OsStrings.decode(text))) {
            edits.removeIf(edit -> maySplitCharacter(edit) && skip(edit, Skip.Reason.SPLITS_CHARACTER));
        }
    }

    private boolean maySplitCharacter(Edit edit) {
        return mayBeInsideCharacter(edit.start()) || mayBeInsideCharacter(edit.end());
    }

    /**
     * In Shift-JIS, Big5, GBK and the EUC encodings, a byte from 0x80 up may lead one from 0x40 up. In GB 18030, a character
     * of four bytes has a digit as its second and fourth.
     */
    private boolean mayBeInsideCharacter(int offset) {
        return (isHigh(offset - 1) && offset < text.length && (text[offset] & 0xFF) >= 0x40)
                || isFourByteCharacter(offset - 1)
                || isFourByteCharacter(offset - 2)
                || isFourByteCharacter(offset - 3);
    }

    private boolean isFourByteCharacter(int start) {
        return isHigh(start)
                && start + 3 < text.length
                && Character.isDigit(text[start + 1])
                && isHigh(start + 2)
                && Character.isDigit(text[start + 3]);
    }

    private boolean isHigh(int offset) {
        return offset >= 0 && offset < text.length && text[offset] < 0;
    }

    /** Skips the edits that would turn unedited code into a comment or a string, or the other way round. */
    void keepRegions() {
        for (int round = 0; !edits.stream().allMatch(this::isInert); round++) {
            if (round == MAX_ROUNDS) {
                edits.removeIf(edit -> !isInert(edit) && skip(edit, Skip.Reason.CHANGES_REGION));
                return;
            }
            int culprit = blameForChangedRegion();
            while (culprit >= 0 && isInert(edits.get(culprit))) {
                culprit--;
            }
            if (culprit < 0) {
                return;
            }
            skip(edits.remove(culprit), Skip.Reason.CHANGES_REGION);
        }
    }

    private boolean isInert(Edit edit) {
        return INERT.matcher(source.text().text(edit.start(), edit.end()) + edit.replacement())
                .matches();
    }

    /** Returns the index of the edit that is next to the first unedited character whose region changes, or -1. */
    private int blameForChangedRegion() {
        var edited = new SourceText(source.name(), Edit.applyAll(text, edits));
        var parsed = new ParsedSource(edited, source.language(), source.parsed.followsLanguage);
        RegionMap after = new Source(parsed, edited.bytes(), null).regions();
        RegionMap before = source.regions();
        int shift = 0;
        int at = 0;
        for (int i = 0; i <= edits.size(); i++) {
            for (int end = i < edits.size() ? edits.get(i).start() : text.length; at < end; at++) {
                Region region = before.regionAt(at);
                if ((text[at] & 0xFF) > ' ' && region != after.regionAt(at + shift)) {
                    // A literal that has lost its end is no literal from its very start.
                    boolean holdsNext = i < edits.size() && region != Region.CODE && before.endAt(at) > end;
                    return holdsNext && !isInert(edits.get(i)) ? i : i - 1;
                }
            }
            if (i < edits.size()) {
                shift += OsStrings.encode(edits.get(i).replacement()).length
                        - (edits.get(i).end() - at);
                at = edits.get(i).end();
            }
        }
        return -1;
    }

    private boolean skip(Edit edit, Skip.Reason reason) {
        return skips.add(new Skip(edit.start(), edit.end(), reason));
    }
}
