package dev.greph.internal.lang.java.symbols;

import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.ParsedSource;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A Java source file, as it is on disk or as an edit would leave it. Two are equal only if they are the same object. */
public final class JavaFile {
    private final Path path;
    private final SourceText text;
    private final @Nullable JavaFile original;
    private SoftReference<@Nullable FlatTree> parsed = new SoftReference<>(null);

    /** Takes a file's absolute path, and its text in UTF-8. */
    public JavaFile(Path path, SourceText text) {
        this(path.normalize(), text, null);
    }

    private JavaFile(Path path, SourceText text, @Nullable JavaFile original) {
        this.path = path;
        this.text = text;
        this.original = original;
    }

    /** Returns the file with another text, and perhaps in another place. */
    public JavaFile changedTo(Path newPath, byte[] newText) {
        return new JavaFile(newPath, new SourceText(text.name(), newText), original());
    }

    /** Returns the file as it is on disk. */
    public JavaFile original() {
        return original == null ? this : original;
    }

    public Path path() {
        return path;
    }

    public SourceText text() {
        return text;
    }

    /** Returns the file's name without its extension, which is usually the name of its class. */
    public String stem() {
        String name = String.valueOf(path.getFileName());
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public boolean isModuleDeclaration() {
        return stem().equals("module-info");
    }

    /** Returns the file's tree. It is cached only softly, since the trees of a large project may not fit beside the compiler's. */
    public FlatTree parse() {
        FlatTree tree = parsed.get();
        if (tree == null) {
            tree = new ParsedSource(text, Language.JAVA, true).tree();
            parsed = new SoftReference<>(tree);
        }
        return tree;
    }

    @Override
    public String toString() {
        return text.name();
    }
}
