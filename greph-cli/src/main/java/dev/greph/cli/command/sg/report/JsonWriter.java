package dev.greph.cli.command.sg.report;

import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.Json;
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
            out.add(empty ? "" : ",").add(pretty ? "\n" + "  ".repeat(depth) : "");
        }
        afterKey = false;
        empty = false;
        return out;
    }

    JsonWriter key(String name) {
        Json.addString(next(), name);
        out.add(pretty ? ": " : ":");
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
        out.add(pretty && !empty ? "\n" + "  ".repeat(depth) : "").add(bracket);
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

    JsonWriter put(String name, long number) {
        key(name).next().addNumber(number);
        return this;
    }

    JsonWriter putJson(String name, String json) {
        key(name).next().add(json);
        return this;
    }

    @Override
    public String toString() {
        return new String(out.array(), 0, out.length(), StandardCharsets.UTF_8);
    }
}
