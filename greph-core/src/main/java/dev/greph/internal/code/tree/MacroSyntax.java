package dev.greph.internal.code.tree;

/** The definition of a language whose grammar leaves the arguments of a macro as {@link Role#TOKENS}. */
public interface MacroSyntax {
    /** Parses those arguments in a tree that are code. */
    Grafts parseArguments(FlatTree tree);
}
