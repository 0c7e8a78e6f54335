package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Asks javac's own parser what Java code means. */
final class JavacTrees {
    private JavacTrees() {}

    /** Returns the tree of a source as text, without parentheses and without braces around one statement. */
    static String shapeOf(String source) {
        var file = new SimpleJavaFileObject(URI.create("string:///A.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }
        };
        var errors = new DiagnosticCollector<JavaFileObject>();
        var task =
                (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, errors, null, null, List.of(file));
        var shape = new StringBuilder();
        try {
            task.parse().forEach(unit -> new Printer().scan(unit, shape));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        assertEquals(List.of(), errors.getDiagnostics(), source);
        return shape.toString();
    }

    private static final class Printer extends TreeScanner<Void, StringBuilder> {
        @Override
        public Void scan(Tree tree, StringBuilder shape) {
            if (tree == null
                    || tree instanceof ParenthesizedTree
                    || (tree instanceof BlockTree block && block.getStatements().size() == 1)) {
                return super.scan(tree, shape);
            }
            shape.append('(').append(tree instanceof IdentifierTree name ? name.getName() : tree.getKind());
            super.scan(tree, shape);
            shape.append(')');
            return null;
        }
    }
}
