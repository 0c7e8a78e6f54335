package dev.greph.cli.serve.lsp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Turns byte offsets into the protocol's positions, whose columns count UTF-16 units and whose lines may end in a lone CR. */
final class Positions {
    /** For each byte offset, the number of UTF-16 units before it. */
    private final int[] units;

    private final int[] lineStarts;

    Positions(byte[] text) {
        units = new int[text.length + 1];
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int at = 0; at < text.length; at++) {
            boolean continues = (text[at] & 0xC0) == 0x80;
            boolean startsPair = (text[at] & 0xF8) == 0xF0;
            units[at + 1] = units[at] + (continues ? 0 : startsPair ? 2 : 1);
            if (text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.length || text[at + 1] != '\n'))) {
                starts.add(at + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    Range range(int start, int end) {
        return new Range(position(start), position(end));
    }

    private Position position(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line, units[offset] - units[lineStarts[line]]);
    }
}
