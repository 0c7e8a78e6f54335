package dev.greph.internal.lang.java.types;

import java.util.Set;

/** The name of a type as a condition writes it, without the brackets of an array. */
record TypeName(String text) {
    private static final Set<String> PRIMITIVES =
            Set.of("boolean", "byte", "char", "short", "int", "long", "float", "double");

    static TypeName ofElements(String type) {
        return new TypeName(type.replace("[]", ""));
    }

    boolean isPrimitive() {
        return PRIMITIVES.contains(text);
    }

    /** Whether the name has no package, as {@code List} and {@code Map.Entry} have none. */
    boolean isShort() {
        return !text.contains(".") || Character.isUpperCase(text.charAt(0));
    }

    String simpleName() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** Whether this may be the name of a class, given its canonical name. A short name fits a class in any package. */
    boolean fits(CharSequence canonicalName) {
        return text.contentEquals(canonicalName)
                || (isShort() && canonicalName.toString().endsWith("." + text));
    }
}
