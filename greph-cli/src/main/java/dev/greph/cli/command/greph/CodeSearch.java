package dev.greph.cli.command.greph;

import static dev.greph.cli.command.greph.GrephCommand.refuse;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.Search;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.code.CodePattern;
import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.UserGrammars;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.explain.Explainer;
import dev.greph.internal.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The flags that say how {@code -p} and {@code --rules} are meant, and {@code --explain}. */
final class CodeSearch {
    private CodeSearch() {}

    static List<Flag<GrephArgs>> flags() {
        return List.of(
                toggle(
                        "exact",
                        "Give patterns and rules the meaning that ast-grep gives them.",
                        args -> args.exact = true),
                Flag.<GrephArgs>valued(
                        "custom-languages",
                        "WHEN",
                        "Load a project's own grammars (allow), or not even if it is trusted (ignore).",
                        (args, value) -> {
                            refuse(!value.equals("allow") && !value.equals("ignore"), "it must be allow or ignore");
                            args.allowsCustomLanguages = value.equals("allow");
                        }),
                toggle(
                        "explain",
                        "Show how -p is read and, given FILE:LINE, where it fails.",
                        args -> args.explains = true),
                valued(
                        "where",
                        "CONDITION",
                        "Require a Java type or a constant, as in '$L is java.util.List', '$M is deprecated' or '$Q is not constant'.",
                        (args, value) -> args.typeConditions.add(value)),
                valued(
                        "classpath",
                        "PATHS",
                        "Also look for types in these jars and directories of classes.",
                        (args, value) -> args.classPath.add(value)),
                valued(
                        "sourcepath",
                        "PATHS",
                        "Also look for types in these directories of sources.",
                        (args, value) -> args.sourceRoots.add(value)),
                valued(
                        "release",
                        "NUM",
                        "Take the Java sources to be written for this release, whatever the poms say.",
                        (args, value) -> args.javaRelease = release(value)));
    }

    private static int release(String value) {
        refuse(
                !value.matches("(1\\.)?[1-9]\\d?"),
                "--release takes a Java release such as 17, and not '" + value + "'");
        return Integer.parseInt(value.replaceFirst("^1\\.", ""));
    }

    static void checkCombination(GrephArgs args) {
        boolean pattern = args.codePattern != null;
        refuse(
                args.runsRules() && (pattern || args.rewrite != null),
                "--rules cannot be combined with -p or --rewrite");
        refuse(args.exact && !args.searchesCode(), "--exact needs -p or --rules");
        refuse(args.allowsCustomLanguages != null && !args.searchesCode(), "--custom-languages needs -p or --rules");
        refuse(args.explains && !pattern, "--explain needs -p");
        refuse(
                args.explains && (args.writes || args.interactive || args.json),
                "--explain cannot be combined with --write, --interactive or --json");
        refuse(!args.typeConditions.isEmpty() && !pattern, "--where needs -p; a rule has the key 'where'");
        refuse(
                args.classPath.size() + args.sourceRoots.size() + args.javaRelease > 0
                        && args.typeConditions.isEmpty()
                        && !args.runsRules()
                        && args.symbol == null
                        && !args.verifies,
                "--classpath, --sourcepath and --release need --where, --rules, --verify or a symbol");
    }

    /** Returns the query for the pattern or the rules. */
    static Query of(GrephArgs args, Invocation invocation) {
        Dialect dialect = args.exact ? Dialect.AST_GREP : Dialect.GREPH;
        List<CustomLanguage> languages = customLanguages(args, invocation);
        var project = ProjectConfig.of(languages);
        Query query = args.runsRules()
                ? Query.of(rules(args, languages, invocation))
                : Query.of(
                        CodePattern.of(Objects.requireNonNull(args.codePattern)).withDialect(dialect), project);
        if (args.language != null) {
            String refusal = "bad value '" + args.language + "' for --lang: no such language";
            query = query.withLanguage(project.language(args.language).orElseThrow(() -> new UsageException(refusal)));
        }
        for (String condition : args.typeConditions) {
            query = query.where(TypeCondition.parse(condition));
        }
        return query;
    }

    /** Returns the fetched languages, and if they may be loaded those of the project that the rules or the directory are in. */
    static List<CustomLanguage> customLanguages(GrephArgs args, Invocation invocation) {
        var grammars = new UserGrammars(invocation.environment(), args.allowsCustomLanguages);
        Path config = RuleFlags.sources(args, invocation)
                .config()
                .or(() -> ProjectConfig.find(invocation.workingDirectory()))
                .orElse(null);
        try {
            // Looking for the key spares most projects the loading of a YAML parser.
            boolean declaresAny = config != null
                    && Files.isReadable(config)
                    && OsStrings.decode(Files.readAllBytes(config)).contains("customLanguages");
            if (config != null
                    && declaresAny
                    && args.allowsCustomLanguages == null
                    && !grammars.mayLoadThoseOf(config)) {
                invocation.err().print("greph: " + UserGrammars.LEFT_OUT + "\n");
            }
            if (config != null && declaresAny && grammars.mayLoadThoseOf(config)) {
                // The resident server could never unload a project's native code.
                invocation.require(Host.ONE_SHOT);
            }
            return grammars.languagesFor(declaresAny ? config : null);
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(String.valueOf(config), e).message());
        }
    }

    /** Starts a request, with the places where its types are looked for. */
    static Request.Builder request(Query query, GrephArgs args) {
        var request = new Request.Builder(query);
        request.classPath = paths(args.classPath);
        request.sourceRoots = paths(args.sourceRoots);
        request.javaRelease = args.javaRelease;
        return request;
    }

    private static RuleSet rules(GrephArgs args, List<CustomLanguage> languages, Invocation invocation) {
        try {
            RuleSet rules = RuleFlags.sources(args, invocation).load(languages);
            refuse(
                    rules.list().isEmpty(),
                    args.choosesAmongRules()
                            ? "no rule is left to run"
                            : (args.rules.isEmpty() ? "sgconfig.yml" : String.join(", ", args.rules))
                                    + ": there is no rule in it");
            return rules;
        } catch (IOException e) {
            throw new UsageException(
                    RuleFlags.describe(e).replace(OsStrings.of(invocation.workingDirectory()) + File.separator, ""));
        }
    }

    private static List<String> paths(List<String> lists) {
        List<String> paths = new ArrayList<>();
        for (String list : lists) {
            for (String entry : list.strip().split(File.pathSeparator, -1)) {
                if (!entry.isEmpty()) {
                    paths.add(entry);
                }
            }
        }
        return paths;
    }

    /** Explains the pattern at each {@code FILE:LINE}, or else in the languages of the files that would be searched. */
    static int explain(Query query, GrephArgs args, Invocation invocation, List<String> operands) throws IOException {
        Request.Builder request = request(query, args);
        request.files = WalkRequest.of(invocation.scope());
        var explainer = new Explainer(request.build());
        Pattern place = Pattern.compile("(.+):(\\d{1,9}):?");
        List<String> explanations = new ArrayList<>();
        for (String operand : operands) {
            Matcher parts = place.matcher(operand);
            if (parts.matches() && !Files.exists(invocation.resolve(operand))) {
                Source document = read(parts.group(1), invocation);
                explanations.add(explainer.verdict(document, Integer.parseInt(parts.group(2))));
            }
        }
        if (explanations.isEmpty()) {
            explanations.addAll(readings(explainer, languages(query, invocation, operands)));
        }
        String text = String.join("\n", explanations);
        invocation
                .out()
                .print(
                        invocation.out().isTerminal()
                                ? text.lines()
                                        .map(line -> ControlEscapes.shown(line) + "\n")
                                        .collect(Collectors.joining())
                                : text);
        return 0;
    }

    private static Source read(String name, Invocation invocation) {
        try {
            return Source.read(invocation.resolve(name));
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(name, e).message());
        }
    }

    private static Set<SourceLanguage> languages(Query query, Invocation invocation, List<String> operands) {
        if (query.language() != null) {
            return Set.of(query.language());
        }
        Set<SourceLanguage> languages =
                new TreeSet<>(Comparator.comparing(SourceLanguage::toString, String.CASE_INSENSITIVE_ORDER));
        Scope scope = invocation
                .scope()
                .withRoots(operands.stream().map(OsStrings::toPath).toList());
        try (Stream<Path> files = Search.files()
                .under(scope)
                .onProblem(CodeSearch::refuseUnreadable)
                .paths()) {
            files.forEach(file -> Optional.ofNullable(query.languageOf(OsStrings.of(file), false))
                    .filter(SourceLanguage::isSupported)
                    .ifPresent(languages::add));
        }
        refuse(languages.isEmpty(), "--explain needs FILE:LINE, --lang, or source files to take the language from");
        return languages;
    }

    private static void refuseUnreadable(FileProblem problem) {
        refuse(!problem.isAboutIgnoreRules(), problem.message());
    }

    private static List<String> readings(Explainer explainer, Set<SourceLanguage> languages) {
        List<String> readings = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (SourceLanguage language : languages) {
            try {
                readings.add(explainer.readings(language));
            } catch (QueryException refusal) {
                if (readings.isEmpty() && refusals.size() == languages.size() - 1) {
                    throw refusal;
                }
                refusals.add(language.toString());
            }
        }
        if (!refusals.isEmpty()) {
            readings.add("It does not parse in " + String.join(", ", refusals) + ".\n");
        }
        return readings;
    }
}
