package dev.greph.internal.lang.rust;

import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grafts;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.MacroSyntax;
import dev.greph.internal.code.tree.Misreadings;
import dev.greph.internal.code.tree.PatchedSource;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import java.util.Map;

/** The definition of Rust. */
public final class RustLanguage
        implements LanguageDefinition, Misreadings, MacroSyntax, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.COMMENT, "line_comment block_comment")
                .kinds(Role.STRING, "string_literal raw_string_literal char_literal")
                .kinds(Role.FUNCTION, "function_item")
                .kinds(Role.PARENTHESES, "parenthesized_expression")
                .kinds(Role.SEQUENCE, "block declaration_list match_block")
                .kinds(Role.BRACELESS_OWNER, "match_arm")
                .alike("scoped_identifier scoped_type_identifier")
                .kinds(Role.TOKENS, "token_tree")
                .words(TextFact.STATEMENT_KEYWORDS, "let")
                .with(Trait.SINGLE_TUPLE_NEEDS_COMMA)
                .ranked("_as", "_. _? _[ _(")
                .words(TextFact.FUSING_PAIRS, "/*")
                .with(Trait.FIXED_KEYWORDS, Trait.FLAT_BLOCKS)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "visibility_modifier function_modifiers")
                .kinds(Role.CLAUSE, "type_parameters where_clause attribute_item")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_item/'->_ function_signature_item/'->_ let_declaration/':_ let_declaration/mutable_specifier parameter/mutable_specifier")
                .kinds(Role.UNORDERED, "function_modifiers")
                .texts(
                        TextFact.CONTEXTS,
                        "fn f() { …\n}",
                        "fn f() { …\n; }",
                        "fn f() { f(…\n) }",
                        "…\nfn f() {}",
                        "…\n{}",
                        "type T = …;",
                        "struct S { …\n}",
                        "enum E { …\n}",
                        "fn f(…\n) {}",
                        "fn f() … {}",
                        "fn f() { S { …\n} }",
                        "fn f() { match x { …\n} }",
                        "fn f() { let … = x; }",
                        "fn f() { if x {} …\n}",
                        "use …;",
                        "fn f() { f … }",
                        "fn f … {}",
                        "fn f() { match x … }",
                        "struct S …",
                        "type T = X …;",
                        "fn f<…>() {}",
                        "impl T …",
                        "use x::…;",
                        "fn f() { if … {} }",
                        "fn f<T …>() {}",
                        "fn f() where … {}");
    }

    @Override
    public Grafts parseArguments(FlatTree tree) {
        return RustMacros.parseArguments(tree);
    }

    @Override
    public Map<String, Remedy> remedies() {
        return Map.of("range_expression", RustLanguage::rangeWithoutItsEnd);
    }

    /** The grammar reads {@code 0..(n)} as a call of {@code 0..}, and {@code a..-b} as a difference. */
    private static void rangeWithoutItsEnd(FlatTree tree, int range, PatchedSource text) {
        int dots = tree.lastChild(range);
        if (tree.is(dots, "..") && "([-*&".indexOf(text.charAt(text.skipBlanks(tree.end(dots)))) >= 0) {
            if (dots == range + 1) {
                // The grammar knows no inclusive range without a start.
                text.insert(tree.start(dots), "x");
            }
            text.disguise(dots, "..=");
        }
    }

    @Override
    public List<KindExtractor> outline() {
        return RustOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new RustEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.TARGET, "assignment_expression/left: compound_assignment_expr/left:")
                .kinds(
                        Role.ASSIGNABLE,
                        "identifier scoped_identifier self field_expression index_expression struct_expression macro_invocation")
                .kinds(
                        Role.PATTERN,
                        "parenthesized_expression tuple_expression array_expression tuple_pattern tuple_struct_pattern struct_pattern field_pattern slice_pattern mut_pattern ref_pattern reference_pattern closure_parameters match_pattern")
                .kinds(
                        Role.BINDING,
                        "let_declaration/pattern: let_condition/pattern: for_expression/pattern: parameter/pattern: closure_parameters match_arm/pattern:")
                .kinds(Role.BEFORE_BINDING, "let_declaration/value: let_condition/value: for_expression/value:")
                .kinds(
                        Role.SCOPE,
                        "block closure_expression function_item for_expression if_expression while_expression match_arm")
                .kinds(Role.CALLABLE, "function_item closure_expression async_block")
                .kinds(Role.LOOP, "for_expression while_expression loop_expression")
                .kinds(Role.SHORTHAND, "shorthand_field_initializer/identifier shorthand_field_identifier");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        // A name that is imported may also have an alias, or be one of a group.
        String use = "^(use +[\\w:]+::)(\\w+) *;?$";
        facts.respelled("use ", use, "$1$2 as \\$_;")
                .respelled("use ", use, "$1{\\$\\$\\$, $2, \\$\\$\\$};")
                .respelled("use ", use, "$1{\\$\\$\\$, $2 as \\$_, \\$\\$\\$};")
                .texts(TextFact.MODIFIER_FILLING, "pub")
                .texts(
                        TextFact.FILLINGS,
                        "x => x,",
                        "<X>",
                        "fn x() {}",
                        "#[x]",
                        "pub",
                        "mut",
                        "else {}",
                        "|x|",
                        "'x",
                        ": X",
                        "where X: X")
                .kinds(Role.WRAPPER, "generic_type generic_function parameter")
                .kinds(Role.CORE, "parameter/pattern:")
                .kinds(Role.TYPED_NAME, "parameter")
                .kinds(Role.MEMBERS, "declaration_list field_declaration_list")
                .kinds(
                        Role.OPTIONAL_PART,
                        "let_declaration/'let const_item/'const const_item/':_ static_item/'static static_item/':_ static_item/mutable_specifier")
                .kinds(Role.OPTIONAL_BRACKETS, "match_arm/value: closure_expression/body:")
                .kinds(Role.KEYED, "field_initializer shorthand_field_initializer field_pattern")
                .kinds(Role.PREFIX_OF_NEXT, "attribute_item")
                .texts(TextFact.EXCLUSIVE_MODIFIERS, "const async")
                .kinds(Role.EFFECT, "try_expression")
                .kinds(Role.QUOTED, "string_literal raw_string_literal")
                .texts(TextFact.ENCODING_LETTERS, "c")
                .texts(
                        TextFact.STANDS_FOR,
                        "assignment_expression let_declaration const_item static_item",
                        "identifier shorthand_field_identifier")
                // A macro's brackets say nothing. Elsewhere, other brackets make another kind of node.
                .texts(TextFact.STANDS_FOR, "'( '[ '{", "') '] '}", "'[ '( '{", "'] ') '}", "'{ '( '[", "'} ') ']")
                .kinds(Role.CALL, "call_expression")
                .kinds(
                        Role.CHAIN_LINK,
                        "call_expression field_expression index_expression try_expression await_expression generic_function")
                .kinds(Role.LAMBDA, "closure_expression")
                .kinds(Role.OMITS_EMPTY_LIST, "attribute")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "impl_item/'unsafe closure_expression/'move let_declaration/'else_ trait_item/bounds: for_expression/label for_expression/': while_expression/label while_expression/': loop_expression/label loop_expression/':");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "integer_literal float_literal boolean_literal")
                .kinds(Role.PURE_OPERATION, "binary_expression unary_expression type_cast_expression")
                .kinds(Role.MEMBER_NAME, "field_identifier scoped_identifier/name:")
                .kinds(Role.DEFINED_NAME, "const_item/name: static_item/name: function_item/name:")
                .kinds(Role.SCOPE, "function_signature_item function_type")
                .kinds(Role.INITIALIZER, "let_declaration const_item static_item")
                .kinds(Role.NONLOCAL, "let_declaration/>mutable_specifier static_item/>mutable_specifier");
    }
}
