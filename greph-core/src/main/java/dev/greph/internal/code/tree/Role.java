package dev.greph.internal.code.tree;

/** The parts that nodes play. {@link LanguageFacts#kinds} says which nodes of a language play each. */
public enum Role {
    /** A block that has no closing token, and ends where the indentation does. */
    INDENTED_BLOCK,
    COMMENT,
    /** A string or character literal. */
    STRING,
    /** Code inside a string. */
    INTERPOLATION,
    /** A named function, method or constructor. */
    FUNCTION,
    /** A name that may not be a keyword. */
    PLAIN_NAME,
    /** An expression that stands as a statement. */
    EXPRESSION_STATEMENT,
    ASSIGNMENT,
    /** A name with its first value, in a declaration that may have several. */
    DECLARATOR,
    BINARY,
    TERNARY,
    CAST,
    /** An operation whose first child is not an operand, even if it is named. */
    PREFIX_OPERATION,
    /** An operation whose last child is not an operand, as a call's arguments or a cast's type are not. */
    POSTFIX_OPERATION,
    RETURN,
    BREAK,
    CONTINUE,
    THIS,
    /** A loop whose header may start with a declaration. */
    COUNTING_LOOP,
    /** A backslash at the end of a line. */
    LINE_CONTINUATION,
    /** An operator whose result may differ each time, even for the same operand. */
    IMPURE_OPERATOR,
    /** A {@link #BRACELESS_OWNER} whose body is a value, although the grammar calls it a statement. */
    YIELDS_BODY,
    /** A declaration that may have modifiers, and so can be mistaken for the header of a constructor. */
    ENUM_CONSTANT,
    /** Running text, which merges with the text next to it. */
    PROSE,
    /** The arguments of a macro, which the grammar leaves as a row of tokens. */
    TOKENS,
    /** Parentheses that only group what they hold. */
    PARENTHESES,
    /** Holds any number of statements or members, each of which parses without the others. The root does too. */
    SEQUENCE,
    /** Has a body that may be one statement without braces. */
    BRACELESS_OWNER,
    /** Must hold at least one statement, if only {@link TextFact#EMPTY_STATEMENT}. */
    NEVER_EMPTY,
    /** A tuple that is written without parentheses. */
    BARE_TUPLE,
    /** An expression that the grammar accepts as an operand, but the language only in parentheses. */
    LOOSE,
    /** An expression with operands that may not be {@link #LOOSE}. */
    OPERATION,
    /**
     * An operator with its operands, which the grammar nests wrongly; {@link LanguageFacts#rankOf} gives the right
     * precedence.
     */
    CHAIN,
    /** An operation that {@link Regrouping} gives the right operands, for all but ast-grep's patterns. */
    REGROUPED,
    /** A statement that the grammar accepts as a body without braces, but the language does not. */
    DECLARATION,

    // A rewrite checks its edits by the roles below.
    // They say which code may stand where, and which nodes bind or use names.

    /** A place where something is assigned to, incremented, deleted, bound or has its address taken. */
    TARGET,
    /** All its named children are {@link #TARGET}s. */
    TARGET_OWNER,
    /** May stand as a {@link #TARGET}. */
    ASSIGNABLE,
    /** Where it is a {@link #TARGET} or a {@link #BINDING}, so are its children, as in a tuple that is assigned to. */
    PATTERN,
    /** A place where a variable is declared. */
    BINDING,
    /** Is evaluated before the names that its parent declares exist, as a comprehension's iterable is. */
    BEFORE_BINDING,
    /** The variables that are declared within it are not visible outside. */
    SCOPE,
    /** A function of any sort, which a {@code return} leaves. */
    CALLABLE,
    /** What {@code continue} and {@code break} refer to. */
    LOOP,
    /** Only {@code break} refers to it. */
    SWITCH,
    /** Gives {@code this} a new meaning. */
    THIS_OWNER,
    /** A call, a subscript or a member of its first child. */
    ACCESS,
    /** The second child of an {@link #ACCESS}, if that skips the rest of its chain when its first child is null. */
    OPTIONAL_LINK,
    /** A name that is both a key and a variable, as in <code>{ total }</code>. */
    SHORTHAND,
    /** A spread or a named argument, which the grammar also accepts as a plain expression in other places. */
    ARGUMENT_FORM,
    /** A lambda that follows a call's parentheses, and is that call's last argument. */
    TRAILING_LAMBDA,
    /** Applies to its next sibling, as an attribute does in Rust, although the tree does not join the two. */
    PREFIX_OF_NEXT,
    /** A string in markup, which has character references and no escapes. */
    MARKUP_STRING,
    /** The token that starts the definition of a macro. */
    MACRO_KEYWORD,
    /** The text that a macro without parameters stands for, which the grammar leaves unparsed. */
    MACRO_BODY,

    // The roles from here on say how a lenient pattern may differ from the code that it matches.

    /** A modifier or an annotation, or a list of them. A pattern may leave it out. */
    MODIFIER,
    /** A clause that a pattern may leave out. A language lists them in the order that they have in code. */
    CLAUSE,
    /** Any other child that a pattern may leave out. */
    OPTIONAL_PART,
    /** A child that a pattern may leave out, but that a rewrite could not put back, such as a declaration's other variables. */
    SEARCH_ONLY_PART,
    /** Adds to the type before it, as the star before a name does in C. A pattern may leave it out if that type is a hole. */
    TYPE_SUFFIX,
    /** Holds statements after its labels. */
    SWITCH_CASE,
    /** A key, a symbol or the start or end of a string, which means the same with any quotes or none. */
    UNQUOTED,
    /** A name or a literal that means the same in upper and lower case. */
    CASELESS,
    /** Its children are a set, of which a pattern may name some in any order. */
    UNORDERED,
    /** Holds members, which a pattern may name in any order if it has a {@code $$$} among them. */
    MEMBERS,
    /** Only adds something to its {@link #CORE}, or else to its first child, so that {@code x} matches {@code x: int}. */
    WRAPPER,
    /** The child that a pattern may spell in place of a {@link #WRAPPER}, if it is the only such child. */
    CORE,
    /** A {@link #WRAPPER} that gives a name its type. A metavariable that repeats stands for the name alone. */
    TYPED_NAME,
    /**
     * A bracketed list, other than a {@link #SEQUENCE}, whose brackets are optional in some places if it has one
     * element.
     */
    BRACKETS,
    /** A place where one element may stand with or without its {@link #BRACKETS}, or its {@link #SEQUENCE}'s braces. */
    OPTIONAL_BRACKETS,
    /** Has a list in parentheses or braces, which it may leave out if that is empty, as in {@code new Date}. */
    OMITS_EMPTY_LIST,
    /** A list that may be written without its parentheses. */
    BARE_LIST,
    /** A list of alternatives, which a pattern matches by naming any one. */
    ALTERNATIVES,
    /** Is identified by its key or its name, so its position among its siblings does not matter. */
    KEYED,
    /** The name at the start of an argument, which makes that argument {@link #KEYED}. */
    ARGUMENT_NAME,
    /** A key that is an expression. Unless it is a literal, it may equal another key, and then the later one wins. */
    EVALUATED_KEY,
    /** A key with its value, where the {@link TextFact#DEFAULT_KEY} may be left out. */
    DEFAULT_KEYED,
    /** A string whose value does not depend on the kind of its quotes. */
    QUOTED,
    /** Stands for a string whose {@link #HEREDOC_BODY} follows on later lines, outside this node. */
    HEREDOC_START,
    HEREDOC_BODY,
    /** A number, a truth value or null. */
    LITERAL,
    /** An operation that is constant if all its operands are. */
    PURE_OPERATION,
    /** An operator that the grammar makes a named node, so that only its text tells which one it is. */
    NAMED_OPERATOR,
    /** An operator for which parentheses among its operands make no difference. */
    ASSOCIATIVE_OPERATOR,
    /** An {@link #ASSOCIATIVE_OPERATOR} whose operands may stand in any order, as flags do. */
    COMMUTATIVE_OPERATOR,
    /** A token that says nothing, and that pattern and code may each have or lack. */
    OPTIONAL_TOKEN,
    /** An identifier whose kind's name does not end in "identifier". */
    IDENTIFIER,
    /** A name that does not by itself refer to a variable, function or type, such as a name after a dot. */
    MEMBER_NAME,
    /** The name of a function or a type, which belongs to the scope around its definition. */
    DEFINED_NAME,
    /**
     * A name that gets a new value without an assignment, as in a Python import or in a loop that reuses a variable. In a
     * dotted name, the first segment is meant.
     */
    REBINDING,
    /** The name of a method, in a language where a method and a variable may have the same name. */
    METHOD_NAME,
    /** Looks its names up outside the nearest scope, as the type or the default value of a parameter does. */
    OUTSIDE_SCOPE,
    /** A definition whose scope holds members. */
    CLASS,
    /** Declares its names for the class around it, as the body of a companion object does. */
    SHARED_SCOPE,
    /** Has the value of its first child, and only tells the compiler its type. */
    TYPE_ASSERTION,
    /** Unbinds its names. */
    DELETION,
    /** Gives the one name that it declares the value after its {@code =}. */
    INITIALIZER,
    /** Declares names for the whole function around it, and not for the block. */
    HOISTED,
    /** A name that a function may assign to outside its own scope. */
    NONLOCAL,
    /** A name that never refers to a variable outside the {@link #FUNCTION} that it stands in. */
    FUNCTION_LOCAL,
    /** The name of an array, which any call may write to unless it is declared {@code const}. */
    ARRAY_NAME,
    /** An element of a list with a mark before its value. {@code - $$$} stands for any number of them. */
    MARKED_ELEMENT,
    /** Is written in another syntax than the kinds that stand for it, so that their template might not fit. */
    OTHER_SYNTAX,
    /** May change something or wait for it, although it is no {@link #CALL} and no {@link #ASSIGNMENT}. */
    EFFECT,
    /** A call of a function or a method. */
    CALL,
    /** A call, a subscript or a member of its first child. {@code .$$$} stands for any number of them. */
    CHAIN_LINK,
    /** A function without a name. */
    LAMBDA,
    /** An entry of a declaration, which may also stand in a group that shares one keyword, as Go's imports do. */
    GROUP_ENTRY
}
