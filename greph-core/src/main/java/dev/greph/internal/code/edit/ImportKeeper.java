package dev.greph.internal.code.edit;

import java.util.List;

/** Implemented by the definition of a language whose imports follow a rewrite. */
public interface ImportKeeper {
    /** Plans the edits of one file as {@link CodeEdits#plan} does, along with those that its imports then need. */
    CodeEdits planWithImports(List<CodeReplacement> replacements, boolean forced);
}
