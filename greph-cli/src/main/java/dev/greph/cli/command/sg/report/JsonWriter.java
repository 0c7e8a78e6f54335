package dev.greph.cli.command.sg.report;

import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.Json;
import dev.greph.code.SourceText;
import java.nio.charset.StandardCharsets;

/** Writes JSON compactly, or indented as the real tool indents it. Jackson would cost a short search its lead. */
final class JsonWriter {
    private final ByteBuilder out = new ByteBuilder();
    private final boolean pretty;
    private int depth;
    private boolean empty = true;
    private boolean afterKey;

    JsonWriter(boolean pretty, int depth) {
        this.pretty = pretty;
        this.depth = depth;
        afterKey = true;
    }

    private ByteBuilder next() {
        if (!afterKey) {
            if (!empty) {
                out.add(',');
            }
            breakLine();
        }
        afterKey = false;
        empty = false;
        return out;
    }

    private void breakLine() {
        if (pretty) {
            out.add('\n').add("  ".repeat(depth));
        }
    }

    /** Adds the text between two documents. */
    JsonWriter separate(String separator) {
        out.add(separator);
        afterKey = true;
        return this;
    }

    JsonWriter key(String name) {
        Json.addString(next(), name);
        out.add(':');
        if (pretty) {
            out.add(' ');
        }
        afterKey = true;
        return this;
    }

    /** Opens an object with a brace, or an array with a bracket. */
    JsonWriter open(char bracket) {
        next().add(bracket);
        depth++;
        empty = true;
        return this;
    }

    JsonWriter object(String name) {
        return key(name).open('{');
    }

    JsonWriter close(char bracket) {
        depth--;
        if (!empty) {
            breakLine();
        }
        out.add(bracket);
        empty = false;
        return this;
    }

    JsonWriter end() {
        return close('}');
    }

    JsonWriter put(String name, String text) {
        Json.addString(key(name).next(), text);
        return this;
    }

    JsonWriter put(String name, SourceText source, int from, int to) {
        if (!source.isUtf8()) {
            return put(name, source.text(from, to));
        }
        Json.addString(key(name).next(), source.bytes(), from, to);
        return this;
    }

    JsonWriter put(String name, long number) {
        key(name).next().addNumber(number);
        return this;
    }

    JsonWriter putJson(String name, String json) {
        key(name).next().add(json);
        return this;
    }

    byte[] toBytes() {
        return out.toArray();
    }

    @Override
    public String toString() {
        return new String(out.array(), 0, out.length(), StandardCharsets.UTF_8);
    }
}
