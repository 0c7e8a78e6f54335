package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.Tokens;
import dev.greph.internal.code.parser.Vocabulary;

/** The kinds of token and node. The numbers are the parser's own, and index the names in {@link #VOCABULARY}. */
final class Kind {
    static final int END = Tokens.END;

    // Names. The words after the first are keywords only in some places.
    static final int IDENTIFIER = 1;
    static final int CASE = 2;
    static final int UNDERSCORE = 3;
    static final int FUTURE = 4;
    static final int TYPE_KEYWORD = 5;
    static final int MATCH = 6;
    static final int PRINT = 7;
    static final int EXEC = 8;

    // Keywords.
    static final int AND = 9;
    static final int AS = 10;
    static final int ASSERT = 11;
    static final int ASYNC = 12;
    static final int AWAIT_KEYWORD = 13;
    static final int BREAK = 14;
    static final int CLASS = 15;
    static final int CONTINUE = 16;
    static final int DEF = 17;
    static final int DEL = 18;
    static final int ELIF = 19;
    static final int ELSE = 20;
    static final int EXCEPT = 21;
    static final int FINALLY = 22;
    static final int FOR = 23;
    static final int FROM = 24;
    static final int GLOBAL = 25;
    static final int IF = 26;
    static final int IMPORT = 27;
    static final int IN = 28;
    static final int IS = 29;
    static final int LAMBDA_KEYWORD = 30;
    static final int NONLOCAL = 31;
    static final int NOT = 32;
    static final int OR = 33;
    static final int PASS = 34;
    static final int RAISE = 35;
    static final int RETURN = 36;
    static final int TRY = 37;
    static final int WHILE = 38;
    static final int WITH = 39;
    static final int YIELD_KEYWORD = 40;

    // The tokens that are whole expressions.
    static final int INTEGER = 41;
    static final int FLOAT = 42;
    static final int TRUE = 43;
    static final int FALSE = 44;
    static final int NONE = 45;
    static final int ELLIPSIS = 46;

    // The operators of augmented assignments.
    static final int PLUS_ASSIGN = 47;
    static final int MINUS_ASSIGN = 48;
    static final int STAR_ASSIGN = 49;
    static final int SLASH_ASSIGN = 50;
    static final int DOUBLE_SLASH_ASSIGN = 51;
    static final int PERCENT_ASSIGN = 52;
    static final int AT_ASSIGN = 53;
    static final int AMPERSAND_ASSIGN = 54;
    static final int BAR_ASSIGN = 55;
    static final int CARET_ASSIGN = 56;
    static final int SHIFT_LEFT_ASSIGN = 57;
    static final int SHIFT_RIGHT_ASSIGN = 58;
    static final int DOUBLE_STAR_ASSIGN = 59;

    // Other tokens.
    static final int ASSIGN = 60;
    static final int PLUS = 61;
    static final int MINUS = 62;
    static final int STAR = 63;
    static final int SLASH = 64;
    static final int DOUBLE_SLASH = 65;
    static final int PERCENT = 66;
    static final int AT = 67;
    static final int AMPERSAND = 68;
    static final int BAR = 69;
    static final int CARET = 70;
    static final int SHIFT_LEFT = 71;
    static final int SHIFT_RIGHT = 72;
    static final int DOUBLE_STAR = 73;
    static final int TILDE = 74;
    static final int EQUAL = 75;
    static final int NOT_EQUAL = 76;
    static final int LESS = 77;
    static final int LESS_EQUAL = 78;
    static final int GREATER = 79;
    static final int GREATER_EQUAL = 80;
    static final int ARROW = 81;
    static final int DEFINE = 82;
    static final int DOT = 83;
    static final int COMMA = 84;
    static final int COLON = 85;
    static final int SEMICOLON = 86;
    static final int LEFT_PAREN = 87;
    static final int RIGHT_PAREN = 88;
    static final int LEFT_BRACKET = 89;
    static final int RIGHT_BRACKET = 90;
    static final int LEFT_BRACE = 91;
    static final int RIGHT_BRACE = 92;
    static final int NEWLINE = 93;
    static final int INDENT = 94;
    static final int DEDENT = 95;
    static final int COMMENT = 96;
    static final int LINE_CONTINUATION = 97;

    // The parts of strings.
    static final int STRING_START = 98;
    static final int STRING_CONTENT = 99;
    static final int STRING_END = 100;
    static final int ESCAPE_SEQUENCE = 101;
    static final int ESCAPE_INTERPOLATION = 102;
    static final int BACKSLASH = 103;
    static final int TYPE_CONVERSION = 104;
    static final int FORMAT_TEXT = 105;

    // Nodes.
    static final int MODULE = 106;
    static final int IMPORT_STATEMENT = 107;
    static final int IMPORT_FROM_STATEMENT = 108;
    static final int FUTURE_IMPORT_STATEMENT = 109;
    static final int IMPORT_PREFIX = 110;
    static final int RELATIVE_IMPORT = 111;
    static final int ALIASED_IMPORT = 112;
    static final int WILDCARD_IMPORT = 113;
    static final int DOTTED_NAME = 114;
    static final int ASSERT_STATEMENT = 115;
    static final int EXPRESSION_STATEMENT = 116;
    static final int RETURN_STATEMENT = 117;
    static final int DELETE_STATEMENT = 118;
    static final int RAISE_STATEMENT = 119;
    static final int PASS_STATEMENT = 120;
    static final int BREAK_STATEMENT = 121;
    static final int CONTINUE_STATEMENT = 122;
    static final int GLOBAL_STATEMENT = 123;
    static final int NONLOCAL_STATEMENT = 124;
    static final int TYPE_ALIAS_STATEMENT = 125;
    static final int ASSIGNMENT = 126;
    static final int AUGMENTED_ASSIGNMENT = 127;
    static final int BLOCK = 128;
    static final int IF_STATEMENT = 129;
    static final int ELIF_CLAUSE = 130;
    static final int ELSE_CLAUSE = 131;
    static final int FOR_STATEMENT = 132;
    static final int WHILE_STATEMENT = 133;
    static final int TRY_STATEMENT = 134;
    static final int EXCEPT_CLAUSE = 135;
    static final int FINALLY_CLAUSE = 136;
    static final int WITH_STATEMENT = 137;
    static final int WITH_CLAUSE = 138;
    static final int WITH_ITEM = 139;
    static final int AS_PATTERN = 140;
    static final int AS_PATTERN_TARGET = 141;
    static final int FUNCTION_DEFINITION = 142;
    static final int CLASS_DEFINITION = 143;
    static final int DECORATED_DEFINITION = 144;
    static final int DECORATOR = 145;
    static final int PARAMETERS = 146;
    static final int LAMBDA_PARAMETERS = 147;
    static final int DEFAULT_PARAMETER = 148;
    static final int TYPED_PARAMETER = 149;
    static final int TYPED_DEFAULT_PARAMETER = 150;
    static final int POSITIONAL_SEPARATOR = 151;
    static final int KEYWORD_SEPARATOR = 152;
    static final int LIST_SPLAT_PATTERN = 153;
    static final int DICTIONARY_SPLAT_PATTERN = 154;
    static final int PATTERN_LIST = 155;
    static final int TUPLE_PATTERN = 156;
    static final int LIST_PATTERN = 157;
    static final int MATCH_STATEMENT = 158;
    static final int CASE_CLAUSE = 159;
    static final int CASE_PATTERN = 160;
    static final int UNION_PATTERN = 161;
    static final int DICT_PATTERN = 162;
    static final int KEYWORD_PATTERN = 163;
    static final int SPLAT_PATTERN = 164;
    static final int CLASS_PATTERN = 165;
    static final int COMPLEX_PATTERN = 166;
    static final int TYPE = 167;
    static final int TYPE_PARAMETER = 168;
    static final int SPLAT_TYPE = 169;
    static final int GENERIC_TYPE = 170;
    static final int UNION_TYPE = 171;
    static final int CONSTRAINED_TYPE = 172;
    static final int MEMBER_TYPE = 173;
    static final int EXPRESSION_LIST = 174;
    static final int NAMED_EXPRESSION = 175;
    static final int CONDITIONAL_EXPRESSION = 176;
    static final int LAMBDA = 177;
    static final int YIELD = 178;
    static final int AWAIT = 179;
    static final int NOT_OPERATOR = 180;
    static final int BOOLEAN_OPERATOR = 181;
    static final int COMPARISON_OPERATOR = 182;
    static final int NOT_IN = 183;
    static final int IS_NOT = 184;
    static final int BINARY_OPERATOR = 185;
    static final int UNARY_OPERATOR = 186;
    static final int ATTRIBUTE = 187;
    static final int SUBSCRIPT = 188;
    static final int SLICE = 189;
    static final int CALL = 190;
    static final int ARGUMENT_LIST = 191;
    static final int KEYWORD_ARGUMENT = 192;
    static final int LIST_SPLAT = 193;
    static final int DICTIONARY_SPLAT = 194;
    static final int LIST = 195;
    static final int SET = 196;
    static final int TUPLE = 197;
    static final int DICTIONARY = 198;
    static final int PAIR = 199;
    static final int LIST_COMPREHENSION = 200;
    static final int SET_COMPREHENSION = 201;
    static final int DICTIONARY_COMPREHENSION = 202;
    static final int GENERATOR_EXPRESSION = 203;
    static final int FOR_IN_CLAUSE = 204;
    static final int IF_CLAUSE = 205;
    static final int PARENTHESIZED_EXPRESSION = 206;
    static final int STRING = 207;
    static final int CONCATENATED_STRING = 208;
    static final int INTERPOLATION = 209;
    static final int FORMAT_SPECIFIER = 210;
    static final int FORMAT_EXPRESSION = 211;

    static final Vocabulary VOCABULARY = new Vocabulary("""
            identifier 'case '_ '__future__ 'type 'match #print #exec 'and 'as 'assert 'async 'await 'break 'class
            'continue 'def 'del 'elif 'else 'except 'finally 'for 'from 'global 'if 'import 'in 'is 'lambda 'nonlocal
            'not 'or 'pass 'raise 'return 'try 'while 'with 'yield integer float true false none ellipsis '+= '-= '*=
            '/= '//= '%= '@= '&= '|= '^= '<<= '>>= '**= '= '+ '- '* '/ '// '% '@ '& '| '^ '<< '>> '** '~ '== '!= '<
            '<= '> '>= '-> ':= '. ', ': '; '( ') '[ '] '{ '} #newline #indent #dedent comment line_continuation
            string_start string_content string_end escape_sequence escape_interpolation '\\ type_conversion
            #format_text module import_statement import_from_statement future_import_statement import_prefix
            relative_import aliased_import wildcard_import dotted_name assert_statement expression_statement
            return_statement delete_statement raise_statement pass_statement break_statement continue_statement
            global_statement nonlocal_statement type_alias_statement assignment augmented_assignment block
            if_statement elif_clause else_clause for_statement while_statement try_statement except_clause
            finally_clause with_statement with_clause with_item as_pattern as_pattern_target function_definition
            class_definition decorated_definition decorator parameters lambda_parameters default_parameter
            typed_parameter typed_default_parameter positional_separator keyword_separator list_splat_pattern
            dictionary_splat_pattern pattern_list tuple_pattern list_pattern match_statement case_clause case_pattern
            union_pattern dict_pattern keyword_pattern splat_pattern class_pattern complex_pattern type type_parameter
            splat_type generic_type union_type constrained_type member_type expression_list named_expression
            conditional_expression lambda yield await not_operator boolean_operator comparison_operator 'not␣in
            'is␣not binary_operator unary_operator attribute subscript slice call argument_list keyword_argument
            list_splat dictionary_splat list set tuple dictionary pair list_comprehension set_comprehension
            dictionary_comprehension generator_expression for_in_clause if_clause parenthesized_expression string
            concatenated_string interpolation format_specifier format_expression
            """, Field.NAMES);

    private Kind() {}
}
