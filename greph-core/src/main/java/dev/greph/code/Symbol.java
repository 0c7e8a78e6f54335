package dev.greph.code;

import java.util.List;
import java.util.Locale;

/**
 * An entry of an outline: an item, such as an import or a class, or a member of one.
 *
 * @param signature the line that declares it, more or less
 * @param nodeKind the kind of its node in the syntax tree
 * @param isPublic whether an item is exported, or a member is public
 * @param members in the order of the source; a member has none
 */
public record Symbol(
        Type type,
        String name,
        String signature,
        Span span,
        String nodeKind,
        boolean isImport,
        boolean isPublic,
        List<Symbol> members) {
    /** The kinds of symbol in the Language Server Protocol, in the order in which an outline groups them. */
    public enum Type {
        FILE,
        MODULE,
        NAMESPACE,
        PACKAGE,
        CLASS,
        STRUCT,
        ENUM,
        INTERFACE,
        FUNCTION,
        METHOD,
        CONSTRUCTOR,
        PROPERTY,
        FIELD,
        ENUM_MEMBER,
        VARIABLE,
        CONSTANT,
        STRING,
        NUMBER,
        BOOLEAN,
        ARRAY,
        OBJECT,
        KEY,
        NULL,
        EVENT,
        OPERATOR,
        TYPE_PARAMETER;

        /** Returns ast-grep's name for the type, such as {@code enumMember}. */
        @Override
        public String toString() {
            return switch (this) {
                case ENUM_MEMBER -> "enumMember";
                case TYPE_PARAMETER -> "typeParameter";
                default -> name().toLowerCase(Locale.ROOT);
            };
        }
    }

    /** Copies the members. */
    public Symbol {
        members = List.copyOf(members);
    }

    /** Returns the same symbol with other members. */
    public Symbol withMembers(List<Symbol> others) {
        return new Symbol(type, name, signature, span, nodeKind, isImport, isPublic, others);
    }
}
