package dev.greph.internal.glob;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rules of which the last to match wins. Plain names, plain paths and extensions are looked up, not tried in turn. */
public final class GlobList {
    public static final GlobList EMPTY = new GlobList(List.of());

    private final List<GlobRule> rules;

    // Each list holds indexes of rules, in rising order.
    private final Map<String, List<Integer>> names = new HashMap<>();
    private final Map<String, List<Integer>> paths = new HashMap<>();
    private final Map<String, List<Integer>> extensions = new HashMap<>();
    /** Rules by the character that their subject must start with, or else end with. */
    private final Map<Character, List<Integer>> initials = new HashMap<>();

    private final Map<Character, List<Integer>> finals = new HashMap<>();
    private final List<Integer> others = new ArrayList<>();
    private boolean needsPath;
    private boolean listsAny;

    public GlobList(List<GlobRule> rules) {
        this.rules = rules;
        for (int i = 0; i < rules.size(); i++) {
            GlobRule rule = rules.get(i);
            needsPath |= !rule.byName;
            listsAny |= !rule.negated;
            if (rule.isPlain()) {
                file(rule.byName ? names : paths, rule.body, i);
            } else if (rule.byName && rule.tail.indexOf('.') >= 0) {
                file(extensions, extension(rule.tail), i);
            } else if (rule.byName && !rule.head.isEmpty()) {
                file(initials, rule.head.charAt(0), i);
            } else if (!rule.tail.isEmpty()) {
                file(finals, rule.tail.charAt(rule.tail.length() - 1), i);
            } else {
                others.add(i);
            }
        }
    }

    private static <K> void file(Map<K, List<Integer>> table, K key, int rule) {
        table.putIfAbsent(key, new ArrayList<>(1));
        table.getOrDefault(key, List.of()).add(rule);
    }

    private static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public boolean isEmpty() {
        return rules.isEmpty();
    }

    /** Whether some rule has no {@code !}. */
    boolean listsAny() {
        return listsAny;
    }

    /** Judges the entry {@code name} of a folder, which is empty or ends in a slash. */
    public Verdict judge(String folder, String name, boolean isFolder) {
        if (rules.isEmpty() || name.isEmpty()) {
            return Verdict.NONE;
        }
        String path = needsPath ? folder.concat(name) : name;
        int last = lastMatch(names.getOrDefault(name, List.of()), -1, name, path, isFolder);
        if (!paths.isEmpty()) {
            last = lastMatch(paths.getOrDefault(path, List.of()), last, name, path, isFolder);
        }
        if (!extensions.isEmpty()) {
            last = lastMatch(extensions.getOrDefault(extension(name), List.of()), last, name, path, isFolder);
        }
        last = lastMatch(initials.getOrDefault(name.charAt(0), List.of()), last, name, path, isFolder);
        last = lastMatch(finals.getOrDefault(name.charAt(name.length() - 1), List.of()), last, name, path, isFolder);
        last = lastMatch(others, last, name, path, isFolder);
        return last < 0 ? Verdict.NONE : rules.get(last).negated ? Verdict.EXCEPTED : Verdict.LISTED;
    }

    private int lastMatch(List<Integer> candidates, int best, String name, String path, boolean isFolder) {
        for (int i = candidates.size() - 1; i >= 0 && candidates.get(i) > best; i--) {
            GlobRule rule = rules.get(candidates.get(i));
            if ((isFolder || !rule.onlyFolders) && (rule.isPlain() || rule.matches(rule.byName ? name : path))) {
                return candidates.get(i);
            }
        }
        return best;
    }
}
