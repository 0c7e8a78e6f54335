package dev.greph.internal.lang.javascript;

import dev.greph.code.Language;
import dev.greph.internal.code.edit.CodeTree;
import dev.greph.internal.code.edit.EditRules;
import dev.greph.internal.code.outline.KindExtractor;
import dev.greph.internal.code.outline.OutlineProvider;
import dev.greph.internal.code.parser.OwnParser;
import dev.greph.internal.code.tree.LanguageDefinition;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.lang.javascript.parser.JavaScriptParser;
import java.util.List;

/** The definition of TypeScript and of TSX, which has JSX in place of type assertions in angle brackets. */
public final class TypeScriptLanguage implements LanguageDefinition, OutlineProvider, EditRules.Provider {
    private final boolean hasJsx;

    public TypeScriptLanguage(boolean hasJsx) {
        this.hasJsx = hasJsx;
    }

    @Override
    public void describe(LanguageFacts facts) {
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
                        "enum E { …\n}");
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
}
