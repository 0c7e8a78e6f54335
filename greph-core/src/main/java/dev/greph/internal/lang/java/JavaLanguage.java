package dev.greph.internal.lang.java;

import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.edit.ImportKeeper;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.names.ImportedName;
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
import dev.greph.internal.lang.java.imports.NameResolver;
import dev.greph.internal.lang.java.parser.JavaParser;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The definition of Java. */
public final class JavaLanguage
        implements LanguageDefinition,
                ImportSyntax,
                SuppressingAnnotations,
                ExampleContext,
                OutlineProvider,
                EditRules.Provider,
                ImportKeeper {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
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
                        Trait.TYPE_CONDITIONS)
                .kinds(Role.MODIFIER, "modifiers annotation marker_annotation")
                .kinds(
                        Role.CLAUSE,
                        "type_parameters type_arguments superclass super_interfaces extends_interfaces permits throws annotation_argument_list catch_clause")
                .kinds(Role.UNORDERED, "modifiers throws type_list")
                .kinds(Role.LAMBDA, "lambda_expression")
                .texts(TextFact.EQUIVALENT_KINDS, "annotation marker_annotation")
                .texts(TextFact.DECLARATION_CONTEXT, "class C { int …\n; }")
                .texts(
                        TextFact.CONTEXTS,
                        "…\n;",
                        "f(…\n);",
                        "class C { …\n}",
                        "class C { C() { …\n} }",
                        "class C { C() { …\n; } }",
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
                        "…\n{}",
                        "f …;",
                        "class C { void f … {} }",
                        "class C { C() … }",
                        "@A … class C {}",
                        "try {} catch (…) {}",
                        "try (…) {}",
                        "try … {}",
                        "interface I … {}",
                        "interface I …",
                        "try {} catch (… x) {}",
                        "class C<T …> {}",
                        "X … x;",
                        "class C<…> {}",
                        "X<…> x;",
                        "switch (x) …",
                        "class C { int f(X x) { return switch (x) { …\n}; } }",
                        "switch (x) { …: }",
                        "@interface A …",
                        "enum E …",
                        "module m …",
                        "module m { requires … x; }");
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return JavaImports.of(tree);
    }

    @Override
    public List<String> packageOf(FlatTree tree) {
        return ImportSyntax.identifiersIn(tree, tree.childOfKind(0, "package_declaration"));
    }

    @Override
    public boolean mustComeFromWildcard(FlatTree tree, int name, List<ImportedName> imports) {
        return JavaImports.mustComeFromWildcard(tree, name, imports);
    }

    @Override
    public @Nullable List<String> ownersByOtherFiles(
            FlatTree tree, int name, List<String> supposedOwner, boolean fileAgrees) {
        return NameOwners.of(tree).ownersOf(name, supposedOwner, fileAgrees);
    }

    @Override
    public boolean looksLikePackage(FlatTree tree, int name) {
        return NameResolver.looksLikePackage(tree, name);
    }

    @Override
    public Map<String, List<String>> omissibleSegments(List<String> qualified) {
        return NameResolver.omissibleSegments(qualified);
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

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.texts(
                        TextFact.FILLINGS,
                        "<X>",
                        "catch (X x) {}",
                        "finally {}",
                        "case x:",
                        "case x",
                        "@X",
                        "throws X",
                        "extends X",
                        "super",
                        "implements X",
                        "[]",
                        "import x;",
                        "requires x;",
                        "X()")
                .kinds(Role.WRAPPER, "generic_type formal_parameter local_variable_declaration field_declaration")
                .kinds(
                        Role.CORE,
                        "formal_parameter/name: local_variable_declaration/declarator: field_declaration/declarator:")
                .kinds(Role.TYPED_NAME, "formal_parameter")
                .kinds(Role.UNORDERED, "catch_type")
                .kinds(Role.MEMBERS, "class_body interface_body enum_body_declarations annotation_type_body")
                .kinds(Role.YIELDS_BODY, "switch_rule")
                .expressionBody("->", " …")
                .kinds(Role.ENUM_CONSTANT, "enum_constant")
                .kinds(Role.BRACKETS, "inferred_parameters formal_parameters element_value_array_initializer")
                .kinds(
                        Role.OPTIONAL_BRACKETS,
                        "if_statement/* while_statement/* do_statement/* for_statement/* enhanced_for_statement/* annotation_argument_list/* element_value_pair/value: lambda_expression/parameters:")
                .kinds(Role.KEYED, "element_value_pair")
                .kinds(Role.DEFAULT_KEYED, "element_value_pair")
                .texts(TextFact.DEFAULT_KEY, "value")
                .texts(
                        TextFact.EXCLUSIVE_MODIFIERS,
                        "final volatile",
                        "final abstract default",
                        "final sealed non-sealed",
                        "default static",
                        "default private",
                        "abstract native",
                        "abstract synchronized")
                .kinds(Role.SEARCH_ONLY_PART, "catch_type/*")
                .kinds(Role.QUOTED, "string_literal")
                .texts(
                        TextFact.STANDS_FOR,
                        "assignment_expression variable_declarator resource",
                        "inferred_parameters formal_parameters")
                .kinds(Role.CALL, "method_invocation")
                .kinds(Role.CHAIN_LINK, "method_invocation field_access array_access")
                .texts(TextFact.FOREIGN_SYNTAX, ":=|[=!]==|=>|\\*\\*|\\?\\.[A-Za-z$]|\\b(if|for|while) +[\\w$!]")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "local_variable_declaration/declarator: field_declaration/declarator: constant_declaration/declarator: resource_specification/resource import_declaration/'static resource/type: assert_statement/':_")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "enhanced_for_statement/type: annotation_type_element_declaration/'default_ instanceof_expression/'final")
                .texts(TextFact.STANDS_FOR, "try_statement try_with_resources_statement")
                .kinds(Role.SEARCH_ONLY_PART, "resource_specification")
                .kinds(Role.OMITS_EMPTY_LIST, "annotation")
                .kinds(Role.SWITCH_CASE, "switch_block_statement_group");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(
                        Role.LITERAL,
                        "decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal decimal_floating_point_literal hex_floating_point_literal true false null_literal")
                .kinds(Role.PURE_OPERATION, "binary_expression unary_expression ternary_expression cast_expression")
                .kinds(
                        Role.MEMBER_NAME,
                        "field_access/field: scoped_identifier/name: scoped_type_identifier/>'. method_invocation/>'. method_invocation/>type_arguments method_reference/>':: element_value_pair/key: labeled_statement/identifier break_statement/identifier continue_statement/identifier constructor_declaration/name: compact_constructor_declaration/name:")
                .kinds(
                        Role.DEFINED_NAME,
                        "class_declaration/name: interface_declaration/name: enum_declaration/name: record_declaration/name: annotation_type_declaration/name: method_declaration/name: enum_constant/name: type_parameter/type_identifier instanceof_expression/name: type_pattern/identifier record_pattern_component/identifier")
                .kinds(Role.METHOD_NAME, "method_declaration/name: method_invocation/name:")
                .kinds(
                        Role.CLASS,
                        "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration")
                .kinds(Role.INITIALIZER, "variable_declarator")
                .texts(TextFact.IMPLICIT_IMPORTS, "java.lang")
                .with(Trait.PACKAGES, Trait.IMPORTS_KEEP_NAMES, Trait.REWRITES_IMPORTS);
    }
}
