package dev.greph.internal.rule;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.ObjectCodec;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.NodeEvent;

/** Reads YAML into trees. Jackson's own replay of anchors loses or garbles an alias within an anchored value. */
final class YamlReader {
    /** Counts each alias as all that it stands for. */
    private static final long MAX_VALUES = 1_000_000;

    private static final ObjectMapper MAPPER = new ObjectMapper(new Factory());

    private final Parser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;

    private record Anchored(JsonNode node, long values) {}

    private static final class Factory extends YAMLFactory {
        private static final long serialVersionUID = 1;

        @Override
        protected YAMLParser _createParser(Reader reader, IOContext context) {
            return new Parser(context, _parserFeatures, _yamlParserFeatures, _objectCodec, reader);
        }
    }

    /** Also tells the anchor of a scalar. */
    private static final class Parser extends YAMLParser {
        Parser(IOContext context, int features, int yamlFeatures, ObjectCodec codec, Reader reader) {
            super(context, features, yamlFeatures, new LoaderOptions(), codec, reader);
        }

        @Nullable
        String anchor() {
            return _lastEvent instanceof NodeEvent node ? node.getAnchor() : null;
        }
    }

    private YamlReader(Parser parser) {
        this.parser = parser;
    }

    static List<JsonNode> documents(String yaml) throws IOException {
        List<JsonNode> documents = new ArrayList<>();
        try (var parser = (Parser) MAPPER.createParser(new StringReader(yaml))) {
            var reader = new YamlReader(parser);
            while (parser.nextToken() != null) {
                reader.anchors.clear();
                documents.add(reader.value());
            }
        }
        return documents;
    }

    private JsonNode value() throws IOException {
        String anchor = parser.anchor();
        long before = values;
        Anchored known = parser.isCurrentAlias() ? anchors.get(anchor) : null;
        values += known == null ? 1 : known.values;
        if (values > MAX_VALUES) {
            throw new JsonParseException(
                    parser, "with its aliases expanded, it has more than " + MAX_VALUES + " values");
        } else if (known != null) {
            return known.node;
        } else if (parser.isCurrentAlias()) {
            throw new JsonParseException(parser, "there is no anchor &" + anchor + " before its alias");
        }
        JsonNode node = switch (parser.currentToken()) {
            case START_OBJECT -> mapping();
            case START_ARRAY -> sequence();
            default -> MAPPER.readTree(parser);
        };
        if (anchor != null) {
            anchors.put(anchor, new Anchored(node, values - before));
        }
        return node;
    }

    private JsonNode mapping() throws IOException {
        ObjectNode mapping = MAPPER.createObjectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            mapping.set(key, value());
        }
        return mapping;
    }

    private JsonNode sequence() throws IOException {
        ArrayNode sequence = MAPPER.createArrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            sequence.add(value());
        }
        return sequence;
    }
}
