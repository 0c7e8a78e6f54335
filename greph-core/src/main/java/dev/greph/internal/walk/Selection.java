package dev.greph.internal.walk;

import java.util.ArrayList;
import java.util.List;

/** Globs that choose files: one without {@code !} admits, and once there is such a glob, other files are out. */
public final class Selection {
    public static final Selection ALL = new Selection(RuleSet.EMPTY);

    private final RuleSet rules;

    private Selection(RuleSet rules) {
        this.rules = rules;
    }

    /**
     * Compiles globs in the syntax of ignore files. Those that ignore case come last, and so win.
     *
     * @throws dev.greph.text.PatternException if one is malformed
     */
    public static Selection of(List<String> globs, List<String> caselessGlobs) {
        List<Rule> rules = new ArrayList<>();
        for (int i = 0; i < globs.size() + caselessGlobs.size(); i++) {
            boolean caseless = i >= globs.size();
            Rule rule = Rule.ofLine(caseless ? caselessGlobs.get(i - globs.size()) : globs.get(i), caseless, false);
            if (rule != null) {
                rules.add(rule);
            }
        }
        return new Selection(new RuleSet(rules));
    }

    /** Returns {@code LISTED} for an entry that is chosen, and {@code EXCEPTED} for one that is out. */
    Verdict judge(String folder, String name, boolean isFolder) {
        Verdict verdict = rules.judge(folder, name, isFolder);
        return verdict == Verdict.NONE && !isFolder && rules.listsAny() ? Verdict.EXCEPTED : verdict;
    }

    public boolean admitsFile(String path) {
        int nameStart = path.lastIndexOf('/') + 1;
        return judge(path.substring(0, nameStart), path.substring(nameStart), false) != Verdict.EXCEPTED;
    }
}
