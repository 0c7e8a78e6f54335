package dev.greph.internal.lang.javascript.parser;

import dev.greph.internal.code.parser.Vocabulary;

/**
 * The kinds of token and node in all three dialects. The numbers are the parser's own, and index the names in {@link
 * #VOCABULARY}. Kinds that are tested for as a group have consecutive numbers.
 */
final class Kind {
    static final int END = 0;
    static final int IDENTIFIER = 1;

    // Words that are keywords only in some places, and names elsewhere.
    static final int ABSTRACT = 2;
    static final int ACCESSOR = 3;
    static final int AS = 4;
    static final int ASSERT = 5;
    static final int ASSERTS_KEYWORD = 6;
    static final int ASYNC = 7;
    static final int DECLARE = 8;
    static final int ENUM = 9;
    static final int FROM = 10;
    static final int GET = 11;
    static final int GLOBAL = 12;
    static final int IMPLEMENTS = 13;
    static final int INFER = 14;
    static final int INTERFACE = 15;
    static final int IS = 16;
    static final int KEYOF = 17;
    static final int LET = 18;
    static final int META = 19;
    static final int MODULE_KEYWORD = 20;
    static final int NAMESPACE = 21;
    static final int OF = 22;
    static final int OVERRIDE = 23;
    static final int PRIVATE = 24;
    static final int PROTECTED = 25;
    static final int PUBLIC = 26;
    static final int READONLY = 27;
    static final int REQUIRE = 28;
    static final int SATISFIES = 29;
    static final int SET = 30;
    static final int STATIC = 31;
    static final int TARGET = 32;
    static final int TYPE = 33;
    static final int UNIQUE = 34;
    static final int USING = 35;
    static final int ANY = 36;
    static final int BOOLEAN = 37;
    static final int NEVER = 38;
    static final int NUMBER_KEYWORD = 39;
    static final int OBJECT_KEYWORD = 40;
    static final int STRING_KEYWORD = 41;
    static final int SYMBOL = 42;
    static final int UNKNOWN = 43;

    // Words that are never the name of a variable.
    static final int UNDEFINED = 44;
    static final int FALSE = 45;
    static final int NULL = 46;
    static final int SUPER = 47;
    static final int THIS = 48;
    static final int TRUE = 49;
    static final int AWAIT = 50;
    static final int BREAK = 51;
    static final int CASE = 52;
    static final int CATCH = 53;
    static final int CLASS_KEYWORD = 54;
    static final int CONST = 55;
    static final int CONTINUE = 56;
    static final int DEBUGGER = 57;
    static final int DEFAULT = 58;
    static final int DELETE = 59;
    static final int DO = 60;
    static final int ELSE = 61;
    static final int EXPORT = 62;
    static final int EXTENDS = 63;
    static final int FINALLY = 64;
    static final int FOR = 65;
    static final int FUNCTION = 66;
    static final int IF = 67;
    static final int IMPORT_KEYWORD = 68;
    static final int IN = 69;
    static final int INSTANCEOF = 70;
    static final int NEW = 71;
    static final int RETURN = 72;
    static final int SWITCH = 73;
    static final int THROW = 74;
    static final int TRY = 75;
    static final int TYPEOF = 76;
    static final int VAR = 77;
    static final int VOID = 78;
    static final int WHILE = 79;
    static final int WITH = 80;
    static final int YIELD = 81;

    // The other tokens.
    static final int PRIVATE_PROPERTY_IDENTIFIER = 82;
    static final int NUMBER = 83;
    static final int QUOTE = 84;
    static final int APOSTROPHE = 85;
    static final int BACKTICK = 86;
    static final int LEFT_PAREN = 87;
    static final int RIGHT_PAREN = 88;
    static final int LEFT_BRACKET = 89;
    static final int RIGHT_BRACKET = 90;
    static final int LEFT_BRACE = 91;
    static final int RIGHT_BRACE = 92;
    static final int COMMA = 93;
    static final int SEMICOLON = 94;
    static final int COLON = 95;
    static final int DOT = 96;
    static final int ELLIPSIS = 97;
    static final int QUESTION = 98;
    static final int QUESTION_DOT = 99;
    static final int ARROW = 100;
    static final int AT = 101;
    static final int BANG = 102;
    static final int TILDE = 103;
    static final int INCREMENT = 104;
    static final int DECREMENT = 105;
    static final int NULLISH = 106;
    static final int OR = 107;
    static final int AND = 108;
    static final int BAR = 109;
    static final int CARET = 110;
    static final int AMPERSAND = 111;
    static final int EQUAL = 112;
    static final int NOT_EQUAL = 113;
    static final int STRICT_EQUAL = 114;
    static final int STRICT_NOT_EQUAL = 115;
    static final int LESS = 116;
    static final int LESS_EQUAL = 117;
    static final int GREATER = 118;
    static final int GREATER_EQUAL = 119;
    static final int SHIFT_LEFT = 120;
    static final int SHIFT_RIGHT = 121;
    static final int UNSIGNED_SHIFT = 122;
    static final int PLUS = 123;
    static final int MINUS = 124;
    static final int STAR = 125;
    static final int SLASH = 126;
    static final int PERCENT = 127;
    static final int POWER = 128;
    static final int ASSIGN = 129;
    static final int NULLISH_ASSIGN = 130;
    static final int OR_ASSIGN = 131;
    static final int AND_ASSIGN = 132;
    static final int BAR_ASSIGN = 133;
    static final int CARET_ASSIGN = 134;
    static final int AMPERSAND_ASSIGN = 135;
    static final int SHIFT_LEFT_ASSIGN = 136;
    static final int SHIFT_RIGHT_ASSIGN = 137;
    static final int UNSIGNED_SHIFT_ASSIGN = 138;
    static final int PLUS_ASSIGN = 139;
    static final int MINUS_ASSIGN = 140;
    static final int STAR_ASSIGN = 141;
    static final int SLASH_ASSIGN = 142;
    static final int PERCENT_ASSIGN = 143;
    static final int POWER_ASSIGN = 144;

    // Leaves that the parser cuts out of the text itself, or renames.
    static final int SUBSTITUTION_START = 145;
    static final int CLOSING_TAG_START = 146;
    static final int EMPTY_TAG_END = 147;
    static final int OPTIONAL_COLON = 148;
    static final int ADDING_COLON = 149;
    static final int OMITTING_COLON = 150;
    static final int COMMENT = 151;
    static final int HASH_BANG_LINE = 152;
    static final int STRING_FRAGMENT = 153;
    static final int ESCAPE_SEQUENCE = 154;
    static final int REGEX_PATTERN = 155;
    static final int REGEX_FLAGS = 156;
    static final int JSX_TEXT = 157;
    static final int HTML_CHARACTER_REFERENCE = 158;
    static final int PROPERTY_IDENTIFIER = 159;
    static final int SHORTHAND_PROPERTY_IDENTIFIER = 160;
    static final int SHORTHAND_PROPERTY_IDENTIFIER_PATTERN = 161;
    static final int STATEMENT_IDENTIFIER = 162;
    static final int TYPE_IDENTIFIER = 163;
    static final int THIS_TYPE = 164;

    // Expressions and patterns.
    static final int STRING = 165;
    static final int TEMPLATE_STRING = 166;
    static final int TEMPLATE_SUBSTITUTION = 167;
    static final int REGEX = 168;
    static final int ARRAY = 169;
    static final int OBJECT = 170;
    static final int PAIR = 171;
    static final int SPREAD_ELEMENT = 172;
    static final int COMPUTED_PROPERTY_NAME = 173;
    static final int PARENTHESIZED_EXPRESSION = 174;
    static final int FUNCTION_EXPRESSION = 175;
    static final int GENERATOR_FUNCTION = 176;
    static final int ARROW_FUNCTION = 177;
    static final int CLASS = 178;
    static final int IMPORT = 179;
    static final int META_PROPERTY = 180;
    static final int MEMBER_EXPRESSION = 181;
    static final int SUBSCRIPT_EXPRESSION = 182;
    static final int OPTIONAL_CHAIN = 183;
    static final int CALL_EXPRESSION = 184;
    static final int ARGUMENTS = 185;
    static final int NEW_EXPRESSION = 186;
    static final int NON_NULL_EXPRESSION = 187;
    static final int INSTANTIATION_EXPRESSION = 188;
    static final int TYPE_ASSERTION = 189;
    static final int AS_EXPRESSION = 190;
    static final int SATISFIES_EXPRESSION = 191;
    static final int UPDATE_EXPRESSION = 192;
    static final int UNARY_EXPRESSION = 193;
    static final int AWAIT_EXPRESSION = 194;
    static final int BINARY_EXPRESSION = 195;
    static final int TERNARY_EXPRESSION = 196;
    static final int ASSIGNMENT_EXPRESSION = 197;
    static final int AUGMENTED_ASSIGNMENT_EXPRESSION = 198;
    static final int YIELD_EXPRESSION = 199;
    static final int SEQUENCE_EXPRESSION = 200;
    static final int ARRAY_PATTERN = 201;
    static final int OBJECT_PATTERN = 202;
    static final int PAIR_PATTERN = 203;
    static final int REST_PATTERN = 204;
    static final int ASSIGNMENT_PATTERN = 205;
    static final int OBJECT_ASSIGNMENT_PATTERN = 206;
    static final int JSX_ELEMENT = 207;
    static final int JSX_SELF_CLOSING_ELEMENT = 208;
    static final int JSX_OPENING_ELEMENT = 209;
    static final int JSX_CLOSING_ELEMENT = 210;
    static final int JSX_ATTRIBUTE = 211;
    static final int JSX_EXPRESSION = 212;
    static final int JSX_NAMESPACE_NAME = 213;

    // Statements and declarations.
    static final int PROGRAM = 214;
    static final int STATEMENT_BLOCK = 215;
    static final int EMPTY_STATEMENT = 216;
    static final int EXPRESSION_STATEMENT = 217;
    static final int IF_STATEMENT = 218;
    static final int ELSE_CLAUSE = 219;
    static final int SWITCH_STATEMENT = 220;
    static final int SWITCH_BODY = 221;
    static final int SWITCH_CASE = 222;
    static final int SWITCH_DEFAULT = 223;
    static final int FOR_STATEMENT = 224;
    static final int FOR_IN_STATEMENT = 225;
    static final int WHILE_STATEMENT = 226;
    static final int DO_STATEMENT = 227;
    static final int TRY_STATEMENT = 228;
    static final int CATCH_CLAUSE = 229;
    static final int FINALLY_CLAUSE = 230;
    static final int WITH_STATEMENT = 231;
    static final int BREAK_STATEMENT = 232;
    static final int CONTINUE_STATEMENT = 233;
    static final int DEBUGGER_STATEMENT = 234;
    static final int RETURN_STATEMENT = 235;
    static final int THROW_STATEMENT = 236;
    static final int LABELED_STATEMENT = 237;
    static final int VARIABLE_DECLARATION = 238;
    static final int LEXICAL_DECLARATION = 239;
    static final int USING_DECLARATION = 240;
    static final int VARIABLE_DECLARATOR = 241;
    static final int FUNCTION_DECLARATION = 242;
    static final int GENERATOR_FUNCTION_DECLARATION = 243;
    static final int FUNCTION_SIGNATURE = 244;
    static final int FORMAL_PARAMETERS = 245;
    static final int REQUIRED_PARAMETER = 246;
    static final int OPTIONAL_PARAMETER = 247;
    static final int CLASS_DECLARATION = 248;
    static final int ABSTRACT_CLASS_DECLARATION = 249;
    static final int CLASS_HERITAGE = 250;
    static final int EXTENDS_CLAUSE = 251;
    static final int IMPLEMENTS_CLAUSE = 252;
    static final int CLASS_BODY = 253;
    static final int CLASS_STATIC_BLOCK = 254;
    static final int METHOD_DEFINITION = 255;
    static final int FIELD_DEFINITION = 256;
    static final int PUBLIC_FIELD_DEFINITION = 257;
    static final int ABSTRACT_METHOD_SIGNATURE = 258;
    static final int DECORATOR = 259;
    static final int ACCESSIBILITY_MODIFIER = 260;
    static final int OVERRIDE_MODIFIER = 261;
    static final int AMBIENT_DECLARATION = 262;
    static final int MODULE = 263;
    static final int INTERNAL_MODULE = 264;
    static final int NESTED_IDENTIFIER = 265;
    static final int INTERFACE_DECLARATION = 266;
    static final int EXTENDS_TYPE_CLAUSE = 267;
    static final int INTERFACE_BODY = 268;
    static final int ENUM_DECLARATION = 269;
    static final int ENUM_BODY = 270;
    static final int ENUM_ASSIGNMENT = 271;
    static final int TYPE_ALIAS_DECLARATION = 272;
    static final int IMPORT_STATEMENT = 273;
    static final int IMPORT_CLAUSE = 274;
    static final int NAMESPACE_IMPORT = 275;
    static final int NAMED_IMPORTS = 276;
    static final int IMPORT_SPECIFIER = 277;
    static final int IMPORT_ATTRIBUTE = 278;
    static final int IMPORT_REQUIRE_CLAUSE = 279;
    static final int IMPORT_ALIAS = 280;
    static final int EXPORT_STATEMENT = 281;
    static final int NAMESPACE_EXPORT = 282;
    static final int EXPORT_CLAUSE = 283;
    static final int EXPORT_SPECIFIER = 284;

    // Types.
    static final int TYPE_ANNOTATION = 285;
    static final int OPTING_TYPE_ANNOTATION = 286;
    static final int ADDING_TYPE_ANNOTATION = 287;
    static final int OMITTING_TYPE_ANNOTATION = 288;
    static final int ASSERTS_ANNOTATION = 289;
    static final int ASSERTS = 290;
    static final int TYPE_PREDICATE_ANNOTATION = 291;
    static final int TYPE_PREDICATE = 292;
    static final int TYPE_PARAMETERS = 293;
    static final int TYPE_PARAMETER = 294;
    static final int CONSTRAINT = 295;
    static final int DEFAULT_TYPE = 296;
    static final int TYPE_ARGUMENTS = 297;
    static final int PREDEFINED_TYPE = 298;
    static final int LITERAL_TYPE = 299;
    static final int TEMPLATE_LITERAL_TYPE = 300;
    static final int TEMPLATE_TYPE = 301;
    static final int NESTED_TYPE_IDENTIFIER = 302;
    static final int GENERIC_TYPE = 303;
    static final int PARENTHESIZED_TYPE = 304;
    static final int ARRAY_TYPE = 305;
    static final int LOOKUP_TYPE = 306;
    static final int TUPLE_TYPE = 307;
    static final int OPTIONAL_TYPE = 308;
    static final int REST_TYPE = 309;
    static final int TYPE_QUERY = 310;
    static final int INDEX_TYPE_QUERY = 311;
    static final int READONLY_TYPE = 312;
    static final int INFER_TYPE = 313;
    static final int UNION_TYPE = 314;
    static final int INTERSECTION_TYPE = 315;
    static final int CONDITIONAL_TYPE = 316;
    static final int FUNCTION_TYPE = 317;
    static final int CONSTRUCTOR_TYPE = 318;
    static final int OBJECT_TYPE = 319;
    static final int PROPERTY_SIGNATURE = 320;
    static final int METHOD_SIGNATURE = 321;
    static final int CALL_SIGNATURE = 322;
    static final int CONSTRUCT_SIGNATURE = 323;
    static final int INDEX_SIGNATURE = 324;
    static final int MAPPED_TYPE_CLAUSE = 325;

    static final Vocabulary VOCABULARY = new Vocabulary("""
            identifier 'abstract 'accessor 'as 'assert 'asserts 'async 'declare 'enum 'from 'get 'global 'implements
            'infer 'interface 'is 'keyof 'let 'meta 'module 'namespace 'of 'override 'private 'protected 'public
            'readonly 'require 'satisfies 'set 'static 'target 'type 'unique␣symbol 'using 'any 'boolean 'never
            'number 'object 'string 'symbol 'unknown undefined false null super this true 'await 'break 'case 'catch
            'class 'const 'continue 'debugger 'default 'delete 'do 'else 'export 'extends 'finally 'for 'function
            'if 'import 'in 'instanceof 'new 'return 'switch 'throw 'try 'typeof 'var 'void 'while 'with 'yield
            private_property_identifier number '" '' '` '( ') '[ '] '{ '} ', '; ': '. '... '? '?. '=> '@ '! '~ '++
            '-- '?? '|| '&& '| '^ '& '== '!= '=== '!== '< '<= '> '>= '<< '>> '>>> '+ '- '* '/ '% '** '= '??= '||=
            '&&= '|= '^= '&= '<<= '>>= '>>>= '+= '-= '*= '/= '%= '**= '${ '</ '/> '?: '+?: '-?: comment
            hash_bang_line string_fragment escape_sequence regex_pattern regex_flags jsx_text
            html_character_reference property_identifier shorthand_property_identifier
            shorthand_property_identifier_pattern statement_identifier type_identifier this_type string
            template_string template_substitution regex array object pair spread_element computed_property_name
            parenthesized_expression function_expression generator_function arrow_function class import
            meta_property member_expression subscript_expression optional_chain call_expression arguments
            new_expression non_null_expression instantiation_expression type_assertion as_expression
            satisfies_expression update_expression unary_expression await_expression binary_expression
            ternary_expression assignment_expression augmented_assignment_expression yield_expression
            sequence_expression array_pattern object_pattern pair_pattern rest_pattern assignment_pattern
            object_assignment_pattern jsx_element jsx_self_closing_element jsx_opening_element jsx_closing_element
            jsx_attribute jsx_expression jsx_namespace_name program statement_block empty_statement
            expression_statement if_statement else_clause switch_statement switch_body switch_case switch_default
            for_statement for_in_statement while_statement do_statement try_statement catch_clause finally_clause
            with_statement break_statement continue_statement debugger_statement return_statement throw_statement
            labeled_statement variable_declaration lexical_declaration using_declaration variable_declarator
            function_declaration generator_function_declaration function_signature formal_parameters
            required_parameter optional_parameter class_declaration abstract_class_declaration class_heritage
            extends_clause implements_clause class_body class_static_block method_definition field_definition
            public_field_definition abstract_method_signature decorator accessibility_modifier override_modifier
            ambient_declaration module internal_module nested_identifier interface_declaration extends_type_clause
            interface_body enum_declaration enum_body enum_assignment type_alias_declaration import_statement
            import_clause namespace_import named_imports import_specifier import_attribute import_require_clause
            import_alias export_statement namespace_export export_clause export_specifier type_annotation
            opting_type_annotation adding_type_annotation omitting_type_annotation asserts_annotation asserts
            type_predicate_annotation type_predicate type_parameters type_parameter constraint default_type
            type_arguments predefined_type literal_type template_literal_type template_type nested_type_identifier
            generic_type parenthesized_type array_type lookup_type tuple_type optional_type rest_type type_query
            index_type_query readonly_type infer_type union_type intersection_type conditional_type function_type
            constructor_type object_type property_signature method_signature call_signature construct_signature
            index_signature mapped_type_clause
            """, Field.NAMES);

    private Kind() {}

    /** Whether a token can name a variable. */
    static boolean isName(int kind) {
        return kind >= IDENTIFIER && kind <= UNKNOWN;
    }

    /** Whether a token can name a property, which any keyword can. */
    static boolean isWord(int kind) {
        return kind >= IDENTIFIER && kind <= YIELD;
    }

    static boolean isPredefinedType(int kind) {
        return (kind >= ANY && kind <= UNKNOWN) || kind == VOID;
    }

    /** Whether tree-sitter takes a name for a keyword wherever a type could start. */
    static boolean isTypeKeyword(int kind) {
        return isPredefinedType(kind)
                || kind == ABSTRACT
                || kind == INFER
                || kind == KEYOF
                || kind == READONLY
                || kind == UNIQUE;
    }

    /** Whether such a keyword cannot even be a name where an expression or a pattern could start too. */
    static boolean isOnlyTypeKeyword(int kind) {
        return kind == NEVER || kind == UNKNOWN || (isTypeKeyword(kind) && !isPredefinedType(kind) && kind != READONLY);
    }

    /** Whether tree-sitter takes a name for a keyword wherever an expression could start, so that it names no type there. */
    static boolean isExpressionKeyword(int kind) {
        return switch (kind) {
            case ASYNC, DECLARE, GET, LET, MODULE_KEYWORD, NAMESPACE, SET, STATIC, TYPE, USING -> true;
            default -> isParameterModifier(kind);
        };
    }

    static boolean isParameterModifier(int kind) {
        return kind >= OVERRIDE && kind <= READONLY;
    }

    static boolean isOperatorWord(int kind) {
        return kind == IN || kind == INSTANCEOF || kind == AS || kind == SATISFIES;
    }

    static boolean isQuote(int kind) {
        return kind == QUOTE || kind == APOSTROPHE;
    }

    static boolean isAssignment(int kind) {
        return kind >= ASSIGN && kind <= POWER_ASSIGN;
    }

    static boolean startsPropertyName(int kind) {
        return (kind >= IDENTIFIER && kind <= APOSTROPHE) || kind == LEFT_BRACKET;
    }
}
