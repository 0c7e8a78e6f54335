package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.files.Scope;
import dev.greph.internal.files.walk.Walker;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The YAML that a group of rules comes from. It holds the text and not the paths, so that after serialisation the rules
 * can be compiled again on a machine that lacks the files.
 */
@SuppressWarnings("serial") // List.copyOf returns serialisable lists.
public final class RuleFiles implements Serializable {
    private static final long serialVersionUID = 1;

    /** The most UTF-8 bytes that one {@code char} can need. */
    private static final int MAX_BYTES_PER_CHAR = 3;

    private final List<Text> utilities;
    private final List<Text> rules;
    private final boolean uniqueIds;
    private final Dialect dialect;
    private final List<CustomLanguage> languages;
    private transient volatile @Nullable List<CompiledRule> compiled;

    /** A YAML text, and the name by which error messages refer to it. */
    public record Text(String origin, String text) implements Serializable {
        public static Text read(Path file) throws IOException {
            if (Files.size(file) > (long) MAX_BYTES_PER_CHAR * YamlReader.MAX_CHARACTERS) {
                throw YamlReader.tooLong(file.toString());
            }
            try {
                return new Text(file.toString(), Files.readString(file));
            } catch (CharacterCodingException e) {
                throw new FileSystemException(file.toString(), null, "it is not in UTF-8");
            }
        }
    }

    private RuleFiles(
            List<Text> utilities,
            List<Text> rules,
            boolean uniqueIds,
            Dialect dialect,
            List<CustomLanguage> languages) {
        this.languages = List.copyOf(languages);
        this.dialect = dialect;
        this.utilities = List.copyOf(utilities);
        this.rules = List.copyOf(rules);
        this.uniqueIds = uniqueIds;
    }

    public static RuleFiles of(String yaml, String origin, Dialect dialect) {
        return new RuleFiles(List.of(), List.of(new Text(origin, yaml)), false, dialect, List.of());
    }

    /** Reads a project's rules, the YAML files in and below some further paths, and some catalogues. No two rules may share an id. */
    public static RuleFiles read(ProjectSettings project, List<Path> paths, List<String> catalogues, Dialect dialect)
            throws IOException {
        List<Text> utilities = yamlFiles(project.utilDirectories());
        List<Text> rules = yamlFiles(Stream.concat(project.ruleDirectories().stream(), paths.stream())
                .toList());
        for (String name : Stream.concat(project.catalogues().stream(), catalogues.stream())
                .toList()) {
            if (dialect != Dialect.GREPH) {
                throw new QueryException(
                        name + " needs Greph's meaning of rules; `greph --check`, `--test` and `--lsp` run it");
            }
            Catalogue catalogue = Catalogue.named(name);
            catalogue.files().stream()
                    .map(Catalogue::resource)
                    .filter(text -> !rules.contains(text))
                    .forEach(rules::add);
            catalogue.utilities().stream()
                    .map(Catalogue::resource)
                    .filter(text -> !utilities.contains(text))
                    .forEach(utilities::add);
        }
        return new RuleFiles(utilities, rules, true, dialect, project.languages());
    }

    /** Returns the same files, whose rules may also name some custom languages. */
    public RuleFiles knowing(List<CustomLanguage> custom) {
        return new RuleFiles(utilities, rules, uniqueIds, dialect, custom);
    }

    private static List<Text> yamlFiles(List<Path> paths) throws IOException {
        List<Text> files = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            Walker.run(
                    Scope.of(path).withThreads(1),
                    null,
                    () -> entry -> !(entry.isExplicit() || entry.name().matches(".*\\.ya?ml"))
                            || files.add(Text.read(entry.path())));
        }
        return files;
    }

    /** Returns the rules in order, or throws {@link QueryException}. */
    public List<CompiledRule> compiled() {
        List<CompiledRule> known = compiled;
        if (known == null) {
            known = compile(fault -> {
                throw fault;
            });
            compiled = known;
        }
        return known;
    }

    /** Compiles the rules in order. Each malformed one goes to a handler, and is left out. */
    List<CompiledRule> compile(Consumer<QueryException> faults) {
        Utilities global;
        try {
            global = compileUtilities();
        } catch (QueryException fault) {
            faults.accept(fault);
            global = new Utilities(dialect, languages);
        }
        Map<String, CompiledRule> byId = new HashMap<>();
        List<CompiledRule> all = new ArrayList<>();
        for (Text file : rules) {
            for (CompiledRule rule : RuleReader.rules(file.text, file.origin, global, faults)) {
                if (byId.putIfAbsent(rule.id, rule) != null && uniqueIds) {
                    faults.accept(new QueryException(
                            file.origin + ":" + rule.line + ": id: another rule has the id `" + rule.id + "`"));
                } else {
                    rule.origin = new RuleDefinition.FromYaml(this, all.size());
                    all.add(rule);
                }
            }
        }
        return all;
    }

    private Utilities compileUtilities() {
        var global = new Utilities(dialect, languages);
        for (Text file : utilities) {
            for (YamlField document : YamlField.documents(file.text, file.origin)) {
                List<String> parameters = document.get("arguments").items().stream()
                        .map(YamlField::text)
                        .toList();
                global.declare(document.get("id").text(), parameters, document, () -> {
                    CompiledRule utility =
                            RuleReader.core(document, document.get("language"), new Utilities(global, parameters));
                    global.namesNonAscii |= utility.namesNonAscii;
                    return utility;
                });
            }
        }
        global.compile();
        return global;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleFiles that
                && rules.equals(that.rules)
                && utilities.equals(that.utilities)
                && dialect == that.dialect
                && languages.equals(that.languages);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }
}
