package dev.greph.internal.lang.java.imports;

/**
 * An import declaration.
 *
 * @param owner the package or class that it imports from
 * @param member the simple name that it imports, or {@code *}
 */
record Import(boolean isStatic, String owner, String member) {
    boolean isWildcard() {
        return member.equals("*");
    }

    String name() {
        return owner + "." + member;
    }

    String declaration() {
        return "import " + (isStatic ? "static " : "") + name() + ";";
    }
}
