package dev.greph.internal.code.tree;

/** The facts about a language that are words or snippets of code. Each is a list, which is empty by default. */
public enum TextFact {
    /** The name of the tree-sitter grammar, where it is not the language's name in lower case. */
    GRAMMAR_NAME,
    /** What a file must start with to be code and not text. */
    OPENING_TAG,
    /** The sources in which a fragment of code may stand, each with {@link LanguageFacts#FRAGMENT} in its place. */
    CONTEXTS,
    /** A regex for what other languages often have, and this one never has outside its strings and comments. */
    FOREIGN_SYNTAX,
    /** The context in which an assignment reads as the declaration of a variable with its first value. */
    DECLARATION_CONTEXT,
    /** What completes a pattern that stops before its body, where that is not a pair of braces. */
    EMPTY_BODIES,
    /** The statement that does nothing, where {@link Role#NEVER_EMPTY} calls for one. */
    EMPTY_STATEMENT,
    /** Words that only start statements. Elsewhere tree-sitter takes them for names, and compilers refuse them. */
    STATEMENT_KEYWORDS,
    /** Further keywords that tree-sitter takes for names wherever they make no sense as keywords. */
    RESERVED_WORDS,
    /** Pairs of characters that compilers read as one token even where tree-sitter reads two. */
    FUSING_PAIRS,
    /** The letter that ast-grep parses in place of a metavariable's dollar sign, where that cannot start a name. */
    METAVARIABLE_STAND_IN,
    /** The code that is parsed in place of a metavariable, where a plain name is no expression. */
    PLACEHOLDER,
    /** The keywords after which a metavariable is a plain name and not a {@link #PLACEHOLDER}. */
    BEFORE_PLAIN_NAMES,
    /** The name that all constructors have. A pattern that looks like a call of it is read as a declaration. */
    CONSTRUCTOR_NAME,
    /** Groups whose first kind, in a pattern, also matches the others. A quote marks a token. */
    STANDS_FOR,
    /** The variables of the language itself that look like metavariables. In a pattern they are plain code. */
    PLAIN_VARIABLES,
    /** What may stand before indented code, where indentation is syntax. */
    BEFORE_INDENTED_CODE,
    /** The names by which a method refers to its own object or class. */
    SELF_NAMES,
    /** The character before a name that says that it is in no namespace. Code may leave it out. */
    GLOBAL_NAME_SIGN,
    /** The letters around a string's quotes that say how its characters are stored. */
    ENCODING_LETTERS,
    /** A regex for what the grammar takes for strings, but many programs for truth values, numbers or dates unless it is quoted. */
    TYPED_UNLESS_QUOTED,
    /**
     * A regex for a whole string that stands in brackets. It has a group {@code content}, and a group {@code raw} that takes
     * part if a backslash is plain text.
     */
    BRACKETED_STRING,
    /** Some text that every {@link #BRACKETED_STRING} has. */
    BRACKETED_STRING_SIGN,
    /** What may stand between the digits of a number, where that is no underscore. */
    DIGIT_SEPARATOR,
    /** The key that a value has if it is given none. */
    DEFAULT_KEY,
    /** The packages that every file imports. */
    IMPLICIT_IMPORTS,
    /** The keywords of which a declaration needs one to be a constant, where assignments are not the only way to change it. */
    CONSTANT_KEYWORDS,
    /** The words of which a member's type, if it has one, needs one for that member to be a constant. */
    CONSTANT_MEMBER_TYPES,
    /** What may stand in for a metavariable in a pattern, besides the code that does so in most languages. */
    FILLINGS,
    /** The modifiers that say when and how often the rest of their declaration is evaluated. */
    STORAGE_MODIFIERS,
    /** Groups of modifiers and keywords of which a declaration may have only one. */
    EXCLUSIVE_MODIFIERS,
    /** The modifier that stands in for a metavariable, in a language where {@code static} is not a modifier. */
    MODIFIER_FILLING,
    /** The kind of a statement that takes over the decorators of the declaration that it exports. */
    EXPORT_KIND,
    /** The kind that the grammar gives to what is spelled like a call, if the callee could be a type. */
    CONVERSION_KIND,
    /** The kind of a subscript before a call's arguments, and the kind that it has if it can only hold types. */
    TYPE_ARGUMENT_KINDS,
    /** The kind of a subscript, and the kinds that the same code has in a type: that of the whole, and that of its brackets. */
    GENERIC_TYPE_KINDS,
    /** Groups of kinds that a lenient pattern does not tell apart, besides those of {@link LanguageFacts#alike}. */
    EQUIVALENT_KINDS
}
