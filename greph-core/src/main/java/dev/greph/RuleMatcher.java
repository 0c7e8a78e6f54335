package dev.greph;

import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.RuleScanner;
import dev.greph.internal.code.tree.FlatTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Runs the rules for the files of one language, and presents what they find as matches. It belongs to one thread. */
final class RuleMatcher {
    private final RuleScanner scanner;
    private final IdentityHashMap<CompiledRule, Rule> published = new IdentityHashMap<>();

    RuleMatcher(Rules rules, SourceLanguage host, Path workingDirectory) {
        List<CompiledRule> compiled = new ArrayList<>();
        for (Rule rule : rules.forFilesOf(host)) {
            compiled.add(rule.compiled());
            published.put(rule.compiled(), rule);
        }
        scanner = new RuleScanner(compiled, rules.settings(), rules.suppressions(), workingDirectory);
    }

    List<Match> find(Document document) {
        return present(document, scanner.scan(document.parsed));
    }

    /** Returns the matches at and below one node. */
    List<Match> findWithin(Document document, FlatTree tree, int node) {
        return present(document, scanner.scanWithin(tree, node));
    }

    private List<Match> present(Document document, List<FoundMatch> found) {
        List<Match> matches = new ArrayList<>(found.size());
        for (FoundMatch each : found) {
            Rule rule = published.get(each.rule);
            matches.add(new Match(document, each, rule == null ? Rule.builtIn(each.rule) : rule));
        }
        return matches;
    }
}
