package dev.greph.internal.files.glob;

import java.util.ArrayList;
import java.util.List;

/**
 * Globs that choose files. A glob without {@code !} includes files, and if there is such a glob, all other files are
 * excluded.
 */
public record GlobFilter(GlobList rules) {
    public static final GlobFilter ALL = new GlobFilter(GlobList.EMPTY);

    /**
     * Compiles globs in the syntax of ignore files. Those that ignore case come last, and so win.
     *
     * @throws dev.greph.text.PatternException if one is malformed
     */
    public static GlobFilter of(List<String> globs, List<String> caselessGlobs) {
        List<GlobRule> rules = new ArrayList<>();
        for (int i = 0; i < globs.size() + caselessGlobs.size(); i++) {
            boolean caseless = i >= globs.size();
            GlobRule rule =
                    GlobRule.ofLine(caseless ? caselessGlobs.get(i - globs.size()) : globs.get(i), caseless, false);
            if (rule != null) {
                rules.add(rule);
            }
        }
        return new GlobFilter(new GlobList(rules));
    }

    /** Returns {@code LISTED} for an entry that is chosen, and {@code EXCEPTED} for one that is out. */
    public Verdict judge(String directory, String name, boolean isDirectory) {
        Verdict verdict = rules.judge(directory, name, isDirectory);
        return verdict == Verdict.NONE && !isDirectory && rules.listsAny() ? Verdict.EXCEPTED : verdict;
    }

    /** Whether some glob has no {@code !}, and so may choose an entry that would be skipped otherwise. */
    public boolean choosesAny() {
        return rules.listsAny();
    }

    public boolean admitsFile(String path) {
        int nameStart = path.lastIndexOf('/') + 1;
        return judge(path.substring(0, nameStart), path.substring(nameStart), false) != Verdict.EXCEPTED;
    }
}
