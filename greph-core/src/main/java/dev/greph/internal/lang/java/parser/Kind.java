package dev.greph.internal.lang.java.parser;

import dev.greph.internal.code.parser.Tokens;
import dev.greph.internal.code.parser.Vocabulary;

/** The kinds of token and node. The numbers are the parser's own, and index the names in {@link #VOCABULARY}. */
final class Kind {
    static final int END = Tokens.END;
    static final int IDENTIFIER = 1;
    static final int DECIMAL_INTEGER_LITERAL = 2;
    static final int HEX_INTEGER_LITERAL = 3;
    static final int OCTAL_INTEGER_LITERAL = 4;
    static final int BINARY_INTEGER_LITERAL = 5;
    static final int DECIMAL_FLOATING_POINT_LITERAL = 6;
    static final int HEX_FLOATING_POINT_LITERAL = 7;
    static final int TRUE = 8;
    static final int FALSE = 9;
    static final int CHARACTER_LITERAL = 10;
    static final int QUOTE = 11;
    static final int TRIPLE_QUOTE = 12;
    static final int STRING_FRAGMENT = 13;
    static final int RIGHT_BRACE = 14;
    static final int ESCAPE_SEQUENCE = 15;
    static final int NULL_LITERAL = 16;
    static final int LEFT_PAREN = 17;
    static final int RIGHT_PAREN = 18;
    static final int AMPERSAND = 19;
    static final int ASSIGN = 20;
    static final int PLUS_ASSIGN = 21;
    static final int MINUS_ASSIGN = 22;
    static final int STAR_ASSIGN = 23;
    static final int SLASH_ASSIGN = 24;
    static final int AMPERSAND_ASSIGN = 25;
    static final int BAR_ASSIGN = 26;
    static final int CARET_ASSIGN = 27;
    static final int PERCENT_ASSIGN = 28;
    static final int SHIFT_LEFT_ASSIGN = 29;
    static final int SHIFT_RIGHT_ASSIGN = 30;
    static final int UNSIGNED_SHIFT_ASSIGN = 31;
    static final int GREATER = 32;
    static final int LESS = 33;
    static final int GREATER_EQUAL = 34;
    static final int LESS_EQUAL = 35;
    static final int EQUAL = 36;
    static final int NOT_EQUAL = 37;
    static final int AND = 38;
    static final int OR = 39;
    static final int PLUS = 40;
    static final int MINUS = 41;
    static final int STAR = 42;
    static final int SLASH = 43;
    static final int BAR = 44;
    static final int CARET = 45;
    static final int PERCENT = 46;
    static final int SHIFT_LEFT = 47;
    static final int SHIFT_RIGHT = 48;
    static final int UNSIGNED_SHIFT = 49;
    static final int INSTANCEOF = 50;
    static final int FINAL = 51;
    static final int ARROW = 52;
    static final int COMMA = 53;
    static final int QUESTION = 54;
    static final int COLON = 55;
    static final int BANG = 56;
    static final int TILDE = 57;
    static final int INCREMENT = 58;
    static final int DECREMENT = 59;
    static final int NEW = 60;
    static final int LEFT_BRACKET = 61;
    static final int RIGHT_BRACKET = 62;
    static final int DOT = 63;
    static final int CLASS = 64;
    static final int DOUBLE_COLON = 65;
    static final int EXTENDS = 66;
    static final int SWITCH = 67;
    static final int LEFT_BRACE = 68;
    static final int CASE = 69;
    static final int DEFAULT = 70;
    static final int UNDERSCORE_PATTERN = 71;
    static final int WHEN = 72;
    static final int SEMICOLON = 73;
    static final int ASSERT = 74;
    static final int DO = 75;
    static final int WHILE = 76;
    static final int BREAK = 77;
    static final int CONTINUE = 78;
    static final int RETURN = 79;
    static final int YIELD = 80;
    static final int SYNCHRONIZED = 81;
    static final int THROW = 82;
    static final int TRY = 83;
    static final int CATCH = 84;
    static final int FINALLY = 85;
    static final int IF = 86;
    static final int ELSE = 87;
    static final int FOR = 88;
    static final int AT = 89;
    static final int OPEN = 90;
    static final int MODULE = 91;
    static final int REQUIRES = 92;
    static final int TRANSITIVE = 93;
    static final int STATIC = 94;
    static final int EXPORTS = 95;
    static final int TO = 96;
    static final int OPENS = 97;
    static final int USES = 98;
    static final int PROVIDES = 99;
    static final int WITH = 100;
    static final int PACKAGE = 101;
    static final int IMPORT = 102;
    static final int ENUM = 103;
    static final int PUBLIC = 104;
    static final int PROTECTED = 105;
    static final int PRIVATE = 106;
    static final int ABSTRACT = 107;
    static final int STRICTFP = 108;
    static final int NATIVE = 109;
    static final int TRANSIENT = 110;
    static final int VOLATILE = 111;
    static final int SEALED = 112;
    static final int NON_SEALED = 113;
    static final int IMPLEMENTS = 114;
    static final int PERMITS = 115;
    static final int RECORD = 116;
    static final int AT_INTERFACE = 117;
    static final int INTERFACE = 118;
    static final int BYTE = 119;
    static final int SHORT = 120;
    static final int INT = 121;
    static final int LONG = 122;
    static final int CHAR = 123;
    static final int FLOAT = 124;
    static final int DOUBLE = 125;
    static final int BOOLEAN_TYPE = 126;
    static final int VOID_TYPE = 127;
    static final int ELLIPSIS = 128;
    static final int THROWS = 129;
    static final int THIS = 130;
    static final int SUPER = 131;
    static final int LINE_COMMENT = 132;
    static final int BLOCK_COMMENT = 133;
    static final int PROGRAM = 134;
    static final int STRING_LITERAL = 135;
    static final int MULTILINE_STRING_FRAGMENT = 136;
    static final int CAST_EXPRESSION = 137;
    static final int ASSIGNMENT_EXPRESSION = 138;
    static final int BINARY_EXPRESSION = 139;
    static final int INSTANCEOF_EXPRESSION = 140;
    static final int LAMBDA_EXPRESSION = 141;
    static final int INFERRED_PARAMETERS = 142;
    static final int TERNARY_EXPRESSION = 143;
    static final int UNARY_EXPRESSION = 144;
    static final int UPDATE_EXPRESSION = 145;
    static final int ARRAY_CREATION_EXPRESSION = 146;
    static final int DIMENSIONS_EXPR = 147;
    static final int PARENTHESIZED_EXPRESSION = 148;
    static final int CLASS_LITERAL = 149;
    static final int OBJECT_CREATION_EXPRESSION = 150;
    static final int FIELD_ACCESS = 151;
    static final int ARRAY_ACCESS = 152;
    static final int METHOD_INVOCATION = 153;
    static final int ARGUMENT_LIST = 154;
    static final int METHOD_REFERENCE = 155;
    static final int TYPE_ARGUMENTS = 156;
    static final int WILDCARD = 157;
    static final int DIMENSIONS = 158;
    static final int SWITCH_EXPRESSION = 159;
    static final int SWITCH_BLOCK = 160;
    static final int SWITCH_BLOCK_STATEMENT_GROUP = 161;
    static final int SWITCH_RULE = 162;
    static final int SWITCH_LABEL = 163;
    static final int PATTERN = 164;
    static final int TYPE_PATTERN = 165;
    static final int RECORD_PATTERN = 166;
    static final int RECORD_PATTERN_BODY = 167;
    static final int RECORD_PATTERN_COMPONENT = 168;
    static final int GUARD = 169;
    static final int BLOCK = 170;
    static final int EXPRESSION_STATEMENT = 171;
    static final int LABELED_STATEMENT = 172;
    static final int ASSERT_STATEMENT = 173;
    static final int DO_STATEMENT = 174;
    static final int BREAK_STATEMENT = 175;
    static final int CONTINUE_STATEMENT = 176;
    static final int RETURN_STATEMENT = 177;
    static final int YIELD_STATEMENT = 178;
    static final int SYNCHRONIZED_STATEMENT = 179;
    static final int THROW_STATEMENT = 180;
    static final int TRY_STATEMENT = 181;
    static final int CATCH_CLAUSE = 182;
    static final int CATCH_FORMAL_PARAMETER = 183;
    static final int CATCH_TYPE = 184;
    static final int FINALLY_CLAUSE = 185;
    static final int TRY_WITH_RESOURCES_STATEMENT = 186;
    static final int RESOURCE_SPECIFICATION = 187;
    static final int RESOURCE = 188;
    static final int IF_STATEMENT = 189;
    static final int WHILE_STATEMENT = 190;
    static final int FOR_STATEMENT = 191;
    static final int ENHANCED_FOR_STATEMENT = 192;
    static final int MARKER_ANNOTATION = 193;
    static final int ANNOTATION = 194;
    static final int ANNOTATION_ARGUMENT_LIST = 195;
    static final int ELEMENT_VALUE_PAIR = 196;
    static final int ELEMENT_VALUE_ARRAY_INITIALIZER = 197;
    static final int MODULE_DECLARATION = 198;
    static final int MODULE_BODY = 199;
    static final int REQUIRES_MODULE_DIRECTIVE = 200;
    static final int REQUIRES_MODIFIER = 201;
    static final int EXPORTS_MODULE_DIRECTIVE = 202;
    static final int OPENS_MODULE_DIRECTIVE = 203;
    static final int USES_MODULE_DIRECTIVE = 204;
    static final int PROVIDES_MODULE_DIRECTIVE = 205;
    static final int PACKAGE_DECLARATION = 206;
    static final int IMPORT_DECLARATION = 207;
    static final int ASTERISK = 208;
    static final int ENUM_DECLARATION = 209;
    static final int ENUM_BODY = 210;
    static final int ENUM_BODY_DECLARATIONS = 211;
    static final int ENUM_CONSTANT = 212;
    static final int CLASS_DECLARATION = 213;
    static final int MODIFIERS = 214;
    static final int TYPE_PARAMETERS = 215;
    static final int TYPE_PARAMETER = 216;
    static final int TYPE_BOUND = 217;
    static final int SUPERCLASS = 218;
    static final int SUPER_INTERFACES = 219;
    static final int TYPE_LIST = 220;
    static final int PERMITS_CLAUSE = 221;
    static final int CLASS_BODY = 222;
    static final int STATIC_INITIALIZER = 223;
    static final int CONSTRUCTOR_DECLARATION = 224;
    static final int CONSTRUCTOR_BODY = 225;
    static final int EXPLICIT_CONSTRUCTOR_INVOCATION = 226;
    static final int SCOPED_IDENTIFIER = 227;
    static final int FIELD_DECLARATION = 228;
    static final int RECORD_DECLARATION = 229;
    static final int ANNOTATION_TYPE_DECLARATION = 230;
    static final int ANNOTATION_TYPE_BODY = 231;
    static final int ANNOTATION_TYPE_ELEMENT_DECLARATION = 232;
    static final int INTERFACE_DECLARATION = 233;
    static final int EXTENDS_INTERFACES = 234;
    static final int INTERFACE_BODY = 235;
    static final int CONSTANT_DECLARATION = 236;
    static final int VARIABLE_DECLARATOR = 237;
    static final int ARRAY_INITIALIZER = 238;
    static final int ANNOTATED_TYPE = 239;
    static final int SCOPED_TYPE_IDENTIFIER = 240;
    static final int GENERIC_TYPE = 241;
    static final int ARRAY_TYPE = 242;
    static final int INTEGRAL_TYPE = 243;
    static final int FLOATING_POINT_TYPE = 244;
    static final int FORMAL_PARAMETERS = 245;
    static final int FORMAL_PARAMETER = 246;
    static final int RECEIVER_PARAMETER = 247;
    static final int SPREAD_PARAMETER = 248;
    static final int THROWS_CLAUSE = 249;
    static final int LOCAL_VARIABLE_DECLARATION = 250;
    static final int METHOD_DECLARATION = 251;
    static final int COMPACT_CONSTRUCTOR_DECLARATION = 252;
    static final int TYPE_IDENTIFIER = 253;

    static final Vocabulary VOCABULARY = new Vocabulary("""
            identifier decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
            decimal_floating_point_literal hex_floating_point_literal true false character_literal '" '\"""
            string_fragment '} escape_sequence null_literal '( ') '& '= '+= '-= '*= '/= '&= '|= '^= '%= '<<= '>>=
            '>>>= '> '< '>= '<= '== '!= '&& '|| '+ '- '* '/ '| '^ '% '<< '>> '>>> 'instanceof 'final '-> ', '? ': '!
            '~ '++ '-- 'new '[ '] '. 'class ':: 'extends 'switch '{ 'case 'default underscore_pattern 'when '; 'assert
            'do 'while 'break 'continue 'return 'yield 'synchronized 'throw 'try 'catch 'finally 'if 'else 'for '@
            'open 'module 'requires 'transitive 'static 'exports 'to 'opens 'uses 'provides 'with 'package 'import
            'enum 'public 'protected 'private 'abstract 'strictfp 'native 'transient 'volatile 'sealed 'non-sealed
            'implements 'permits 'record '@interface 'interface 'byte 'short 'int 'long 'char 'float 'double
            boolean_type void_type '... 'throws this super line_comment block_comment program string_literal
            multiline_string_fragment cast_expression assignment_expression binary_expression instanceof_expression
            lambda_expression inferred_parameters ternary_expression unary_expression update_expression
            array_creation_expression dimensions_expr parenthesized_expression class_literal
            object_creation_expression field_access array_access method_invocation argument_list method_reference
            type_arguments wildcard dimensions switch_expression switch_block switch_block_statement_group switch_rule
            switch_label pattern type_pattern record_pattern record_pattern_body record_pattern_component guard block
            expression_statement labeled_statement assert_statement do_statement break_statement continue_statement
            return_statement yield_statement synchronized_statement throw_statement try_statement catch_clause
            catch_formal_parameter catch_type finally_clause try_with_resources_statement resource_specification
            resource if_statement while_statement for_statement enhanced_for_statement marker_annotation annotation
            annotation_argument_list element_value_pair element_value_array_initializer module_declaration module_body
            requires_module_directive requires_modifier exports_module_directive opens_module_directive
            uses_module_directive provides_module_directive package_declaration import_declaration asterisk
            enum_declaration enum_body enum_body_declarations enum_constant class_declaration modifiers
            type_parameters type_parameter type_bound superclass super_interfaces type_list permits class_body
            static_initializer constructor_declaration constructor_body explicit_constructor_invocation
            scoped_identifier field_declaration record_declaration annotation_type_declaration annotation_type_body
            annotation_type_element_declaration interface_declaration extends_interfaces interface_body
            constant_declaration variable_declarator array_initializer annotated_type scoped_type_identifier
            generic_type array_type integral_type floating_point_type formal_parameters formal_parameter
            receiver_parameter spread_parameter throws local_variable_declaration method_declaration
            compact_constructor_declaration type_identifier
            """, Field.NAMES);

    private Kind() {}
}
