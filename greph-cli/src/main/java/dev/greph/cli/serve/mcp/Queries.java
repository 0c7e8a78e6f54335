package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Region;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.lang.java.symbols.SymbolSearch.Relation;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.text.CaseMode;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The parameters that say what to find and what to put in its place, which several tools share. */
final class Queries {
    private static final ToolParameter PATTERN =
            ToolParameter.text("pattern", "What to find.").required();

    private static final ToolParameter LITERAL =
            ToolParameter.toggle("literal", "Take a text pattern as it is, and not as a regex.");
    private static final ToolParameter IGNORE_CASE = ToolParameter.toggle("ignore_case", "Match text in either case.");
    private static final ToolParameter WORD = ToolParameter.toggle("word", "Match text only as a whole word.");
    private static final ToolParameter MULTILINE =
            ToolParameter.toggle("multiline", "Let a match of text cross lines.");
    private static final ToolParameter REGION = ToolParameter.choice(
            "in",
            List.of("code", "comment", "string"),
            "Keep only the matches of text that lie in this kind of region.");

    private static final ToolParameter LANGUAGE = ToolParameter.text(
            "language",
            "The language of a code pattern, such as java, ts or python. By default it is each file's own.");
    private static final ToolParameter WHERE = ToolParameter.texts(
            "where", "Conditions on the Java types of captures, such as '$L is java.util.List' or '$S is not String'.");

    private static final ToolParameter KIND = ToolParameter.choice(
            "kind",
            List.of("code", "text", "symbol"),
            "Whether the pattern is one for search_code, the default, or for search_text. With symbol, it is a Java symbol as for"
                    + " find_uses, which is renamed in the whole project, and the replacement is its new name.");
    private static final ToolParameter VERIFY =
            ToolParameter.toggle("verify", "Change nothing if the rewrite would add a compile error to Java code.");
    private static final ToolParameter REPLACEMENT = ToolParameter.text(
                    "replacement",
                    "What replaces each match. It names captures of code as $A or $$$ARGS, and groups of a regex as $1 or ${name}.")
            .required();

    private static final List<ToolParameter> TEXT_OPTIONS = List.of(LITERAL, IGNORE_CASE, WORD, MULTILINE, REGION);
    private static final List<ToolParameter> CODE_OPTIONS = List.of(LANGUAGE, WHERE);

    static final List<ToolParameter> TEXT = ToolParameter.all(List.of(PATTERN), TEXT_OPTIONS);
    static final List<ToolParameter> CODE = ToolParameter.all(List.of(PATTERN), CODE_OPTIONS);
    static final List<ToolParameter> REWRITE =
            ToolParameter.all(List.of(PATTERN, REPLACEMENT, KIND, VERIFY), CODE_OPTIONS, TEXT_OPTIONS);

    private Queries() {}

    static Query text(Arguments arguments) {
        Query search = Query.of(TextTerm.of(TextPattern.anyOf(List.of(arguments.required(PATTERN)))
                .withSyntax(arguments.isSet(LITERAL) ? Syntax.FIXED : Syntax.RUST)
                .withCase(arguments.isSet(IGNORE_CASE) ? CaseMode.INSENSITIVE : CaseMode.SENSITIVE)
                .withWholeWord(arguments.isSet(WORD))
                .withMultiline(arguments.isSet(MULTILINE))));
        return arguments
                .text(REGION)
                .map(name -> search.with(
                        Conditions.NONE.withRegions(List.of(Region.valueOf(name.toUpperCase(Locale.ROOT))), List.of())))
                .orElse(search);
    }

    static Query code(Arguments arguments) {
        Query search = Query.of(
                CodePattern.of(arguments.required(PATTERN)),
                UserGrammars.ofThisProcess().withoutProject());
        search = language(arguments).map(search::withLanguage).orElse(search);
        for (String condition : arguments.texts(WHERE)) {
            search = search.where(TypeCondition.parse(condition));
        }
        return search;
    }

    static Optional<Language> language(Arguments arguments) {
        return arguments
                .text(LANGUAGE)
                .filter(name -> !name.isEmpty())
                .map(name ->
                        Language.named(name).orElseThrow(() -> new UsageException("there is no language " + name)));
    }

    /** Returns the search of a rewrite. */
    static Query toRewrite(Arguments arguments) {
        String kind = arguments.text(KIND).orElse("code");
        for (ToolParameter option : ToolParameter.all(CODE_OPTIONS, TEXT_OPTIONS)) {
            String needed = CODE_OPTIONS.contains(option) ? "code" : "text";
            if (arguments.asksFor(option) && !kind.equals(needed)) {
                throw new UsageException(option.name() + " needs the kind " + needed);
            }
        }
        return switch (kind) {
            case "text" -> text(arguments);
            case "symbol" -> Query.of(new SymbolSearch(SymbolName.parse(arguments.required(PATTERN)), Relation.USES));
            default -> code(arguments);
        };
    }

    /** Whether a rewrite can only be planned as a whole, so that a later page cannot skip the files before it. */
    static boolean isAllOrNothing(Arguments arguments) {
        return arguments.isSet(VERIFY) || arguments.text(KIND).orElse("").equals("symbol");
    }

    static RewriteRequest rewrite(Request search, Arguments arguments) {
        String replacement = arguments.required(REPLACEMENT);
        RewriteRequest rewrite = search.query().symbol() != null
                ? RewriteRequest.renaming(search, replacement)
                : RewriteRequest.withTemplate(search, replacement);
        return arguments.isSet(VERIFY) ? rewrite.asVerified() : rewrite;
    }
}
