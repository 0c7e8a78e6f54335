package dev.greph.internal.lang.go.parser;

import dev.greph.internal.code.parser.Tokens;
import dev.greph.internal.code.parser.Vocabulary;

/** The kinds of token and node. The numbers are the parser's own, and index the names in {@link #VOCABULARY}. */
final class Kind {
    static final int END = Tokens.END;

    // Names. The words after the first are identifiers to Go, but tokens of their own to tree-sitter-go.
    static final int IDENTIFIER = 1;
    static final int BLANK_IDENTIFIER = 2;
    static final int NEW = 3;
    static final int MAKE = 4;
    static final int NIL = 5;
    static final int TRUE = 6;
    static final int FALSE = 7;
    static final int IOTA = 8;

    // Keywords.
    static final int BREAK = 9;
    static final int CASE = 10;
    static final int CHAN = 11;
    static final int CONST = 12;
    static final int CONTINUE = 13;
    static final int DEFAULT = 14;
    static final int DEFER = 15;
    static final int ELSE = 16;
    static final int FALLTHROUGH = 17;
    static final int FOR = 18;
    static final int FUNC = 19;
    static final int GO = 20;
    static final int GOTO = 21;
    static final int IF = 22;
    static final int IMPORT = 23;
    static final int INTERFACE = 24;
    static final int MAP = 25;
    static final int PACKAGE = 26;
    static final int RANGE = 27;
    static final int RETURN = 28;
    static final int SELECT = 29;
    static final int STRUCT = 30;
    static final int SWITCH = 31;
    static final int TYPE = 32;
    static final int VAR = 33;

    // The tokens that start a literal.
    static final int INT_LITERAL = 34;
    static final int FLOAT_LITERAL = 35;
    static final int IMAGINARY_LITERAL = 36;
    static final int RUNE_LITERAL = 37;
    static final int QUOTE = 38;
    static final int BACKQUOTE = 39;

    // The operators of assignments.
    static final int ASSIGN = 40;
    static final int PLUS_ASSIGN = 41;
    static final int MINUS_ASSIGN = 42;
    static final int STAR_ASSIGN = 43;
    static final int SLASH_ASSIGN = 44;
    static final int PERCENT_ASSIGN = 45;
    static final int AMPERSAND_ASSIGN = 46;
    static final int BAR_ASSIGN = 47;
    static final int CARET_ASSIGN = 48;
    static final int SHIFT_LEFT_ASSIGN = 49;
    static final int SHIFT_RIGHT_ASSIGN = 50;
    static final int AND_NOT_ASSIGN = 51;

    // Other tokens.
    static final int PLUS = 52;
    static final int MINUS = 53;
    static final int STAR = 54;
    static final int SLASH = 55;
    static final int PERCENT = 56;
    static final int AMPERSAND = 57;
    static final int BAR = 58;
    static final int CARET = 59;
    static final int SHIFT_LEFT = 60;
    static final int SHIFT_RIGHT = 61;
    static final int AND_NOT = 62;
    static final int AND = 63;
    static final int OR = 64;
    static final int EQUAL = 65;
    static final int NOT_EQUAL = 66;
    static final int LESS = 67;
    static final int LESS_EQUAL = 68;
    static final int GREATER = 69;
    static final int GREATER_EQUAL = 70;
    static final int BANG = 71;
    static final int TILDE = 72;
    static final int ARROW = 73;
    static final int INCREMENT = 74;
    static final int DECREMENT = 75;
    static final int DEFINE = 76;
    static final int ELLIPSIS = 77;
    static final int DOT = 78;
    static final int COMMA = 79;
    static final int COLON = 80;
    static final int SEMICOLON = 81;
    static final int LEFT_PAREN = 82;
    static final int RIGHT_PAREN = 83;
    static final int LEFT_BRACKET = 84;
    static final int RIGHT_BRACKET = 85;
    static final int LEFT_BRACE = 86;
    static final int RIGHT_BRACE = 87;
    static final int NEWLINE = 88;
    static final int COMMENT = 89;
    static final int ESCAPE_SEQUENCE = 90;
    static final int INTERPRETED_STRING_LITERAL_CONTENT = 91;
    static final int RAW_STRING_LITERAL_CONTENT = 92;

    // Nodes.
    static final int SOURCE_FILE = 93;
    static final int PACKAGE_CLAUSE = 94;
    static final int IMPORT_DECLARATION = 95;
    static final int IMPORT_SPEC = 96;
    static final int IMPORT_SPEC_LIST = 97;
    static final int DOT_NAME = 98;
    static final int CONST_DECLARATION = 99;
    static final int CONST_SPEC = 100;
    static final int VAR_DECLARATION = 101;
    static final int VAR_SPEC = 102;
    static final int VAR_SPEC_LIST = 103;
    static final int FUNCTION_DECLARATION = 104;
    static final int METHOD_DECLARATION = 105;
    static final int TYPE_PARAMETER_LIST = 106;
    static final int TYPE_PARAMETER_DECLARATION = 107;
    static final int TYPE_CONSTRAINT = 108;
    static final int PARAMETER_LIST = 109;
    static final int PARAMETER_DECLARATION = 110;
    static final int VARIADIC_PARAMETER_DECLARATION = 111;
    static final int TYPE_DECLARATION = 112;
    static final int TYPE_ALIAS = 113;
    static final int TYPE_SPEC = 114;
    static final int TYPE_IDENTIFIER = 115;
    static final int FIELD_IDENTIFIER = 116;
    static final int PACKAGE_IDENTIFIER = 117;
    static final int LABEL_NAME = 118;
    static final int QUALIFIED_TYPE = 119;
    static final int PARENTHESIZED_TYPE = 120;
    static final int GENERIC_TYPE = 121;
    static final int TYPE_ARGUMENTS = 122;
    static final int TYPE_ELEM = 123;
    static final int POINTER_TYPE = 124;
    static final int ARRAY_TYPE = 125;
    static final int IMPLICIT_LENGTH_ARRAY_TYPE = 126;
    static final int SLICE_TYPE = 127;
    static final int STRUCT_TYPE = 128;
    static final int NEGATED_TYPE = 129;
    static final int FIELD_DECLARATION_LIST = 130;
    static final int FIELD_DECLARATION = 131;
    static final int INTERFACE_TYPE = 132;
    static final int METHOD_ELEM = 133;
    static final int MAP_TYPE = 134;
    static final int CHANNEL_TYPE = 135;
    static final int FUNCTION_TYPE = 136;
    static final int BLOCK = 137;
    static final int STATEMENT_LIST = 138;
    static final int EXPRESSION_STATEMENT = 139;
    static final int SEND_STATEMENT = 140;
    static final int RECEIVE_STATEMENT = 141;
    static final int INC_STATEMENT = 142;
    static final int DEC_STATEMENT = 143;
    static final int ASSIGNMENT_STATEMENT = 144;
    static final int SHORT_VAR_DECLARATION = 145;
    static final int LABELED_STATEMENT = 146;
    static final int FALLTHROUGH_STATEMENT = 147;
    static final int BREAK_STATEMENT = 148;
    static final int CONTINUE_STATEMENT = 149;
    static final int GOTO_STATEMENT = 150;
    static final int RETURN_STATEMENT = 151;
    static final int GO_STATEMENT = 152;
    static final int DEFER_STATEMENT = 153;
    static final int IF_STATEMENT = 154;
    static final int FOR_STATEMENT = 155;
    static final int FOR_CLAUSE = 156;
    static final int RANGE_CLAUSE = 157;
    static final int EXPRESSION_SWITCH_STATEMENT = 158;
    static final int EXPRESSION_CASE = 159;
    static final int DEFAULT_CASE = 160;
    static final int TYPE_SWITCH_STATEMENT = 161;
    static final int TYPE_CASE = 162;
    static final int SELECT_STATEMENT = 163;
    static final int COMMUNICATION_CASE = 164;
    static final int EXPRESSION_LIST = 165;
    static final int PARENTHESIZED_EXPRESSION = 166;
    static final int CALL_EXPRESSION = 167;
    static final int ARGUMENT_LIST = 168;
    static final int VARIADIC_ARGUMENT = 169;
    static final int SELECTOR_EXPRESSION = 170;
    static final int INDEX_EXPRESSION = 171;
    static final int SLICE_EXPRESSION = 172;
    static final int TYPE_ASSERTION_EXPRESSION = 173;
    static final int TYPE_CONVERSION_EXPRESSION = 174;
    static final int TYPE_INSTANTIATION_EXPRESSION = 175;
    static final int COMPOSITE_LITERAL = 176;
    static final int LITERAL_VALUE = 177;
    static final int LITERAL_ELEMENT = 178;
    static final int KEYED_ELEMENT = 179;
    static final int FUNC_LITERAL = 180;
    static final int UNARY_EXPRESSION = 181;
    static final int BINARY_EXPRESSION = 182;
    static final int RAW_STRING_LITERAL = 183;
    static final int INTERPRETED_STRING_LITERAL = 184;

    static final Vocabulary VOCABULARY = new Vocabulary("""
            identifier blank_identifier #new #make nil true false iota 'break 'case 'chan 'const 'continue 'default
            'defer 'else 'fallthrough 'for 'func 'go 'goto 'if 'import 'interface 'map 'package 'range 'return 'select
            'struct 'switch 'type 'var int_literal float_literal imaginary_literal rune_literal '" '` '= '+= '-= '*=
            '/= '%= '&= '|= '^= '<<= '>>= '&^= '+ '- '* '/ '% '& '| '^ '<< '>> '&^ '&& '|| '== '!= '< '<= '> '>= '! '~
            '<- '++ '-- ':= '... '. ', ': '; '( ') '[ '] '{ '} #newline comment escape_sequence
            interpreted_string_literal_content raw_string_literal_content source_file package_clause
            import_declaration import_spec import_spec_list dot const_declaration const_spec var_declaration var_spec
            var_spec_list function_declaration method_declaration type_parameter_list type_parameter_declaration
            type_constraint parameter_list parameter_declaration variadic_parameter_declaration type_declaration
            type_alias type_spec type_identifier field_identifier package_identifier label_name qualified_type
            parenthesized_type generic_type type_arguments type_elem pointer_type array_type
            implicit_length_array_type slice_type struct_type negated_type field_declaration_list field_declaration
            interface_type method_elem map_type channel_type function_type block statement_list expression_statement
            send_statement receive_statement inc_statement dec_statement assignment_statement short_var_declaration
            labeled_statement fallthrough_statement break_statement continue_statement goto_statement return_statement
            go_statement defer_statement if_statement for_statement for_clause range_clause
            expression_switch_statement expression_case default_case type_switch_statement type_case select_statement
            communication_case expression_list parenthesized_expression call_expression argument_list
            variadic_argument selector_expression index_expression slice_expression type_assertion_expression
            type_conversion_expression type_instantiation_expression composite_literal literal_value literal_element
            keyed_element func_literal unary_expression binary_expression raw_string_literal
            interpreted_string_literal
            """, Field.NAMES);

    private Kind() {}
}
