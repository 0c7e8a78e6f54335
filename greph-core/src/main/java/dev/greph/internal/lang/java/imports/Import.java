package dev.greph.internal.lang.java.imports;

/**
 * An import declaration.
 *
 * @param owner the package or class that it imports from
 * @param member the simple name that it imports, or {@code *}
 */
public record Import(boolean isStatic, String owner, String member) {
    public boolean isWildcard() {
        return member.equals("*");
    }

    public String name() {
        return owner + "." + member;
    }

    public String declaration() {
        return "import " + (isStatic ? "static " : "") + name() + ";";
    }
}
