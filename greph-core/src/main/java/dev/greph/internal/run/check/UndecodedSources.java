package dev.greph.internal.run.check;

import dev.greph.code.Region;
import dev.greph.code.SourceText;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.run.VisitedFile;
import dev.greph.internal.source.Source;
import dev.greph.text.SearchOptions.Binary;
import java.io.IOException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the source files whose bytes keep a check from reading them as code, so that it does not pass on them. */
final class UndecodedSources {
    private UndecodedSources() {}

    /** Returns why a file cannot be checked, or null if it can, or if no rule applies to it. */
    static @Nullable FileProblem problemOf(VisitedFile file) throws IOException {
        SourceText text = file.source().text();
        int nul = ByteScans.indexOf(text.bytes(), 0, text.bytes().length, (byte) 0);
        if (file.options().binary() == Binary.TEXT || (nul < 0 && text.isUtf8()) || !file.hasRules()) {
            return null;
        } else if (nul >= 0) {
            return problem(
                    text,
                    nul,
                    "a NUL byte makes the file binary; name its encoding, search it as text, or leave it out");
        }
        int harmful = firstHarmfulByte(file.source());
        return harmful < 0
                ? file.encodingProblem()
                : problem(text, harmful, "the code is not UTF-8, and does not parse; name its encoding");
    }

    /**
     * Returns the offset of a byte that is not UTF-8 and may have broken the parse, or -1. Latin-1 in a comment or a string does
     * no harm. In a name it does, and so does a character of Shift JIS whose second byte looks like a backslash.
     */
    private static int firstHarmfulByte(Source source) {
        if (!source.parsed.hasTree() || !hasSyntaxError(source.parsed.tree())) {
            return -1;
        }
        byte[] bytes = source.text().bytes();
        for (int at = 0, character; at < bytes.length; at += Utf8.width(character)) {
            character = Utf8.at(bytes, at, bytes.length);
            if (character == Utf8.INVALID
                    && (source.regionAt(at) == Region.CODE || (at + 1 < bytes.length && bytes[at + 1] == '\\'))) {
                return at;
            }
        }
        return -1;
    }

    private static boolean hasSyntaxError(FlatTree tree) {
        return IntStream.range(0, tree.after(0)).anyMatch(node -> tree.isError(node));
    }

    private static FileProblem problem(SourceText text, int offset, String reason) {
        return new FileProblem(FileProblem.Kind.UNDECODED_SOURCE, text.name(), reason, 0, text.lineOf(offset) + 1);
    }
}
