package dev.greph.internal.code.rule;

import dev.greph.code.QueryException;
import dev.greph.internal.bytes.ResourceText;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One of the sets of rules that come with Greph, such as {@code builtin:bugs}.
 *
 * @param needs the dependency that a build needs after the set's fixes, or empty
 * @param utilities the names of its files of utility rules
 */
public record Catalogue(String name, String summary, String needs, List<String> files, List<String> utilities) {
    /** The prefix that distinguishes a catalogue's name from a file path. */
    public static final String PREFIX = "builtin:";

    /** The set that a check runs if no rules are named. */
    public static final String DEFAULT = "bugs";

    public static List<Catalogue> all() {
        return YamlField.documents(resource("index.yml").text(), "index.yml").stream()
                .map(each -> new Catalogue(
                        each.get("name").text(),
                        each.get("summary").text(),
                        each.get("needs").textOr(""),
                        each.get("files").items().stream().map(YamlField::text).toList(),
                        each.get("utilities").items().stream()
                                .map(YamlField::text)
                                .toList()))
                .toList();
    }

    /** Returns the set with a name, which may have the prefix, or throws {@link QueryException}. */
    public static Catalogue named(String name) {
        List<Catalogue> all = all();
        return all.stream()
                .filter(each -> each.name.equals(name) || name.equals(PREFIX + each.name))
                .findFirst()
                .orElseThrow(() -> new QueryException("there is no " + name + "; the built-in rules are "
                        + all.stream().map(each -> PREFIX + each.name).collect(Collectors.joining(", "))));
    }

    static RuleFiles.Text resource(String file) {
        return new RuleFiles.Text(PREFIX + file, ResourceText.of(Catalogue.class, "catalogue/" + file));
    }
}
