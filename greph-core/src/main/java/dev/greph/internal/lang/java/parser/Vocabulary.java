package dev.greph.internal.lang.java.parser;

import java.util.List;

/**
 * The names that tree-sitter-java 0.23.5 reports for its kinds and fields. Having them here spares a search the loading
 * of that library. A test holds them equal to the library's.
 */
public final class Vocabulary {
    /** Identifies that release of the grammar in stored trees. */
    public static final int FINGERPRINT = -193957045;

    private static final char ANONYMOUS = '\'';
    private static final char SUPERTYPE = '~';
    private static final char HIDDEN = '#';

    /** In the order of their numbers, each after the mark of its sort. A named kind has no mark. */
    private static final String[] KINDS = words("""
            # identifier decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal
            decimal_floating_point_literal hex_floating_point_literal true false character_literal '" '\"""
            string_fragment # # '\\{ '} # escape_sequence null_literal '( ') '& '= '+= '-= '*= '/= '&= '|= '^= '%=
            '<<= '>>= '>>>= '> '< '>= '<= '== '!= '&& '|| '+ '- '* '/ '| '^ '% '<< '>> '>>> 'instanceof 'final '->
            ', '? ': '! '~ '++ '-- 'new '[ '] '. 'class ':: 'extends 'switch '{ 'case 'default underscore_pattern
            'when '; 'assert 'do 'while 'break 'continue 'return 'yield 'synchronized 'throw 'try 'catch 'finally
            'if 'else 'for '@ 'open 'module 'requires 'transitive 'static 'exports 'to 'opens 'uses 'provides 'with
            'package 'import 'enum 'public 'protected 'private 'abstract 'strictfp 'native 'transient 'volatile
            'sealed 'non-sealed 'implements 'permits 'record '@interface 'interface 'byte 'short 'int 'long 'char
            'float 'double boolean_type void_type '... 'throws this super line_comment block_comment program #
            ~_literal string_literal # # multiline_string_fragment string_interpolation # ~expression
            cast_expression assignment_expression binary_expression instanceof_expression lambda_expression
            inferred_parameters ternary_expression unary_expression update_expression ~primary_expression
            array_creation_expression dimensions_expr parenthesized_expression class_literal
            object_creation_expression # field_access template_expression array_access method_invocation
            argument_list method_reference type_arguments wildcard # dimensions switch_expression switch_block
            switch_block_statement_group switch_rule switch_label pattern type_pattern record_pattern
            record_pattern_body record_pattern_component guard ~statement block expression_statement
            labeled_statement assert_statement do_statement break_statement continue_statement return_statement
            yield_statement synchronized_statement throw_statement try_statement catch_clause catch_formal_parameter
            catch_type finally_clause try_with_resources_statement resource_specification resource if_statement
            while_statement for_statement enhanced_for_statement # marker_annotation annotation
            annotation_argument_list element_value_pair # element_value_array_initializer ~declaration
            module_declaration module_body ~module_directive requires_module_directive requires_modifier
            exports_module_directive opens_module_directive uses_module_directive provides_module_directive
            package_declaration import_declaration asterisk enum_declaration enum_body enum_body_declarations
            enum_constant class_declaration modifiers type_parameters type_parameter type_bound superclass
            super_interfaces type_list permits class_body static_initializer constructor_declaration #
            constructor_body explicit_constructor_invocation scoped_identifier field_declaration record_declaration
            annotation_type_declaration annotation_type_body annotation_type_element_declaration #
            interface_declaration extends_interfaces interface_body constant_declaration # variable_declarator #
            array_initializer ~_type ~_unannotated_type annotated_type scoped_type_identifier generic_type
            array_type integral_type floating_point_type # # formal_parameters formal_parameter receiver_parameter
            spread_parameter throws local_variable_declaration method_declaration compact_constructor_declaration #
            # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # # type_identifier
            """);

    /** In the order of their numbers, which start at 1. */
    public static final List<String> FIELDS = List.of(words("""
            alternative arguments array body condition consequence constructor declarator dimensions element field
            index init interfaces key left modifiers module modules name object operand operator package parameters
            pattern permits provided provider resources right scope superclass template_argument template_processor
            type type_arguments type_parameters update value
            """));

    private Vocabulary() {}

    private static String[] words(String text) {
        return text.replace('\n', ' ').split(" ");
    }

    public static int kindCount() {
        return KINDS.length;
    }

    /** Returns a kind's name, which is empty for the library's internal kinds. */
    public static String name(int kind) {
        return isNamed(kind) ? KINDS[kind] : KINDS[kind].substring(1);
    }

    public static boolean isNamed(int kind) {
        char mark = KINDS[kind].charAt(0);
        return mark != ANONYMOUS && mark != SUPERTYPE && mark != HIDDEN;
    }

    /** Whether a kind only groups others, as {@code expression} does. A rule may name it, but no node has it. */
    public static boolean isSupertype(int kind) {
        return KINDS[kind].charAt(0) == SUPERTYPE;
    }
}
