package dev.greph.internal.lang.javascript.parser;

/** The roles that a node can have in its parent. The numbers are the parser's own, and index {@link #NAMES}. */
final class Field {
    static final int ALIAS = 1;
    static final int ALTERNATIVE = 2;
    static final int ARGUMENT = 3;
    static final int ARGUMENTS = 4;
    static final int ATTRIBUTE = 5;
    static final int BODY = 6;
    static final int CLOSE_TAG = 7;
    static final int CONDITION = 8;
    static final int CONSEQUENCE = 9;
    static final int CONSTRAINT = 10;
    static final int CONSTRUCTOR = 11;
    static final int DECLARATION = 12;
    static final int DECORATOR = 13;
    static final int FINALIZER = 14;
    static final int FLAGS = 15;
    static final int FUNCTION = 16;
    static final int HANDLER = 17;
    static final int INCREMENT = 18;
    static final int INDEX = 19;
    static final int INDEX_TYPE = 20;
    static final int INITIALIZER = 21;
    static final int KEY = 22;
    static final int KIND = 23;
    static final int LABEL = 24;
    static final int LEFT = 25;
    static final int MEMBER = 26;
    static final int MODULE = 27;
    static final int NAME = 28;
    static final int OBJECT = 29;
    static final int OPEN_TAG = 30;
    static final int OPERATOR = 31;
    static final int OPTIONAL_CHAIN = 32;
    static final int PARAMETER = 33;
    static final int PARAMETERS = 34;
    static final int PATTERN = 35;
    static final int PROPERTY = 36;
    static final int RETURN_TYPE = 37;
    static final int RIGHT = 38;
    static final int SIGN = 39;
    static final int SOURCE = 40;
    static final int TYPE = 41;
    static final int TYPE_ARGUMENTS = 42;
    static final int TYPE_PARAMETERS = 43;
    static final int VALUE = 44;

    static final String NAMES = """
            alias alternative argument arguments attribute body close_tag condition consequence constraint
            constructor declaration decorator finalizer flags function handler increment index index_type
            initializer key kind label left member module name object open_tag operator optional_chain parameter
            parameters pattern property return_type right sign source type type_arguments type_parameters value
            """;

    private Field() {}
}
