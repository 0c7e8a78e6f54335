package dev.greph.internal.lang.java;

import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.edit.ImportKeeper;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.rule.ExampleContext;
import dev.greph.internal.code.rule.SuppressingAnnotations;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.java.parser.JavaParser;
import java.util.List;

/** The definition of Java. */
public final class JavaLanguage
        implements LanguageDefinition,
                SuppressingAnnotations,
                ExampleContext,
                OutlineProvider,
                EditRules.Provider,
                ImportKeeper {
    @Override
    public void describe(LanguageFacts facts) {
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "line_comment block_comment")
                .kinds(Role.STRING, "string_literal character_literal")
                .kinds(Role.INTERPOLATION, "string_interpolation")
                .kinds(Role.FUNCTION, "method_declaration constructor_declaration compact_constructor_declaration")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "block constructor_body class_body interface_body switch_block")
                .kinds(
                        Role.BRACELESS_OWNER,
                        "if_statement while_statement do_statement for_statement enhanced_for_statement labeled_statement switch_rule")
                .kinds(Role.LOOSE, "assignment_expression lambda_expression")
                .kinds(
                        Role.OPERATION,
                        "binary_expression unary_expression update_expression instanceof_expression cast_expression ternary_expression")
                .kinds(Role.DECLARATION, "local_variable_declaration class_declaration")
                .alike(
                        "field_access scoped_identifier scoped_type_identifier",
                        "block constructor_body",
                        "local_variable_declaration field_declaration constant_declaration")
                .words(TextFact.STATEMENT_KEYWORDS, "return throw break continue assert")
                .words(TextFact.FUSING_PAIRS, "++ -- /*")
                .ranked("_instanceof", "_<< _>> _>>>", "_+ _-", "_* _/ _%", "(_ -_ +_ !_ ~_", "_++ _--")
                .with(
                        Trait.RETURN_ENDS_LINE,
                        Trait.FIXED_KEYWORDS,
                        Trait.FLAT_BLOCKS,
                        Trait.OWN_PARSER,
                        Trait.TYPE_CONDITIONS,
                        Trait.QUALIFIED_NAMES)
                .kinds(Role.MODIFIER, "modifiers annotation marker_annotation")
                .kinds(
                        Role.CLAUSE,
                        "type_parameters type_arguments superclass super_interfaces extends_interfaces permits throws annotation_argument_list catch_clause")
                .kinds(Role.UNORDERED, "modifiers throws type_list")
                .kinds(Role.WRAPPER, "superclass/generic_type type_list/generic_type")
                .kinds(Role.LAMBDA, "lambda_expression")
                .texts(TextFact.EQUIVALENT_KINDS, "annotation marker_annotation")
                .texts(TextFact.DECLARATION_CONTEXT, "class C { int …\n; }")
                .texts(
                        TextFact.CONTEXTS,
                        "…\n;",
                        "f(…\n);",
                        "class C { …\n}",
                        "class C { C() { …\n} }",
                        "class C { …\nvoid f() {} }",
                        "class C { …\n{} }",
                        "class C { … x; }",
                        "class C { void f(…\n) {} }",
                        "class C { void f() … {} }",
                        "class C … {}",
                        "enum E { …\n}",
                        "@interface A { …\n}",
                        "@A(…\n) class C {}",
                        "int[] x = …\n;",
                        "try {} …",
                        "if (x) {} …",
                        "switch (x) { …\n}",
                        "module m { …\n}",
                        "… finally {}",
                        "…\n{}");
    }

    @Override
    public List<KindExtractor> outline() {
        return JavaOutline.all();
    }

    @Override
    public OwnParser newParser() {
        return new JavaParser();
    }

    @Override
    public boolean suppress(FlatTree tree, int node, String ruleId) {
        return JavaRuleSupport.isSuppressed(tree, node, ruleId);
    }

    @Override
    public Frame frameFor(FlatTree example, int number) {
        return JavaRuleSupport.frameFor(example, number);
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new JavaEditRules(code);
    }

    @Override
    public CodeEdits planWithImports(List<CodeReplacement> replacements, boolean forced) {
        return JavaRewrites.plan(replacements, forced);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.TARGET, "assignment_expression/left:")
                .kinds(Role.TARGET_OWNER, "update_expression")
                .kinds(Role.ASSIGNABLE, "identifier field_access array_access")
                .kinds(Role.PATTERN, "parenthesized_expression inferred_parameters")
                .kinds(
                        Role.BINDING,
                        "variable_declarator/name: formal_parameter/name: catch_formal_parameter/name: resource/name: enhanced_for_statement/name: lambda_expression/parameters:")
                .kinds(
                        Role.SCOPE,
                        "block constructor_body switch_block for_statement enhanced_for_statement catch_clause try_with_resources_statement lambda_expression method_declaration constructor_declaration record_declaration class_body interface_body enum_body")
                .kinds(
                        Role.CALLABLE,
                        "method_declaration constructor_declaration compact_constructor_declaration lambda_expression")
                .kinds(Role.LOOP, "for_statement enhanced_for_statement while_statement do_statement")
                .kinds(Role.SWITCH, "switch_block")
                .kinds(Role.THIS_OWNER, "class_body interface_body enum_body")
                .words(
                        TextFact.RESERVED_WORDS,
                        "super class new if else for while do switch case default try catch finally throws import package extends implements instanceof interface enum static final public private protected int long boolean void const goto")
                .with(Trait.STRINGS_IGNORE_INDENTATION);
    }
}
