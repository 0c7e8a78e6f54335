package dev.greph.internal.index.format;

import java.util.BitSet;
import java.util.List;

/** Which directories have entries that a catalog does not list, by the reason. The entries' names are not stored. */
public final class OmittedEntries {
    public final BitSet ignored = new BitSet();
    public final BitSet hidden = new BitSet();
    public final BitSet links = new BitSet();

    /**
     * The directories that every search must list itself. They have a special file, a mount point, an error to report, or ignore
     * rules that the catalog does not track.
     */
    public final BitSet other = new BitSet();

    /** Returns the marks of both. */
    public OmittedEntries plus(OmittedEntries more) {
        var sum = new OmittedEntries();
        for (OmittedEntries part : List.of(this, more)) {
            sum.ignored.or(part.ignored);
            sum.hidden.or(part.hidden);
            sum.links.or(part.links);
            sum.other.or(part.other);
        }
        return sum;
    }
}
