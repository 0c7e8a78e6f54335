package dev.greph.internal.lang.java.symbols;

import com.sun.source.util.JavacTask;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import dev.greph.internal.lang.java.symbols.SymbolSearch.Occurrence;
import dev.greph.internal.lang.java.types.Supertypes;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/** Decides, within one compilation, which names are uses of a symbol. */
final class UseFilter {
    private final TypeElement owner;
    private final List<Element> wanted;
    private final JavacTask task;

    UseFilter(SymbolName symbol, TypeElement owner, JavacTask task) {
        this.owner = owner;
        this.task = task;
        wanted = symbol.resolveIn(owner, task);
    }

    void collect(AttributedFile file, Set<Occurrence> places) {
        Element first = wanted.get(0);
        NameScanner.scan(file, first.getSimpleName()::contentEquals, use -> {
            if (use.role() == Role.DECLARATION) {
                return;
            }
            Element target = use.target();
            if (target == null
                    ? mayStandFor(use, first)
                    : wanted.stream().anyMatch(each -> isUseOf(each, target, use))) {
                places.add(new Occurrence(use.start(), use.end(), target == null ? use.text() : null));
            }
        });
    }

    private static boolean mayStandFor(NameUse unresolved, Element element) {
        return unresolved.role() == Role.STATIC_IMPORT
                || (unresolved.role() == Role.REFERENCE) != (element instanceof ExecutableElement);
    }

    private boolean isUseOf(Element member, Element target, NameUse use) {
        TypeElement site = classOf(use.receiver());
        if (target.equals(member)) {
            // A member that the named type only inherits counts where it is reached through that type.
            return member.equals(owner)
                    || owner.equals(member.getEnclosingElement())
                    || site == null
                    || Supertypes.of(site).known().contains(owner);
        } else if (target instanceof ExecutableElement called && member instanceof ExecutableElement method) {
            return Stream.of(site, (TypeElement) called.getEnclosingElement())
                    .anyMatch(type -> type != null
                            && Supertypes.of(type).known().contains(owner)
                            && task.getElements().overrides(called, method, type));
        }
        // A record's component is also used through its accessor, and through the parameter of its compact constructor.
        return member.getKind().isField()
                && owner.getRecordComponents().stream()
                        .filter(component -> component.getSimpleName().equals(member.getSimpleName()))
                        .anyMatch(component -> target.equals(component.getAccessor())
                                || (target.getEnclosingElement() instanceof ExecutableElement constructor
                                        && constructor.getKind() == ElementKind.CONSTRUCTOR
                                        && owner.equals(constructor.getEnclosingElement())
                                        && constructor.getParameters().size()
                                                == owner.getRecordComponents().size()));
    }

    private @Nullable TypeElement classOf(@Nullable TypeMirror receiver) {
        boolean hasClass = receiver instanceof DeclaredType || receiver instanceof TypeVariable;
        return hasClass && task.getTypes().erasure(receiver) instanceof DeclaredType declared
                ? (TypeElement) declared.asElement()
                : null;
    }
}
