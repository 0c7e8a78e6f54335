package dev.greph.internal.code.outline;

import java.util.List;

/** The definition of a language that has a built-in outline. */
public interface OutlineProvider {
    /** Returns the extractors. If several match a node, the first one wins. */
    List<KindExtractor> outline();
}
