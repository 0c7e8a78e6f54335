package dev.greph.internal.lang.python.parser;

/** The roles that a node can have in its parent. The numbers are the parser's own, and index {@link #NAMES}. */
final class Field {
    static final int ALIAS = 1;
    static final int ALTERNATIVE = 2;
    static final int ARGUMENT = 3;
    static final int ARGUMENTS = 4;
    static final int ATTRIBUTE = 5;
    static final int BODY = 6;
    static final int CAUSE = 7;
    static final int CONDITION = 8;
    static final int CONSEQUENCE = 9;
    static final int DEFINITION = 10;
    static final int EXPRESSION = 11;
    static final int FORMAT_SPECIFIER = 12;
    static final int FUNCTION = 13;
    static final int GUARD = 14;
    static final int KEY = 15;
    static final int LEFT = 16;
    static final int MODULE_NAME = 17;
    static final int NAME = 18;
    static final int OBJECT = 19;
    static final int OPERATOR = 20;
    static final int OPERATORS = 21;
    static final int PARAMETERS = 22;
    static final int RETURN_TYPE = 23;
    static final int RIGHT = 24;
    static final int SUBJECT = 25;
    static final int SUBSCRIPT = 26;
    static final int SUPERCLASSES = 27;
    static final int TYPE = 28;
    static final int TYPE_CONVERSION = 29;
    static final int TYPE_PARAMETERS = 30;
    static final int VALUE = 31;

    static final String NAMES = """
            alias alternative argument arguments attribute body cause condition consequence definition expression
            format_specifier function guard key left module_name name object operator operators parameters return_type
            right subject subscript superclasses type type_conversion type_parameters value
            """;

    private Field() {}
}
