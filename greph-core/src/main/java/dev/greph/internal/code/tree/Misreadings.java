package dev.greph.internal.code.tree;

import java.util.Map;

/** The definition of a language whose grammar misreads some code, and reads it rightly when it is spelled otherwise. */
public interface Misreadings {
    /** Checks one node, and changes the text near it if the node shows a misreading. */
    interface Remedy {
        void apply(FlatTree tree, int node, PatchedSource text);
    }

    /** Returns the remedies by the kind of node that each checks. A quote marks a token. */
    Map<String, Remedy> remedies();
}
