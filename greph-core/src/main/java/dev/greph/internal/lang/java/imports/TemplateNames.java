package dev.greph.internal.lang.java.imports;

import dev.greph.internal.code.tree.FlatTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the templates of one file's rewrite say about qualified names. */
public final class TemplateNames {
    private static final Pattern DOTTED = Pattern.compile("(?<![\\w.$])[a-z]\\w*+(?:\\.\\w++)++");
    private static final Pattern STATIC_IMPORT =
            Pattern.compile("\\G\\s*import\\s+static\\s+([\\w.]+)\\.(\\w+)\\s*;\\s*");

    /** Group 1 is an identifier that follows no dot. The other alternatives pass over strings, comments and members. */
    private static final Pattern TOKEN = Pattern.compile(
            "\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//.*|/\\*(?s:.*?)\\*/"
                    + "|(?:\\.|::)\\s*[\\w$]++|([\\w$]++)");

    /** The top-level classes that the templates name in full. */
    final Set<String> classes = new HashSet<>();

    /** The static imports that the templates ask for. */
    final Set<Import> staticImports = new HashSet<>();

    /** The qualified names that replace classes, by the ways in which the file spells the old classes. */
    final Map<String, String> renamedClasses = new HashMap<>();

    /**
     * Notes the static imports that a template starts with, and returns the rest of it with those members spelled in full. They
     * are shortened again, and imported, wherever that changes no other name.
     */
    public String withoutStaticImports(String template) {
        Map<String, Import> asked = new HashMap<>();
        Matcher declaration = STATIC_IMPORT.matcher(template);
        int end = 0;
        while (declaration.find()) {
            asked.put(declaration.group(2), new Import(true, declaration.group(1), declaration.group(2)));
            end = declaration.end();
        }
        staticImports.addAll(asked.values());
        return TOKEN.matcher(template.substring(end)).replaceAll(token -> {
            Import member = token.group(1) == null ? null : asked.get(token.group(1));
            return Matcher.quoteReplacement(member == null ? token.group() : member.name());
        });
    }

    /** Notes the names in the text that a template has of its own, as the replacement of a node. */
    public void add(String ownText, FlatTree tree, int replaced) {
        DOTTED.matcher(ownText).results().forEach(dotted -> {
            QualifiedName name = QualifiedName.parse(List.of(dotted.group().split("\\.")));
            if (name != null) {
                classes.add(name.prefix(name.classIndex() + 1));
            }
            if (name != null && dotted.group().equals(ownText.strip()) && name.endsInClass()) {
                addRename(
                        JavaNames.dottedName(tree, replaced),
                        name,
                        JavaNames.headerAround(tree, replaced) != FlatTree.NONE);
            }
        });
    }

    private void addRename(List<String> spelling, QualifiedName name, boolean isInImport) {
        if (!spelling.isEmpty()) {
            renamedClasses.put(String.join(".", spelling), name.text());
            if (isInImport) {
                renamedClasses.put(spelling.get(spelling.size() - 1), name.text());
            }
        }
    }
}
