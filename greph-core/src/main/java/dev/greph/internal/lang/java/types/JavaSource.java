package dev.greph.internal.lang.java.types;

import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.lang.java.lombok.ExpandedSource;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * A source as a {@link ModuleCompiler} hands it to javac. The compiler may see more than the original text, since the members
 * that Lombok would generate are written into it. So convert each position of a tree with {@link #originalOffset}.
 */
public final class JavaSource extends SimpleJavaFileObject {
    private final @Nullable Path file;
    private final String binaryName;
    private final Content content;
    private @Nullable ExpandedSource expanded;

    interface Content {
        ExpandedSource read() throws IOException;
    }

    JavaSource(URI identity, @Nullable Path file, String binaryName, Content content) {
        super(identity, Kind.SOURCE);
        this.file = file;
        this.binaryName = binaryName;
        this.content = content;
    }

    /** Returns the file, or null if the text lies in none. */
    public @Nullable Path file() {
        return file;
    }

    String binaryName() {
        return binaryName;
    }

    String packageName() {
        return binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
    }

    /** Converts a position in the compiler's text to a char offset in the original, or to -1 if it is inside generated code. */
    public long originalOffset(long position) {
        return expanded == null ? position : expanded.originalOffset(position);
    }

    @Override
    public String getCharContent(boolean ignoresEncodingErrors) throws IOException {
        Interrupts.check();
        return expanded().text();
    }

    ExpandedSource expanded() throws IOException {
        if (expanded == null) {
            expanded = content.read();
        }
        return expanded;
    }

    /** Any class may lie in any file, and no file counts as a module's declaration, so that no module path is needed. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == Kind.SOURCE
                && (simpleName.equals("package-info")
                        ? binaryName.endsWith("package-info")
                        : !simpleName.equals("module-info"));
    }
}
