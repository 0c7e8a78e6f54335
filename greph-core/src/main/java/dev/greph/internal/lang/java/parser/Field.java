package dev.greph.internal.lang.java.parser;

/** The roles that a node can have in its parent. The numbers are the parser's own, and index {@link #NAMES}. */
final class Field {
    static final int ALTERNATIVE = 1;
    static final int ARGUMENTS = 2;
    static final int ARRAY = 3;
    static final int BODY = 4;
    static final int CONDITION = 5;
    static final int CONSEQUENCE = 6;
    static final int CONSTRUCTOR = 7;
    static final int DECLARATOR = 8;
    static final int DIMENSIONS = 9;
    static final int ELEMENT = 10;
    static final int FIELD = 11;
    static final int INDEX = 12;
    static final int INIT = 13;
    static final int INTERFACES = 14;
    static final int KEY = 15;
    static final int LEFT = 16;
    static final int MODIFIERS = 17;
    static final int MODULE = 18;
    static final int MODULES = 19;
    static final int NAME = 20;
    static final int OBJECT = 21;
    static final int OPERAND = 22;
    static final int OPERATOR = 23;
    static final int PACKAGE = 24;
    static final int PARAMETERS = 25;
    static final int PATTERN = 26;
    static final int PERMITS = 27;
    static final int PROVIDED = 28;
    static final int PROVIDER = 29;
    static final int RESOURCES = 30;
    static final int RIGHT = 31;
    static final int SCOPE = 32;
    static final int SUPERCLASS = 33;
    static final int TYPE = 34;
    static final int TYPE_ARGUMENTS = 35;
    static final int TYPE_PARAMETERS = 36;
    static final int UPDATE = 37;
    static final int VALUE = 38;

    static final String NAMES = """
            alternative arguments array body condition consequence constructor declarator dimensions element field
            index init interfaces key left modifiers module modules name object operand operator package parameters
            pattern permits provided provider resources right scope superclass type type_arguments type_parameters
            update value
            """;

    private Field() {}
}
