package dev.greph.internal.lang.java.imports;

import dev.greph.internal.code.tree.FlatTree;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the names of classes in the references of a file's Javadoc: in links, {@code @see} and {@code @throws}. */
final class JavadocReferences {
    /** The reference is group 1. A link's label comes after it, and is plain text. */
    private static final Pattern REFERENCE = Pattern.compile(
            "(?:\\{@(?:link|linkplain|value)|@(?:see|throws|exception))[\\s*]++([^\\s(}\"<]++(?:\\([^)}]*+)?)");

    private static final Pattern DOTTED_NAME =
            Pattern.compile("(?<![.#\\w$\\x80-\\xff])[\\w$\\x80-\\xff][.\\w$\\x80-\\xff]*+");

    /** A dotted name, and the byte offset at which it starts. */
    record Reference(int start, String name) {
        String firstSegment() {
            return name.split("\\.", 2)[0];
        }
    }

    private JavadocReferences() {}

    static List<Reference> in(FlatTree tree) {
        List<Reference> references = new ArrayList<>();
        for (int node = 1; node < tree.size(); node++) {
            if (tree.isExtra(node) && tree.is(node, "block_comment")) {
                // In this charset a char is a byte, so the offsets need no conversion.
                String comment = new String(
                        tree.source.bytes(),
                        tree.start(node),
                        tree.end(node) - tree.start(node),
                        StandardCharsets.ISO_8859_1);
                Matcher reference = REFERENCE.matcher(comment.startsWith("/**") ? comment : "");
                while (reference.find()) {
                    Matcher name = DOTTED_NAME.matcher(comment).region(reference.start(1), reference.end(1));
                    while (name.find()) {
                        int start = tree.start(node) + name.start();
                        references.add(new Reference(start, tree.source.text(start, tree.start(node) + name.end())));
                    }
                }
            }
        }
        return references;
    }
}
