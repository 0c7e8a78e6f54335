package dev.greph.internal.lang.java.symbols;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.greph.internal.lang.java.types.JavaSource;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** A file whose names the compiler has resolved. It is valid only while its compilation lasts. Offsets are in bytes. */
public record AttributedFile(
        Skeleton skeleton, JavaSource source, CompilationUnitTree unit, JavacTask task, DocTrees trees) {
    public Elements elements() {
        return task.getElements();
    }

    /** Returns what a name or a declaration stands for, or null if that could not be resolved. */
    public @Nullable Element elementAt(TreePath path) {
        Element element = trees().getElement(path);
        boolean isUnknown = element == null
                || element.getKind() == ElementKind.OTHER
                || (element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR);
        return isUnknown ? null : element;
    }

    /** Returns where a tree starts in the skeleton's text, or -1 if it is not there. */
    private long firstChar(Tree tree) {
        return source.originalOffset(trees().getSourcePositions().getStartPosition(unit, tree));
    }

    private long endChar(Tree tree) {
        return source.originalOffset(trees().getSourcePositions().getEndPosition(unit, tree));
    }

    /** Whether a tree starts in the source, and not in code that Lombok generates. */
    boolean hasPlace(Tree tree) {
        return firstChar(tree) >= 0;
    }

    /** Whether all of a tree is in the source, and was not made up by the compiler. */
    boolean isWritten(Tree tree) {
        return hasPlace(tree) && endChar(tree) > firstChar(tree);
    }

    public int start(Tree tree) {
        return skeleton.byteOffset(firstChar(tree));
    }

    int end(Tree tree) {
        return skeleton.byteOffset(endChar(tree));
    }

    boolean endsWith(Tree tree, String name) {
        return isWritten(tree) && skeleton.text.startsWith(name, (int) endChar(tree) - name.length());
    }

    /** Calls an action with each class that the file declares, local and anonymous ones included. */
    public void forEachClass(BiConsumer<TreePath, TypeElement> action) {
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
                if (elementAt(getCurrentPath()) instanceof TypeElement type) {
                    action.accept(getCurrentPath(), type);
                }
                return super.visitClass(tree, null);
            }
        }.scan(unit, null);
    }
}
