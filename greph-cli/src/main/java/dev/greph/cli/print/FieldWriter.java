package dev.greph.cli.print;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes a file's path and the numbers that stand before a line, with their colours and links. */
public final class FieldWriter {
    private static final byte[] NONE = {};
    private static final byte[] NUL = {0};

    private final Layout layout;
    private final ByteBuilder out;
    private final byte[] lineEnd;
    private final byte[] pathStyle;
    private final byte[] lineStyle;
    private final byte[] columnStyle;
    private final byte[] reset;

    private byte[] path = NONE;
    private @Nullable Path unlinkedFile;
    private byte @Nullable [] linkPath;

    public FieldWriter(Layout layout, ByteBuilder out) {
        this.layout = layout;
        this.out = out;
        lineEnd = layout.lineEnd();
        Palette palette = layout.palette;
        pathStyle = palette == null ? NONE : Palette.bytes(palette.path());
        lineStyle = palette == null ? NONE : Palette.bytes(palette.line());
        columnStyle = palette == null ? NONE : Palette.bytes(palette.column());
        reset = palette == null ? NONE : Palette.bytes(Palette.RESET);
    }

    /** Starts the next input. Hyperlinks are written only if it has a {@code file} on disk. */
    public void begin(byte[] displayPath, @Nullable Path file) {
        path = displayPath;
        if (layout.pathSeparator != '/') {
            path = displayPath.clone();
            for (int i = 0; i < path.length; i++) {
                path[i] = path[i] == '/' ? layout.pathSeparator : path[i];
            }
        }
        if (layout.showsControls) {
            var shown = new ByteBuilder();
            ControlEscapes.addShown(shown, path, 0, path.length);
            path = shown.toArray();
        }
        unlinkedFile = layout.links == null ? null : file;
        linkPath = null;
    }

    /** Writes the path alone, followed by NUL if the layout says so and otherwise by {@code ending}. */
    public void path(byte[] ending) {
        linkedPath();
        out.add(layout.nulAfterPath ? NUL : ending);
    }

    void pathLine() {
        path(lineEnd);
    }

    void linkedPath() {
        boolean linked = openLink(0, 0);
        styledPath();
        if (linked) {
            LinkFormat.close(out);
        }
    }

    private void styledPath() {
        if (reset.length == 0) {
            out.add(path);
        } else {
            out.add(pathStyle).add(path).add(reset);
        }
    }

    /** Writes the fields before a line. A line or column of 0 is unknown and left out. */
    void prefix(byte[] separator, long line, long column, long offset) {
        boolean linked = layout.showsPath && (!layout.heading || line > 0) && openLink(line, column);
        byte[] pending = NONE;
        if (layout.showsPath && !layout.heading) {
            styledPath();
            pending = layout.nulAfterPath ? NUL : separator;
        }
        if (line > 0) {
            number(pending, lineStyle, line);
            pending = separator;
        }
        if (layout.showsColumn && column > 0) {
            number(pending, columnStyle, column);
            pending = separator;
        }
        if (layout.showsOffset) {
            number(pending, columnStyle, offset);
            pending = separator;
        }
        if (linked) {
            LinkFormat.close(out);
        }
        out.add(pending);
    }

    private void number(byte[] before, byte[] style, long number) {
        if (reset.length == 0) {
            out.add(before).addNumber(number);
        } else {
            out.add(before).add(style).addNumber(number).add(reset);
        }
    }

    private boolean openLink(long line, long column) {
        if (unlinkedFile != null) {
            linkPath = LinkFormat.encode(unlinkedFile);
            unlinkedFile = null;
        }
        if (linkPath == null || layout.links == null) {
            return false;
        }
        layout.links.open(out, linkPath, line, column);
        return true;
    }
}
