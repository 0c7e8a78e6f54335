package dev.greph.files;

import dev.greph.internal.bytes.ResourceText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Named groups of globs, such as {@code java}, and a choice among them. It starts with ripgrep's, and is mutable. */
public final class FileTypes {
    private static final String ALL = "all";

    private final SortedMap<String, List<String>> definitions = new TreeMap<>();

    /** Names of types, each with {@code !} before it if it is excluded. */
    private final List<String> choices = new ArrayList<>();

    private FileTypes() {}

    /** Returns a choice of the files whose names match any of some globs. */
    public static FileTypes matching(List<String> globs) {
        var types = new FileTypes();
        types.definitions.put("chosen", List.copyOf(globs));
        return types.select("chosen");
    }

    /** Returns the built-in types, with none chosen. */
    public static FileTypes builtIn() {
        var types = new FileTypes();
        for (String line : ResourceText.of(FileTypes.class, "types.txt").split("\n", -1)) {
            int colon = line.indexOf(':');
            if (colon > 0 && !line.startsWith("#")) {
                String[] globs = line.substring(colon + 1).replace(" ", "").split(",", -1);
                types.definitions.put(line.substring(0, colon), new ArrayList<>(List.of(globs)));
            }
        }

        return types;
    }

    /**
     * Extends or creates a type, given as {@code name:glob} or {@code name:include:type,type}.
     *
     * @throws IllegalArgumentException if the definition has neither form
     */
    public FileTypes add(String definition) {
        String[] parts = definition.split(":", -1);
        String name = parts[0];
        List<String> included = parts.length == 3 ? List.of(parts[2].split(",", -1)) : List.of();
        boolean wellFormed = parts.length == 3
                ? parts[1].equals("include") && definitions.keySet().containsAll(included)
                : parts.length == 2 && !parts[1].isEmpty();
        if (!wellFormed
                || name.isEmpty()
                || name.equals(ALL)
                || !name.codePoints().allMatch(Character::isLetterOrDigit)) {
            throw new IllegalArgumentException("invalid definition (format is type:glob, e.g., html:*.html)");
        }
        List<String> globs = new ArrayList<>(definitions.getOrDefault(name, List.of()));
        if (parts.length == 2) {
            globs.add(parts[1]);
        }
        included.forEach(type -> globs.addAll(globsOf(type)));
        definitions.put(name, globs);
        return this;
    }

    /** Forgets a type. */
    public FileTypes clear(String name) {
        definitions.remove(name);
        return this;
    }

    /** Selects a type, or every type for {@code all}. If a file has several types, the last selection or exclusion wins. */
    public FileTypes select(String name) {
        return choose("", name);
    }

    /** Leaves out a type, or with {@code all} every one. */
    public FileTypes exclude(String name) {
        return choose("!", name);
    }

    private FileTypes choose(String mark, String name) {
        for (String type : name.equals(ALL) ? definitions.keySet() : List.of(name)) {
            choices.add(mark + type);
        }
        return this;
    }

    /** Returns the globs of each type. */
    public SortedMap<String, SortedSet<String>> definitions() {
        SortedMap<String, SortedSet<String>> sorted = new TreeMap<>();
        definitions.forEach((name, globs) -> sorted.put(name, new TreeSet<>(globs)));
        return Collections.unmodifiableSortedMap(sorted);
    }

    /** Returns the choice as globs for file names, or throws {@link IllegalArgumentException} for an unknown type. */
    public Globs toGlobs() {
        return Globs.of(chosenGlobs(), List.of());
    }

    private List<String> chosenGlobs() {
        List<String> globs = new ArrayList<>();
        for (String choice : choices) {
            String mark = choice.startsWith("!") ? "!" : "";
            for (String glob : globsOf(choice.substring(mark.length()))) {
                globs.add(mark + (glob.startsWith("!") || glob.startsWith("#") ? "\\" : "") + glob);
            }
        }
        return globs;
    }

    private List<String> globsOf(String name) {
        List<String> globs = definitions.get(name);
        if (globs == null) {
            throw new IllegalArgumentException("unrecognized file type: " + name);
        }
        return globs;
    }
}
