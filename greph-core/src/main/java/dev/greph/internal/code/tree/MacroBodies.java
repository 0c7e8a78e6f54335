package dev.greph.internal.code.tree;

import dev.greph.code.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Parses the bodies of one file's macros, which the grammar leaves as text. Each is parsed as the statements of a function.
 * That function is written over the text around the body in a copy of the file, so the body's nodes get their true offsets.
 */
public final class MacroBodies implements AutoCloseable {
    /** The start of the wrapping function. It must fit in the shortest text that can precede a body, {@code #define A}. */
    private static final byte[] OPENING = "int f(){".getBytes(StandardCharsets.US_ASCII);

    private static final byte[] CLOSING = "\n;}".getBytes(StandardCharsets.US_ASCII);

    private final FlatTree file;
    private final byte[] copy;
    private final TreeParser parser = new TreeParser();

    public MacroBodies(FlatTree file) {
        this.file = file;
        copy = Arrays.copyOf(file.source.bytes(), file.source.bytes().length + CLOSING.length);
    }

    /** Returns the tree around a node that is a {@link Role#MACRO_BODY}. */
    public FlatTree parse(int body) {
        int start = file.start(body);
        int end = file.end(body);
        System.arraycopy(file.source.bytes(), start, copy, start, end - start);
        System.arraycopy(OPENING, 0, copy, start - OPENING.length, OPENING.length);
        System.arraycopy(CLOSING, 0, copy, end, CLOSING.length);
        return parser.parse(file.grammar, new SourceText("", copy), start - OPENING.length, end + CLOSING.length)
                .asMacroBodyIn(file.source);
    }

    @Override
    public void close() {
        parser.close();
    }
}
