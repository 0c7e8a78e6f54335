package dev.greph.internal.run.lines;

import dev.greph.code.SourceText;
import dev.greph.internal.source.Source;
import dev.greph.internal.source.TreeNode;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes every line of a source, and passes on the selected ones, their context, and the lines of their functions. */
final class FunctionLines implements LineSink, Lines {
    private final LineSink sink;
    private final BitSet wanted = new BitSet();
    private final BitSet headers = new BitSet();
    private @Nullable Lines line;
    private long lastShown;
    private boolean followsGap;
    private final boolean numbered;

    /** Works out the lines to show, given an offset in each line that is selected. */
    FunctionLines(LineSink sink, Source document, List<Integer> offsets, SearchOptions options, boolean whole) {
        this.sink = sink;
        numbered = options.lineNumbers();
        SourceText source = document.text();
        int lastLine = source.lineOf(source.bytes().length);
        for (int offset : offsets) {
            int selected = source.lineOf(offset);
            wanted.set(
                    (int) Math.max(0, selected - options.before()),
                    selected + 1 + (int) Math.min(lastLine, options.after()));
            document.nodeAt(offset).flatMap(TreeNode::enclosingFunction).ifPresent(function -> {
                // Annotations may come first; the line that names the function is the one to show.
                int header = function.field("name")
                        .or(() -> function.field("declarator"))
                        .orElse(function)
                        .span()
                        .startLine();
                headers.set(header);
                wanted.set(header);
                if (whole) {
                    wanted.set(function.span().startLine(), function.span().endLine() + 1);
                }
            });
        }
    }

    private Lines shown(Lines lent) {
        line = lent;
        followsGap = lastShown > 0 && lent.number() > lastShown + 1;
        lastShown = lent.number();
        return this;
    }

    @Override
    public boolean selected(Lines lent) throws IOException {
        return sink.selected(shown(lent));
    }

    @Override
    public boolean context(Lines lent) throws IOException {
        int index = (int) lent.number() - 1;
        if (!wanted.get(index)) {
            return true;
        }
        return headers.get(index) ? sink.function(shown(lent)) : sink.context(shown(lent));
    }

    private Lines line() {
        return Objects.requireNonNull(line);
    }

    @Override
    public byte[] bytes() {
        return line().bytes();
    }

    @Override
    public int start() {
        return line().start();
    }

    @Override
    public int end() {
        return line().end();
    }

    @Override
    public int contentEnd() {
        return line().contentEnd();
    }

    @Override
    public int bufferEnd() {
        return line().bufferEnd();
    }

    @Override
    public long offset() {
        return line().offset();
    }

    @Override
    public long number() {
        return numbered ? line().number() : 0;
    }

    @Override
    public boolean followsGap() {
        return followsGap;
    }
}
