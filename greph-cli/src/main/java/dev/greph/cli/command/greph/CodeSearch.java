package dev.greph.cli.command.greph;

import static dev.greph.cli.command.greph.GrephCommand.refuse;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.Document;
import dev.greph.Project;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.Controls;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
                valued(
                        "rules",
                        "PATH",
                        "Run the YAML rules in a file or folder; --dry-run shows their fixes.",
                        (args, value) -> {
                            refuse(args.rules != null, "it may be given only once; name a folder for several files");
                            args.rules = value;
                        }),
                toggle(
                        "exact",
                        "Give patterns and rules the meaning that ast-grep gives them.",
                        args -> args.exact = true),
                toggle(
                        "explain",
                        "Show how -p is read and, given FILE:LINE, where it fails.",
                        args -> args.explains = true),
                valued(
                        "where",
                        "CONDITION",
                        "Require a Java type, as in '$L is java.util.List' or '$L is not String'.",
                        (args, value) -> args.typeConditions.add(value)),
                valued(
                        "classpath",
                        "PATHS",
                        "Also look for types in these jars and folders of classes.",
                        (args, value) -> args.classPath.add(value)),
                valued(
                        "sourcepath",
                        "PATHS",
                        "Also look for types in these folders of sources.",
                        (args, value) -> args.sourceRoots.add(value)));
    }

    static void checkCombination(GrephArgs args) {
        boolean pattern = args.codePattern != null;
        refuse(
                args.rules != null && (pattern || args.rewrite != null),
                "--rules cannot be combined with -p or --rewrite");
        refuse(args.exact && !args.searchesCode(), "--exact needs -p or --rules");
        refuse(args.explains && !pattern, "--explain needs -p");
        refuse(
                args.explains && (args.writes || args.interactive || args.json),
                "--explain cannot be combined with --write, --interactive or --json");
        refuse(!args.typeConditions.isEmpty() && !pattern, "--where needs -p; a rule has the key 'where'");
        refuse(
                args.classPath.size() + args.sourceRoots.size() > 0
                        && args.typeConditions.isEmpty()
                        && args.rules == null,
                "--classpath and --sourcepath need --where or --rules");
    }

    /** Returns the search for the pattern or the rules. */
    static Search of(GrephArgs args, Invocation invocation) {
        Dialect dialect = args.exact ? Dialect.AST_GREP : Dialect.GREPH;
        Search search = args.rules != null
                ? Search.rules(rules(args.rules, dialect, invocation))
                : Search.code(
                        CodePattern.of(Objects.requireNonNull(args.codePattern)).withDialect(dialect));
        search = args.language == null ? search : search.language(args.language);
        for (String condition : args.typeConditions) {
            search = search.where(condition);
        }
        return args.classPath.isEmpty() && args.sourceRoots.isEmpty()
                ? search
                : search.classPath(paths(args.classPath, invocation)).sourceRoots(paths(args.sourceRoots, invocation));
    }

    private static Rules rules(String name, Dialect dialect, Invocation invocation) {
        Path path = resolve(name, invocation);
        try {
            Rules rules = path.endsWith("sgconfig.yml") || path.endsWith("sgconfig.yaml")
                    ? Project.load(path).rules(dialect)
                    : Rules.read(path, dialect);
            refuse(rules.list().isEmpty(), name + ": there is no rule in it");
            return rules;
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(OsStrings.encode(name), e).message());
        }
    }

    private static List<Path> paths(List<String> lists, Invocation invocation) {
        List<Path> paths = new ArrayList<>();
        for (String list : lists) {
            for (String entry : list.strip().split(File.pathSeparator, -1)) {
                if (!entry.isEmpty()) {
                    paths.add(resolve(entry, invocation));
                }
            }
        }
        return paths;
    }

    private static Path resolve(String name, Invocation invocation) {
        return invocation.workingDirectory().resolve(OsStrings.toPath(name));
    }

    /** Explains the pattern at each {@code FILE:LINE}, or else in the languages of the files that would be searched. */
    static int explain(Search search, GrephArgs args, Invocation invocation, List<String> operands) throws IOException {
        Pattern place = Pattern.compile("(.+):(\\d{1,9}):?");
        List<String> explanations = new ArrayList<>();
        for (String operand : operands) {
            Matcher parts = place.matcher(operand);
            if (parts.matches() && !Files.exists(resolve(operand, invocation))) {
                Document document = read(parts.group(1), invocation);
                explanations.add(search.explain(document, Integer.parseInt(parts.group(2))));
            }
        }
        if (explanations.isEmpty()) {
            explanations.addAll(readings(search, languages(args, invocation, operands)));
        }
        String text = String.join("\n", explanations);
        invocation
                .out()
                .print(
                        invocation.out().isTerminal()
                                ? text.lines()
                                        .map(line -> Controls.shown(line) + "\n")
                                        .collect(Collectors.joining())
                                : text);
        return 0;
    }

    private static Document read(String name, Invocation invocation) {
        try {
            return Document.read(resolve(name, invocation));
        } catch (IOException e) {
            throw new UsageException(FileProblem.of(OsStrings.encode(name), e).message());
        }
    }

    private static Set<Language> languages(GrephArgs args, Invocation invocation, List<String> operands) {
        if (args.language != null || !args.typeConditions.isEmpty()) {
            return Set.of(args.language == null ? Language.JAVA : args.language);
        }
        Set<Language> languages = new TreeSet<>();
        Scope scope = Scope.of().withOperands(operands).withWorkingDirectory(invocation.workingDirectory());
        try (Stream<Path> files = Search.files().under(scope).paths()) {
            files.forEach(file -> Language.ofFile(OsStrings.of(file))
                    .filter(Language::isSupported)
                    .ifPresent(languages::add));
        } catch (UncheckedIOException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        refuse(languages.isEmpty(), "--explain needs FILE:LINE, --lang, or source files to take the language from");
        return languages;
    }

    private static List<String> readings(Search search, Set<Language> languages) {
        List<String> readings = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (Language language : languages) {
            try {
                readings.add(search.explain(language));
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
