package dev.greph.internal.lang.java.imports;

import dev.greph.internal.code.tree.FlatTree;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A package, a class, and perhaps members of it, told apart by Java's conventions for their case. */
public final class QualifiedName {
    /** After these, a name in capitals is a class such as {@code UUID}. After others, it is taken for a constant. */
    private static final Set<String> USUAL_ROOTS =
            Set.of("java", "javax", "jakarta", "jdk", "sun", "com", "org", "net", "io", "dev", "edu", "android");

    final List<String> segments;

    /** The index of the top-level class among the segments. */
    final int classIndex;

    private final byte[] lastSegment;

    private QualifiedName(List<String> segments, int classIndex) {
        this.segments = segments;
        this.classIndex = classIndex;
        lastSegment = segments.get(segments.size() - 1).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the name that some segments make, or null unless they start with a package and a class. */
    public static @Nullable QualifiedName parse(List<String> segments) {
        int index = 0;
        while (index < segments.size()
                && Character.isLowerCase(segments.get(index).charAt(0))) {
            index++;
        }
        if (index == 0
                || index == segments.size()
                || !Character.isUpperCase(segments.get(index).charAt(0))) {
            return null;
        }
        boolean isClass = segments.get(index).chars().anyMatch(Character::isLowerCase)
                || (index > 1 && USUAL_ROOTS.contains(segments.get(0)));
        return isClass ? new QualifiedName(List.copyOf(segments), index) : null;
    }

    /** Returns the segments after the package. */
    public List<String> fromClassOn() {
        return segments.subList(classIndex, segments.size());
    }

    public String text() {
        return prefix(segments.size());
    }

    /** Returns so many of the first segments, with dots between them. */
    String prefix(int count) {
        return String.join(".", segments.subList(0, count));
    }

    /** A quick test of whether a node ends as this name does. */
    public boolean mayBeSpelled(FlatTree tree, int node) {
        int start = tree.end(node) - lastSegment.length;
        return start >= tree.start(node)
                && Arrays.equals(tree.source.bytes(), start, tree.end(node), lastSegment, 0, lastSegment.length);
    }
}
