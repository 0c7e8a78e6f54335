package dev.greph.internal.code.outline;

import java.util.List;

/** The definition of a language that has a built-in outline. */
public interface OutlineProvider {
    /** Returns the extractors. Where several take a node, the first one counts. */
    List<KindExtractor> outline();
}
