package dev.greph.internal.code.names;

import java.util.ArrayList;
import java.util.List;

/**
 * A name that an import brings into a file.
 *
 * @param name what the file calls it, or {@link #ALL} for a wildcard
 * @param path its qualified name, or for a wildcard that of the module, package or class
 * @param node the code that imports it
 */
public record ImportedName(String name, List<String> path, int node) {
    public static final String ALL = "*";

    public boolean isWildcard() {
        return name.equals(ALL);
    }

    /** Whether the path starts from the importing file, so that no pattern can spell it. */
    boolean isRelative() {
        return path.get(0).startsWith(".");
    }

    /** Returns the import of a member of this one. */
    public ImportedName member(String member, String localName) {
        List<String> longer = new ArrayList<>(path);
        longer.add(member);
        return new ImportedName(localName, longer, node);
    }
}
