package dev.greph.internal.code.rule;

import dev.greph.code.Dialect;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.bytes.RequirementFilter;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChildFilter;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.MacroBodies;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.TextMatcher;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs rules over one source after another. It makes one pass over each syntax tree, and does not parse a source that
 * lacks every rule's required literals.
 */
public final class RuleScanner {
    private static final int INTERRUPT_CHECK_MASK = 0xFF;

    private final List<Entry> entries = new ArrayList<>();
    private final RequirementFilter prefilter;
    private final ProjectSettings settings;
    private final Suppressions.Policy policy;
    private final Path workingDirectory;
    private final IdentityHashMap<CompiledQuery, TextMatcher> regexes = new IdentityHashMap<>();

    /** A rule, and what a node or a source needs in order to match it. */
    record Entry(
            CompiledRule rule,
            @Nullable BitSet kinds,
            @Nullable ChildFilter children,
            Requirement requirement) {}

    public RuleScanner(
            List<CompiledRule> rules, ProjectSettings settings, Suppressions.Policy policy, Path workingDirectory) {
        List<Requirement> requirements = new ArrayList<>();
        for (CompiledRule rule : rules) {
            var entry = new Entry(rule, rule.kinds(), rule.matcher.childFilter(), rule.requirement());
            entries.add(entry);
            requirements.add(entry.requirement);
        }
        prefilter = new RequirementFilter(requirements);
        this.settings = settings;
        this.policy = policy;
        this.workingDirectory = workingDirectory;
    }

    /**
     * Returns the literals that a source must contain for a scan to report anything. With no rules, nothing is
     * required.
     */
    public static Requirement requirement(List<CompiledRule> rules, Suppressions.Policy policy) {
        List<Requirement> alternatives =
                new ArrayList<>(policy.reports() ? List.of(Suppressions.REQUIREMENT) : List.of());
        rules.forEach(rule -> alternatives.add(rule.requirement()));
        return rules.isEmpty() ? Requirement.NONE : new Requirement.Any(alternatives);
    }

    /** Returns the matches at and below one node, whatever the suppression comments say. */
    public List<FoundMatch> scanWithin(FlatTree tree, int top) {
        List<FoundMatch> matches = new ArrayList<>();
        FlatTree read = asReadBy(entries, tree);
        scanTree(
                read,
                read.equals(tree) || top == 0 ? top : read.nodeAt(tree.start(top), tree.end(top)),
                entries,
                false,
                null,
                matches);
        return matches;
    }

    /** Returns the matches in a source that has a language, and then those in the code embedded in it. */
    public List<FoundMatch> scan(ParsedSource parsed) {
        return scan(parsed, null);
    }

    /**
     * Scans a source of which only some matches are wanted. Others may be returned too.
     *
     * @param starts the sorted offsets at which the wanted matches start, or null for all matches
     */
    public List<FoundMatch> scan(ParsedSource parsed, int @Nullable [] starts) {
        if (starts != null && starts.length == 0) {
            return List.of();
        }
        SourceText source = parsed.source;
        SourceLanguage language = Objects.requireNonNull(parsed.language);
        byte[] bytes = source.bytes();
        prefilter.reset(bytes);
        List<Entry> candidates = new ArrayList<>();
        boolean hasRules = false;
        boolean hasGuests = false;
        for (Entry entry : entries) {
            CompiledRule rule = entry.rule;
            boolean guest = settings.embeds(language, rule.language);
            if ((guest || rule.language.equals(language)) && rule.severity != Severity.OFF) {
                hasRules = true;
                if (appliesTo(rule, source) && prefilter.admits(entry.requirement)) {
                    candidates.add(entry);
                    hasGuests |= guest;
                }
            }
        }
        boolean suppressing = policy.obeyed()
                && (policy.reports() ? hasRules : !candidates.isEmpty())
                && prefilter.admits(Suppressions.REQUIREMENT);
        List<FoundMatch> matches = new ArrayList<>();
        if (!language.isSupported() || (candidates.isEmpty() && !(suppressing && policy.reports()))) {
            return matches;
        }
        boolean looksForGuests = hasGuests;
        parsed.searchTree(whole -> {
            FlatTree tree = asReadBy(candidates, whole);
            scanTree(tree, 0, candidates, suppressing, starts, matches);
            if (tree.grammar.facts.has(Role.MACRO_KEYWORD)) {
                scanMacroBodies(tree, candidates, matches);
            }
            for (EmbeddedCode part :
                    looksForGuests ? EmbeddedCode.in(new Bindings(tree, regexes), settings) : List.<EmbeddedCode>of()) {
                if (candidates.stream().anyMatch(entry -> entry.rule.language.equals(part.language()))) {
                    FlatTree embedded = parsed.tree(part.language(), part.start(), part.end());
                    scanTree(embedded, 0, candidates, suppressing, starts, matches);
                }
            }
            return !matches.isEmpty();
        });
        return matches;
    }

    /** Adds the matches in the definitions of macros, which ast-grep does not look into. */
    private void scanMacroBodies(FlatTree tree, List<Entry> candidates, List<FoundMatch> matches) {
        List<Entry> lenient = new ArrayList<>();
        for (Entry entry : candidates) {
            if (entry.rule.dialect == Dialect.GREPH) {
                lenient.add(entry);
            }
        }
        List<MacroBodies.Body> bodies = new ArrayList<>();
        for (MacroBodies.Body body : lenient.isEmpty() ? List.<MacroBodies.Body>of() : MacroBodies.in(tree)) {
            prefilter.reset(Arrays.copyOfRange(tree.source.bytes(), body.start(), body.end()));
            if (lenient.stream().anyMatch(entry -> prefilter.admits(entry.requirement))) {
                bodies.add(body);
            }
        }
        if (bodies.isEmpty()) {
            return;
        }
        // Where the grammar has lost track of a macro, it has read some of the body as the file's own code.
        Set<List<Object>> known = new HashSet<>();
        for (FoundMatch match : matches) {
            known.add(List.of(match.rule, match.span().start(), match.span().end()));
        }
        try (var macros = new MacroBodies(tree)) {
            for (MacroBodies.Body body : bodies) {
                List<FoundMatch> found = new ArrayList<>();
                scanTree(macros.parse(body), 0, lenient, false, null, found);
                found.removeIf(match -> match.span().start() < body.start()
                        || match.span().end() > body.end()
                        || known.contains(List.of(
                                match.rule, match.span().start(), match.span().end())));
                matches.addAll(found);
            }
        }
    }

    /** Whether a scan would try any rule on a source, whatever the source holds. */
    public boolean hasRulesFor(SourceText source, SourceLanguage language) {
        return entries.stream().anyMatch(entry -> wouldTry(entry.rule, source, language));
    }

    /** Whether a scan would try a rule that names a character outside ASCII, which it can find only in UTF-8. */
    public boolean needsUtf8(SourceText source, SourceLanguage language) {
        for (Entry entry : entries) {
            if (entry.rule.namesNonAscii && wouldTry(entry.rule, source, language)) {
                return true;
            }
        }
        return false;
    }

    private boolean wouldTry(CompiledRule rule, SourceText source, SourceLanguage language) {
        return (rule.language.equals(language) || settings.embeds(language, rule.language))
                && rule.severity != Severity.OFF
                && appliesTo(rule, source);
    }

    /**
     * Returns the tree with the arguments of its macros parsed, if a rule in Greph's dialect could tell the difference. Rules
     * that are all in ast-grep's dialect get the tree that it has.
     */
    private static FlatTree asReadBy(List<Entry> candidates, FlatTree tree) {
        boolean isExact = !candidates.isEmpty();
        for (Entry entry : candidates) {
            if (entry.rule.dialect == Dialect.GREPH) {
                isExact = false;
                if (tree.grammar.facts.has(Role.TOKENS) && entry.rule.matcher.looksIntoMacros(tree)) {
                    return tree.withMacroArguments();
                }
            }
        }
        return isExact ? tree.asGrammarReadsIt() : tree;
    }

    private boolean appliesTo(CompiledRule rule, SourceText source) {
        if (rule.files == null && rule.ignores.isEmpty()) {
            return true;
        }
        Path root = Objects.requireNonNullElse(settings.root(), workingDirectory);
        Path file = workingDirectory.resolve(OsStrings.toPath(source.name())).normalize();
        return rule.appliesTo(
                file.startsWith(root)
                        ? OsStrings.of(root.relativize(file)).replace(File.separatorChar, '/')
                        : source.name());
    }

    private void scanTree(
            FlatTree tree,
            int top,
            List<Entry> candidates,
            boolean suppressing,
            int @Nullable [] starts,
            List<FoundMatch> matches) {
        var rules = new RulesByKind(tree.grammar);
        for (Entry entry : candidates) {
            if (entry.rule.language.equals(tree.grammar.language)) {
                rules.add(entry);
            }
        }
        var suppressions = new Suppressions();
        if (suppressing) {
            suppressions.gather(tree, entries.stream().anyMatch(entry -> entry.rule.dialect == Dialect.GREPH));
        }
        var bindings = new Bindings(tree, regexes);
        int end = tree.after(top);
        int tried = 0;
        for (int node = rules.nextCandidate(tree, top, end);
                node < end;
                node = rules.nextCandidate(tree, node + 1, end)) {
            if ((tried++ & INTERRUPT_CHECK_MASK) == 0 && Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            // A suppression comment counts as used only if the match that it hides is found.
            if (starts != null && !suppressing && Arrays.binarySearch(starts, tree.start(node)) < 0) {
                continue;
            }
            for (Entry entry : rules.forKind(tree.kind(node))) {
                if (entry.children != null && !entry.children.intersects(bindings.childFilterOf(node))) {
                    continue;
                }
                CompiledRule rule = entry.rule;
                if (rule.match(node, bindings) != FlatTree.NONE) {
                    if (!suppressions.suppresses(rule.id, tree, node) && !isSuppressedByAnnotation(rule, tree, node)) {
                        matches.add(new FoundMatch(rule, node, bindings));
                    }
                    bindings.undo(0);
                }
            }
        }
        suppressions.report(policy, bindings, matches);
    }

    private boolean isSuppressedByAnnotation(CompiledRule rule, FlatTree tree, int node) {
        return policy.obeyed()
                && rule.dialect == Dialect.GREPH
                && tree.grammar.facts.definition instanceof SuppressingAnnotations annotations
                && annotations.suppress(tree, node, rule.id);
    }
}
