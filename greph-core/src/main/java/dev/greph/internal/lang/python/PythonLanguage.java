package dev.greph.internal.lang.python;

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
import dev.greph.internal.code.tree.Trait;
import dev.greph.internal.lang.python.parser.PythonParser;
import java.util.List;

/** The definition of Python. */
public final class PythonLanguage implements LanguageDefinition, ImportSyntax, OutlineProvider, EditRules.Provider {
    @Override
    public void describe(LanguageFacts facts) {
        describeSpellings(facts);
        describeNames(facts);
        describePlaces(facts);
        facts.kinds(Role.INDENTED_BLOCK, "block")
                .kinds(Role.COMMENT, "comment")
                .kinds(Role.STRING, "string")
                .kinds(Role.INTERPOLATION, "interpolation")
                .kinds(Role.FUNCTION, "function_definition")
                .kinds(Role.PARENTHESES, "parenthesized_expression tuple")
                .kinds(Role.SEQUENCE, "block")
                .kinds(Role.BARE_TUPLE, "expression_list pattern_list")
                .kinds(Role.LOOSE, "lambda named_expression conditional_expression yield")
                .kinds(Role.OPERATION, "boolean_operator not_operator conditional_expression for_in_clause if_clause")
                .texts(TextFact.EMPTY_STATEMENT, "pass")
                .kinds(Role.NEVER_EMPTY, "block")
                .with(Trait.SINGLE_TUPLE_NEEDS_COMMA)
                .alike(
                        "tuple tuple_pattern",
                        "list list_pattern",
                        "expression_list pattern_list",
                        "list_splat list_splat_pattern",
                        "dictionary_splat dictionary_splat_pattern",
                        "keyword_argument default_parameter",
                        "argument_list parameters")
                .words(
                        TextFact.STATEMENT_KEYWORDS,
                        "return raise pass break continue del assert import global nonlocal yield")
                .ranked("_|", "_^", "_&")
                .with(Trait.RETURN_ENDS_LINE, Trait.OWN_PARSER, Trait.FIXED_KEYWORDS, Trait.INTERCHANGEABLE_QUOTES)
                .texts(TextFact.METAVARIABLE_STAND_IN, "µ")
                .kinds(Role.MODIFIER, "decorator 'async")
                .kinds(Role.CLAUSE, "type_parameter except_clause")
                .kinds(
                        Role.OPTIONAL_PART,
                        "function_definition/'->_ assignment/':_ class_definition/superclasses: typed_default_parameter/':_")
                .kinds(Role.WRAPPER, "parameters/typed_parameter")
                .texts(TextFact.EQUIVALENT_KINDS, "default_parameter typed_default_parameter")
                .texts(TextFact.EMPTY_BODIES, ": pass", " pass")
                .texts(
                        TextFact.CONTEXTS,
                        "f(…\n)",
                        "{…\n}",
                        "x[…]",
                        "…\ndef f(): pass",
                        "def f(…\n): pass",
                        "try: pass\n…",
                        "if x: pass\n…",
                        "match x:\n …",
                        "[x …]",
                        "with …: pass",
                        "… pass",
                        "…: pass",
                        "…\nfinally: pass",
                        "f …",
                        "def f …: pass",
                        "for … in x: pass",
                        "import …",
                        "from … import x",
                        "[x for x in x …]",
                        "x: …",
                        "f'{x…}'");
    }

    @Override
    public OwnParser newParser() {
        return new PythonParser();
    }

    @Override
    public List<String> respell(String pattern) {
        return PythonImports.respell(pattern);
    }

    @Override
    public List<ImportedName> importsOf(FlatTree tree) {
        return PythonImports.of(tree);
    }

    @Override
    public List<KindExtractor> outline() {
        return PythonOutline.all();
    }

    @Override
    public EditRules editRules(CodeTree code) {
        return new PythonEditRules(code);
    }

    /** Adds the facts by which a rewrite checks its edits. */
    private static void describePlaces(LanguageFacts facts) {
        facts.kinds(Role.TARGET, "assignment/left: augmented_assignment/left: for_statement/left: for_in_clause/left:")
                .kinds(Role.TARGET_OWNER, "delete_statement as_pattern_target")
                .kinds(Role.ASSIGNABLE, "identifier attribute subscript")
                .kinds(
                        Role.PATTERN,
                        "parenthesized_expression expression_list tuple list list_splat pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern parameters lambda_parameters typed_parameter")
                .kinds(
                        Role.BINDING,
                        "parameters lambda_parameters default_parameter/name: typed_default_parameter/name: for_statement/left: for_in_clause/left: as_pattern_target/identifier")
                .kinds(
                        Role.BEFORE_BINDING,
                        "for_statement/right: for_in_clause/right: default_parameter/value: typed_default_parameter/value:")
                .kinds(
                        Role.SCOPE,
                        "function_definition lambda for_statement with_statement except_clause list_comprehension set_comprehension dictionary_comprehension generator_expression")
                .kinds(Role.CALLABLE, "function_definition lambda")
                .kinds(Role.LOOP, "for_statement while_statement")
                .words(
                        TextFact.RESERVED_WORDS,
                        "and as async await class def elif else except finally for from if in is lambda not or try while with None True False");
    }

    /** Adds the other spellings that a lenient pattern matches. */
    private static void describeSpellings(LanguageFacts facts) {
        facts.kinds(Role.OMITS_EMPTY_LIST, "class_definition")
                .texts(TextFact.MODIFIER_FILLING, "async")
                .texts(
                        TextFact.FILLINGS,
                        "except: x",
                        "else: x",
                        "elif x: x",
                        "finally: x",
                        "for x in x",
                        "if x",
                        "@x",
                        "def x(): x",
                        "case x: x",
                        "{x}")
                .texts(TextFact.BEFORE_INDENTED_CODE, "if x:\n")
                .kinds(Role.WRAPPER, "decorated_definition aliased_import")
                .kinds(Role.CORE, "decorated_definition/definition:")
                .kinds(Role.TYPED_NAME, "typed_parameter")
                .kinds(Role.BRACKETS, "argument_list")
                .kinds(Role.MEMBERS, "class_definition/body:")
                .kinds(Role.OPTIONAL_BRACKETS, "call/arguments:")
                .kinds(Role.ALTERNATIVES, "except_clause/tuple as_pattern/tuple")
                .kinds(Role.UNORDERED, "except_clause/tuple as_pattern/tuple class_definition/superclasses:")
                .kinds(Role.KEYED, "keyword_argument pair import_from_statement/name:")
                .kinds(Role.EVALUATED_KEY, "pair/key:")
                .kinds(Role.QUOTED, "string")
                .texts(TextFact.STANDS_FOR, "argument_list generator_expression")
                .kinds(Role.CALL, "call")
                .kinds(Role.CHAIN_LINK, "call attribute subscript")
                .kinds(Role.LAMBDA, "lambda")
                .texts(
                        TextFact.FOREIGN_SYNTAX,
                        "&&|\\|\\||\\?|=>|[=!]==|!(?!=)|\\) *\\{|\\bnew +[A-Z$]|\\b(let|var|const|int|void|func|function|throw|private|public) +[A-Z$]")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "with_clause/'( with_clause/with_item try_statement/else_clause interpolation/type_conversion interpolation/format_specifier")
                .kinds(
                        Role.WRAPPER,
                        "with_item/as_pattern except_clause/as_pattern parameters/default_parameter parameters/typed_default_parameter")
                .kinds(Role.TYPED_NAME, "default_parameter typed_default_parameter")
                .kinds(Role.UNQUOTED, "string_start string_end")
                .kinds(
                        Role.SEARCH_ONLY_PART,
                        "tuple/'( tuple_pattern/'( except_clause/'* import_statement/name: import_from_statement/name: import_from_statement/'(")
                .texts(
                        TextFact.STANDS_FOR,
                        "expression_list tuple",
                        "pattern_list tuple_pattern",
                        "tuple expression_list",
                        "tuple_pattern pattern_list")
                .kinds(Role.BARE_LIST, "tuple tuple_pattern")
                .kinds(Role.WRAPPER, "type")
                .words(TextFact.GENERIC_TYPE_KINDS, "subscript generic_type type_parameter");
    }

    /** Adds the facts by which names are resolved and constants are known. */
    private static void describeNames(LanguageFacts facts) {
        facts.kinds(Role.LITERAL, "integer float true false none")
                .kinds(
                        Role.PURE_OPERATION,
                        "binary_operator unary_operator boolean_operator not_operator comparison_operator conditional_expression concatenated_string")
                .kinds(
                        Role.MEMBER_NAME,
                        "attribute/attribute: keyword_argument/name: dotted_name/* aliased_import/alias:")
                .kinds(Role.DEFINED_NAME, "function_definition/name: class_definition/name: named_expression/name:")
                .kinds(
                        Role.OUTSIDE_SCOPE,
                        "default_parameter/value: typed_default_parameter/value: typed_default_parameter/type: typed_parameter/type: function_definition/return_type:")
                .kinds(
                        Role.REBINDING,
                        "import_statement/name: import_from_statement/name: aliased_import/alias: case_pattern/dotted_name keyword_pattern/dotted_name union_pattern/dotted_name splat_pattern/identifier as_pattern/>'as")
                .kinds(Role.CLASS, "class_definition")
                .kinds(Role.DELETION, "delete_statement")
                .kinds(Role.INITIALIZER, "assignment")
                .words(TextFact.CONSTANT_MEMBER_TYPES, "ClassVar Final")
                .kinds(Role.NONLOCAL, "global_statement/* nonlocal_statement/*")
                .with(Trait.ASSIGNMENT_DECLARES);
    }
}
