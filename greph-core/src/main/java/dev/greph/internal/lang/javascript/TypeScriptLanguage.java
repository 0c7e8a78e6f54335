package dev.greph.internal.lang.javascript;

import dev.greph.code.Language;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.names.ImportedName;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.lang.javascript.parser.JavaScriptParser;
import java.util.List;

/** The definition of TypeScript and of TSX, which has JSX in place of type assertions in angle brackets. */
public record TypeScriptLanguage(boolean hasJsx)
        implements LanguageDefinition, ImportSyntax, OutlineProvider, EditRules.Provider {

    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        if (!hasJsx) {
            facts.kinds(Role.WRAPPER, "type_assertion").kinds(Role.CORE, "type_assertion/>type_arguments");
        }
        describeNames(facts);
        describePlaces(facts);
        JavaScriptLanguage.describeCore(facts);
        facts.kinds(Role.PARENTHESES, "parenthesized_type")
                .kinds(Role.SEQUENCE, "interface_body")
                .kinds(Role.OPERATION, "as_expression satisfies_expression")
                .ranked(
                        "_|| _??",
                        "_&&",
                        "_|",
                        "_^",
                        "_&",
                        "_== _!= _=== _!==",
                        "_< _> _<= _>= _in _instanceof _as _satisfies",
                        "_<< _>> _>>>",
                        "_+ _-",
                        "_* _/ _%",
                        "_**",
                        "-_ +_ !_ ~_ typeof_ void_ delete_ await_",
                        "_++ _--",
                        "_. _( _[ _!")
                .kinds(Role.MODIFIER, "accessibility_modifier override_modifier 'readonly 'abstract")
                .kinds(
                        Role.CLAUSE,
                        "type_parameters type_arguments class_heritage extends_type_clause type_annotation catch_clause")
                .texts(
                        TextFact.CONTEXTS,
                        "type T = …",
                        "interface I { …\n}",
                        "function f(…\n) {}",
                        "let x…",
                        "enum E { …\n}",
                        "interface I …",
                        "interface I … {}",
                        "class C<…> {}",
                        "class C<T …> {}",
                        "type T = […]",
                        "type T = X …",
                        "class C { … x }",
                        "function f(x): … {}",
                        "enum E …",
                        "let …;",
                        "function f(x)… {}",
                        "type T = { […]: x }");
        if (hasJsx) {
            JavaScriptLanguage.describeJsx(facts);
        } else {
            facts.kinds(Role.OPERATION, "type_assertion");
        }
    }

    @Override
    public OwnParser newParser() {
        return new JavaScriptParser(hasJsx ? Language.TSX : Language.TYPESCRIPT);
    }

    @Override
    public List<String> respell(String pattern) {
        return JavaScriptSpellings.of(pattern, true);
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return JavaScriptImports.of(tree);
    }

    @Override
    public List<String> moduleCalledAt(FlatTree tree, int call) {
        return JavaScriptImports.required(tree, call);
    }

    @Override
    public List<KindExtractor> outline() {
        return JavaScriptOutline.typeScript(hasJsx ? "tsx" : "ts");
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new JavaScriptEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.ACCESS, "non_null_expression")
                .kinds(Role.TARGET, "required_parameter/pattern: optional_parameter/pattern:")
                .kinds(Role.ASSIGNABLE, "required_parameter optional_parameter required_parameter/this")
                .kinds(Role.OPTIONAL_LINK, "'?.")
                .kinds(Role.BINDING, "required_parameter/pattern: optional_parameter/pattern:")
                .kinds(
                        Role.SCOPE,
                        "function_signature method_signature abstract_method_signature function_type constructor_type call_signature construct_signature");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.texts(TextFact.FILLINGS, ": x", "public", "= x", "implements x")
                .kinds(Role.OPTIONAL_PART, "optional_parameter/'?")
                .texts(TextFact.STANDS_FOR, "required_parameter optional_parameter")
                .kinds(Role.WRAPPER, "generic_type required_parameter optional_parameter")
                .kinds(Role.CORE, "required_parameter/pattern: optional_parameter/pattern:")
                .kinds(Role.TYPED_NAME, "required_parameter optional_parameter")
                .kinds(Role.OPTIONAL_PART, "import_statement/'type")
                .kinds(Role.UNORDERED, "implements_clause")
                .kinds(Role.KEYED, "property_signature")
                .texts(
                        TextFact.EQUIVALENT_KINDS,
                        "class_declaration abstract_class_declaration",
                        "member_expression nested_type_identifier nested_identifier")
                .kinds(Role.OPTIONAL_PART, "class_heritage/*")
                .kinds(Role.CHAIN_LINK, "non_null_expression")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "property_signature/'? method_signature/'? public_field_definition/'? enum_declaration/'const import_specifier/'type export_specifier/'type")
                .kinds(Role.WRAPPER, "non_null_expression as_expression satisfies_expression")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "non_null_expression/'! as_expression/'as satisfies_expression/'satisfies")
                .kinds(Role.PATTERN, "non_null_expression")
                .kinds(Role.UNORDERED, "extends_type_clause")
                .kinds(Role.UNQUOTED, "property_signature/name:");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.MEMBER_NAME, "nested_type_identifier/name:")
                .kinds(Role.CLASS, "abstract_class_declaration enum_declaration")
                .kinds(
                        Role.DEFINED_NAME,
                        "abstract_class_declaration/name: enum_declaration/name: enum_assignment/name: public_field_definition/name:")
                .kinds(Role.INITIALIZER, "public_field_definition enum_assignment")
                .kinds(Role.PREFIX_OF_NEXT, "ambient_declaration/'declare")
                .kinds(Role.TYPE_ASSERTION, "as_expression satisfies_expression");
    }
}
