package dev.greph.internal.files.git;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.attributes.Attribute;
import org.eclipse.jgit.attributes.AttributesNode;
import org.eclipse.jgit.attributes.AttributesRule;
import org.eclipse.jgit.lib.ObjectId;

/**
 * Turns a blob into what git would check out, by the attributes {@code ident} and {@code working-tree-encoding}. Line ends are
 * left alone, since changed lines ignore them. It is thread-safe.
 */
final class CheckoutFilters {
    private final Path top;
    private final Path infoAttributes;
    private final Map<Path, List<AttributesRule>> rulesByFile = new ConcurrentHashMap<>();

    CheckoutFilters(Path top, Path commonDir) {
        this.top = top;
        infoAttributes = commonDir.resolve("info/attributes");
    }

    /**
     * Returns a file's blob as it would be in the work tree. It throws if that needs a git filter, since we run no
     * external programs.
     */
    byte[] toWorkTree(String path, Path file, ObjectId id, byte[] blob) throws IOException {
        Map<String, Attribute> attributes = attributesOf(path, file);
        Attribute filter = attributes.get("filter");
        if (filter != null && filter.getValue() != null) {
            throw new IOException("git stores it through the filter '" + filter.getValue()
                    + "', so its changed lines cannot be told");
        }
        byte[] content = blob;
        Attribute ident = attributes.get("ident");
        if (ident != null && ident.getState() == Attribute.State.SET) {
            content = new String(content, StandardCharsets.ISO_8859_1)
                    .replace("$Id$", "$Id: " + id.name() + " $")
                    .getBytes(StandardCharsets.ISO_8859_1);
        }
        Attribute encoding = attributes.get("working-tree-encoding");
        return encoding == null || encoding.getValue() == null ? content : encode(content, encoding.getValue());
    }

    private static byte[] encode(byte[] utf8, String encoding) throws IOException {
        String name = encoding.toUpperCase(Locale.ROOT);
        String text = (name.endsWith("-BOM") ? "\uFEFF" : "") + new String(utf8, StandardCharsets.UTF_8);
        try {
            return text.getBytes(Charset.forName(name.replace("-BOM", "")));
        } catch (IllegalArgumentException | UnsupportedOperationException e) {
            throw new IOException("its working-tree-encoding " + encoding + " is not supported", e);
        }
    }

    /** A later rule overrides an earlier one, a deeper file a higher one, and {@code info/attributes} all of them. */
    private Map<String, Attribute> attributesOf(String path, Path file) throws IOException {
        Map<String, Attribute> attributes = new HashMap<>();
        Path directory = top;
        String rest = path;
        for (Path name : top.relativize(file)) {
            apply(directory.resolve(".gitattributes"), rest, attributes);
            directory = directory.resolve(name);
            rest = rest.substring(rest.indexOf('/') + 1);
        }
        apply(infoAttributes, path, attributes);
        return attributes;
    }

    private void apply(Path rulesFile, String path, Map<String, Attribute> attributes) throws IOException {
        List<AttributesRule> rules = rulesByFile.get(rulesFile);
        if (rules == null) {
            var node = new AttributesNode();
            if (Files.isRegularFile(rulesFile)) {
                try (InputStream text = Files.newInputStream(rulesFile)) {
                    node.parse(text);
                }
            }
            rules = node.getRules();
            rulesByFile.put(rulesFile, rules);
        }
        for (AttributesRule rule : rules) {
            if (rule.isMatch(path, false)) {
                rule.getAttributes().forEach(attribute -> attributes.put(attribute.getKey(), attribute));
            }
        }
    }
}
