package dev.greph.internal.code.tree;

/** The facts that are simply true or false of a language. */
public enum Trait {
    /** A carriage return without a line feed ends a line. */
    RETURN_ENDS_LINE,

    /** Each keyword has one spelling, so a file without that text has no node that starts with the keyword. */
    FIXED_KEYWORDS,
    /** Removing some statements from a block does not change the shape of the tree around them. */
    FLAT_BLOCKS,
    /** A tuple of one element needs a comma, without which it is only that element in parentheses. */
    SINGLE_TUPLE_NEEDS_COMMA,
    /** Indenting all the lines of a multi-line string does not change its value. */
    STRINGS_IGNORE_INDENTATION,
    /** Single and double quotes make the same string. */
    INTERCHANGEABLE_QUOTES,
    /** A backslash is plain text in a string between three quotation marks. */
    RAW_TRIPLE_QUOTES,
    /** Nearly any text parses as a string, so a pattern that parses may still have been meant for another language. */
    ANY_TEXT_PARSES,
    /** Most projects have a few files in this language, so it is the least likely one for a pattern to be meant for. */
    INCIDENTAL,
    /** {@link LanguageDefinition#newParser} returns a parser. */
    OWN_PARSER,
    /** A compiler can be asked about the types of expressions. */
    TYPE_CONDITIONS,
    /** Classes lie in packages, whose names are in lower case. A pattern may leave the package out. */
    PACKAGES,
    /** An import cannot give what it imports another name. */
    IMPORTS_KEEP_NAMES,
    /** A rewrite adds and removes imports, so it may replace a qualified name however the file spells it. */
    REWRITES_IMPORTS,
    /** Assigning to a name declares it for the whole function, and the methods of a class do not see its members by name. */
    ASSIGNMENT_DECLARES,
    /** A member of a class is reached only through {@code this} or the class, and never by its name alone. */
    MEMBERS_NEED_OWNER,
    /** A name in a block is visible even before its declaration. */
    BLOCK_WIDE_NAMES,
    /** The makers of the grammar publish no built library that could be fetched. */
    NO_PUBLISHED_GRAMMAR
}
