package dev.greph.internal.code.rule;

import dev.greph.code.QueryException;
import dev.greph.internal.code.rule.Yaml.Scalar;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML 1.2 as ast-grep does: a key may not repeat, and {@code <<} is a key like any other. */
final class YamlReader {
    /** For this limit and the next, each YAML alias counts as its full expansion. */
    static final int MAX_CHARACTERS = 32_000_000;

    private static final int MAX_VALUES = 1_000_000;
    private static final int MAX_DEPTH = 1000;
    private static final String STANDARD_TAG = "tag:yaml.org,2002:";

    /**
     * The prefix of the long escapes for U+2028 and U+2029, which replace YAML's short escapes {@code \L} and {@code
     * \P}.
     */
    private static final String LONG_ESCAPE = "\\U0000202";

    private final Iterator<Event> events;
    private final String file;
    private final Map<Anchor, Anchored> anchors = new HashMap<>();
    private final boolean respelled;
    private long values;
    private long characters;

    /** The deepest level that the value being read has reached. */
    private int deepest;

    private record Anchored(Yaml value, long values, long characters, int height) {}

    private YamlReader(String yaml, String file) {
        this.file = file;
        respelled = (yaml.contains("\\L") || yaml.contains("\\P")) && !yaml.contains(LONG_ESCAPE);
        String text = respelled ? withLongEscapes(yaml) : yaml;
        // The parser copies all of an unfinished token whenever it refills its buffer,
        // which is quadratic for a long one.
        LoadSettings settings = LoadSettings.builder()
                .setLabel(file)
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        // The library's shorter way, api.lowlevel.Parse, is in a package that its module does not export.
        events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** Returns every document, or throws {@link QueryException}. */
    static List<Yaml> documents(String yaml, String file) {
        if (yaml.length() > MAX_CHARACTERS) {
            throw tooLong(file);
        }
        String text = yaml.startsWith("\uFEFF") ? yaml.substring(1) : yaml;
        // For ast-grep the end of the file ends a line, so a block scalar there has its final line break.
        var reader = new YamlReader(text.endsWith("\n") ? text : text + "\n", file);
        List<Yaml> documents = new ArrayList<>();
        try {
            while (reader.events.hasNext()) {
                if (reader.events.next() instanceof NodeEvent root) {
                    reader.anchors.clear();
                    documents.add(reader.value(root, 0));
                }
            }
        } catch (MarkedYamlEngineException e) {
            String line =
                    e.getProblemMark().map(mark -> ":" + (mark.getLine() + 1)).orElse("");
            // The mistake is often where an unclosed list or quotation began, so report that position too.
            String context = e.getContextMark()
                    .map(mark -> ", " + e.getContext() + " from line " + (mark.getLine() + 1))
                    .orElse("");
            throw new QueryException(file + line + ": " + e.getProblem() + context);
        } catch (YamlEngineException e) {
            throw new QueryException(
                    file + ": " + String.valueOf(e.getMessage()).strip());
        }
        return documents;
    }

    /**
     * The parser lacks YAML's escapes for the line and paragraph separators, which ast-grep writes in snapshots. They are
     * respelled throughout the text, and put back in the scalars that turn out to have no double quotes.
     */
    private static String withLongEscapes(String yaml) {
        return Pattern.compile("\\\\[\\\\LP]")
                .matcher(yaml)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        switch (escape.group()) {
                            case "\\L" -> LONG_ESCAPE + 8;
                            case "\\P" -> LONG_ESCAPE + 9;
                            default -> escape.group();
                        }));
    }

    static QueryException tooLong(String file) {
        return new QueryException(file + ": it has more than " + MAX_CHARACTERS + " characters");
    }

    private QueryException fault(Event event, String reason) {
        return new QueryException(file + ":" + lineOf(event) + ": " + reason);
    }

    private static int lineOf(Event event) {
        return event.getStartMark().orElseThrow().getLine() + 1;
    }

    private Yaml value(Event event, int depth) {
        if (event instanceof AliasEvent alias) {
            Anchored known = anchors.get(alias.getAlias());
            if (known == null) {
                throw fault(event, "there is no anchor &" + alias.getAlias() + " before its alias");
            }
            count(event, known.values, known.characters, depth + known.height);
            return known.value;
        }
        long valuesBefore = values;
        long charactersBefore = characters;
        int deepestBefore = deepest;
        deepest = depth;
        count(event, 1, event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0, depth);
        Yaml value = event instanceof ScalarEvent scalar
                ? scalar(scalar)
                : event instanceof MappingStartEvent ? mapping(depth + 1) : sequence(depth + 1);
        Optional<Anchor> anchor = ((NodeEvent) event).getAnchor();
        if (anchor.isPresent()) {
            anchors.put(
                    anchor.get(),
                    new Anchored(value, values - valuesBefore, characters - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    private void count(Event event, long moreValues, long moreCharacters, int depth) {
        values += moreValues;
        characters += moreCharacters;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw fault(event, "it is nested more than " + MAX_DEPTH + " levels deep");
        } else if (values > MAX_VALUES || characters > MAX_CHARACTERS) {
            String limit = values > MAX_VALUES ? MAX_VALUES + " values" : MAX_CHARACTERS + " characters";
            throw new QueryException(file + ": with its aliases expanded, it has more than " + limit);
        }
    }

    private Scalar scalar(ScalarEvent event) {
        String text = respelled && !event.isDQuoted()
                ? event.getValue().replace(LONG_ESCAPE + 8, "\\L").replace(LONG_ESCAPE + 9, "\\P")
                : event.getValue();
        if (event.getTag().isEmpty()) {
            return event.isPlain() ? Scalar.plain(text) : new Scalar(text, Yaml.Type.TEXT);
        }
        String tag = event.getTag().get().replace(STANDARD_TAG, "!!");
        return switch (tag) {
            case "!", "!!str", "!!timestamp" -> new Scalar(text, Yaml.Type.TEXT);
            case "!!null" -> new Scalar(text, Yaml.Type.NULL);
            case "!!bool", "!!int", "!!float" -> Scalar.plain(text);
            case "!!binary" -> new Scalar(decodeBase64(event), Yaml.Type.TEXT);
            default -> throw fault(event, "`" + tag + "` is read as a tag; put text that starts with `!` in quotes");
        };
    }

    private String decodeBase64(ScalarEvent event) {
        try {
            return new String(Base64.getMimeDecoder().decode(event.getValue()), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw fault(event, "it is not in Base64");
        }
    }

    private Yaml mapping(int depth) {
        Map<String, Yaml> entries = new LinkedHashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            if (!(value(event, depth) instanceof Scalar key) || key.type() == Yaml.Type.NULL) {
                throw fault(event, "a key must be text");
            } else if (entries.put(key.text(), value(events.next(), depth)) != null) {
                throw fault(event, "the key `" + key.text() + "` is given twice");
            } else {
                lines.put(key.text(), lineOf(event));
            }
        }
        return new Yaml.Mapping(entries, lines);
    }

    private Yaml sequence(int depth) {
        List<Yaml> items = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            items.add(value(event, depth));
            lines.add(lineOf(event));
        }
        return new Yaml.Sequence(items, lines);
    }
}
