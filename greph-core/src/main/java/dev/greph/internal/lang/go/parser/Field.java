package dev.greph.internal.lang.go.parser;

/** The roles that a node can have in its parent. The numbers are the parser's own, and index {@link #NAMES}. */
final class Field {
    static final int ALIAS = 1;
    static final int ALTERNATIVE = 2;
    static final int ARGUMENTS = 3;
    static final int BODY = 4;
    static final int CAPACITY = 5;
    static final int CHANNEL = 6;
    static final int COMMUNICATION = 7;
    static final int CONDITION = 8;
    static final int CONSEQUENCE = 9;
    static final int ELEMENT = 10;
    static final int END = 11;
    static final int FIELD = 12;
    static final int FUNCTION = 13;
    static final int INDEX = 14;
    static final int INITIALIZER = 15;
    static final int KEY = 16;
    static final int LABEL = 17;
    static final int LEFT = 18;
    static final int LENGTH = 19;
    static final int NAME = 20;
    static final int OPERAND = 21;
    static final int OPERATOR = 22;
    static final int PACKAGE = 23;
    static final int PARAMETERS = 24;
    static final int PATH = 25;
    static final int RECEIVER = 26;
    static final int RESULT = 27;
    static final int RIGHT = 28;
    static final int START = 29;
    static final int TAG = 30;
    static final int TYPE = 31;
    static final int TYPE_ARGUMENTS = 32;
    static final int TYPE_PARAMETERS = 33;
    static final int UPDATE = 34;
    static final int VALUE = 35;

    static final String NAMES = """
            alias alternative arguments body capacity channel communication condition consequence element end field
            function index initializer key label left length name operand operator package parameters path receiver
            result right start tag type type_arguments type_parameters update value
            """;

    private Field() {}
}
