package dev.greph.internal.lang.java.symbols;

import com.sun.source.doctree.DocCommentTree;
import com.sun.source.doctree.DocTree;
import com.sun.source.doctree.ParamTree;
import com.sun.source.doctree.ReferenceTree;
import com.sun.source.util.DocTreePath;
import com.sun.source.util.DocTreePathScanner;
import com.sun.source.util.TreePath;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reports the wanted names in the references of doc comments, such as {@code Map#put(Object, Object)} in a link. */
final class JavadocScanner extends DocTreePathScanner<@Nullable Void, @Nullable Void> {
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern DOTTED_NAME = Pattern.compile(NAME + "(?:\\." + NAME + ")*+");

    private final AttributedFile file;
    private final Predicate<String> wanted;
    private final Consumer<NameUse> out;

    JavadocScanner(AttributedFile file, Predicate<String> wanted, Consumer<NameUse> out) {
        this.file = file;
        this.wanted = wanted;
        this.out = out;
    }

    void scanCommentOf(TreePath declaration) {
        DocCommentTree comment = file.trees().getDocCommentTree(declaration);
        if (comment != null) {
            scan(new DocTreePath(declaration, comment), null);
        }
    }

    private int start(DocTree tree) {
        return (int) file.source()
                .originalOffset(file.trees()
                        .getSourcePositions()
                        .getStartPosition(file.unit(), getCurrentPath().getDocComment(), tree));
    }

    /** In a record's comment, {@code @param} documents a component. */
    @Override
    public @Nullable Void visitParam(ParamTree tree, @Nullable Void unused) {
        String name = tree.getName().getName().toString();
        Element documented = file.elementAt(getCurrentPath().getTreePath());
        if (documented != null && !tree.isTypeParameter() && wanted.test(name)) {
            for (Element each : documented instanceof ExecutableElement method
                    ? method.getParameters()
                    : ElementFilter.fieldsIn(documented.getEnclosedElements())) {
                if (each.getSimpleName().contentEquals(name)) {
                    report(start(tree.getName()), start(tree.getName()), name, each, null);
                }
            }
        }
        return super.visitParam(tree, null);
    }

    @Override
    public @Nullable Void visitReference(ReferenceTree tree, @Nullable Void unused) {
        int from = start(tree);
        int to = (int) file.source()
                .originalOffset(file.trees()
                        .getSourcePositions()
                        .getEndPosition(file.unit(), getCurrentPath().getDocComment(), tree));
        String text = file.skeleton().text;
        if (from < 0 || to < from || to > text.length()) {
            return null;
        }
        Matcher names = DOTTED_NAME.matcher(text).region(from, to);
        Element owner = null;
        while (names.find()) {
            if (text.charAt(names.start() - 1) != '#') {
                owner = visitTypeName(names.start(), names.group());
            } else if (!text.startsWith("##", names.start() - 2)) {
                visitMember(names.start(), names.group(), owner);
            }
        }
        return null;
    }

    private void visitMember(int at, String name, @Nullable Element owner) {
        Element member = wanted.test(name) || wanted.test("<init>") ? resolve(getCurrentPath()) : null;
        if (member != null && member.getKind() == ElementKind.CONSTRUCTOR) {
            if (wanted.test("<init>")) {
                report(at, at, name, member, null);
            }
            member = member.getEnclosingElement();
        }
        if (member != null && wanted.test(name)) {
            report(at, at, name, member, owner == null ? null : owner.asType());
        }
    }

    /** Reports each type in a name such as {@code java.util.Map.Entry}, and returns the last. */
    private @Nullable Element visitTypeName(int start, String dotted) {
        Element last = null;
        int end = -1;
        while (end < dotted.length()) {
            int from = end + 1;
            end = dotted.indexOf('.', from) < 0 ? dotted.length() : dotted.indexOf('.', from);
            String name = dotted.substring(from, end);
            if (!SourceVersion.isKeyword(name) && (end == dotted.length() || wanted.test(name))) {
                last = resolve(new DocTreePath(
                        getCurrentPath(), file.trees().getDocTreeFactory().newReferenceTree(dotted.substring(0, end))));
                boolean isWholePackage = last instanceof PackageElement && end == dotted.length();
                if (last != null && wanted.test(name) && (isWholePackage || last instanceof TypeElement)) {
                    boolean hasPackage =
                            isWholePackage || ((TypeElement) last).getNestingKind() == NestingKind.TOP_LEVEL;
                    report(start + from, hasPackage ? start : start + from, name, last, null);
                } else if (last != null
                        && wanted.test(name)
                        && !(last instanceof PackageElement)
                        && start == start(getCurrentPath().getLeaf())) {
                    // Javadoc also accepts a member of the class around the comment without its number sign.
                    visitMember(start + from, name, null);
                }
            }
        }
        return last;
    }

    private @Nullable Element resolve(DocTreePath reference) {
        try {
            Element element = file.trees().getElement(reference);
            return element == null || element.asType().getKind() == TypeKind.ERROR ? null : element;
        } catch (RuntimeException | AssertionError inLocalClass) {
            // The compiler has no scope for some comments, such as those in an anonymous class.
            // Javadoc never reads them.
            return null;
        }
    }

    private void report(int start, int qualifierStart, String name, Element target, @Nullable TypeMirror receiver) {
        Skeleton skeleton = file.skeleton();
        out.accept(new NameUse(
                skeleton.byteOffset(start),
                skeleton.byteOffset(start + (long) name.length()),
                name,
                NameUse.Role.JAVADOC,
                target,
                receiver,
                skeleton.byteOffset(qualifierStart)));
    }
}
