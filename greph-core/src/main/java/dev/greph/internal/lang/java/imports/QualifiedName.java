package dev.greph.internal.lang.java.imports;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A package, a class, and perhaps members of it, told apart by Java's conventions for their case.
 *
 * @param classIndex the index of the top-level class among the segments
 */
record QualifiedName(List<String> segments, int classIndex) {
    /** The usual starts of packages. After one, a segment in capitals is a class such as {@code UUID}, and not a constant. */
    private static final Set<String> USUAL_ROOTS =
            Set.of("java", "javax", "jakarta", "jdk", "sun", "com", "org", "net", "io", "dev", "edu", "android");

    /** Returns the name that some segments make, or null unless they start with a package and a class. */
    static @Nullable QualifiedName parse(List<String> segments) {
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

    /** Whether the last segment is a class, and not a field. */
    boolean endsInClass() {
        return segments.size() == classIndex + 1
                || segments.get(segments.size() - 1).matches("\\p{Lu}.*\\p{Ll}.*");
    }

    /** Whether the name can hardly be a variable with its fields, as {@code point.X} could. */
    boolean hasUnmistakablePackage() {
        return classIndex > 1 || startsWithUsualRoot();
    }

    boolean startsWithUsualRoot() {
        return USUAL_ROOTS.contains(segments.get(0));
    }

    String text() {
        return prefix(segments.size());
    }

    /** Returns the first {@code count} segments, joined by dots. */
    String prefix(int count) {
        return String.join(".", segments.subList(0, count));
    }
}
