package dev.greph.internal.lang.java.symbols;

import com.sun.source.util.JavacTask;
import dev.greph.code.QueryException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * A symbol as Javadoc writes it: {@code a.b.Type}, {@code a.b.Type#field} or {@code a.b.Type#method(String,int)}.
 *
 * @param type a type's qualified name; without a member, it may also be a package's
 * @param member empty for the type itself
 * @param parameters null for a field, or for all overloads of a method
 */
public record SymbolName(
        String type, String member, @Nullable List<String> parameters) implements Serializable {
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern FORM =
            Pattern.compile("(" + NAME + "(?:\\." + NAME + ")*+)(?:#(" + NAME + ")(?:\\((.*)\\))?)?");

    /** Parses a symbol, or throws {@link QueryException}. Type arguments and the names of parameters are ignored. */
    public static SymbolName parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new QueryException(
                    "`" + text + "` is not a symbol; write a.b.Type, a.b.Type#field or a.b.Type#method(String,int)");
        }
        String list = parts.group(3);
        return new SymbolName(
                parts.group(1),
                Objects.requireNonNullElse(parts.group(2), ""),
                list == null ? null : parameterTypes(list));
    }

    private static List<String> parameterTypes(String list) {
        var erased = new StringBuilder();
        int depth = 0;
        for (char c : list.replace("...", "[] ").toCharArray()) {
            depth += c == '<' ? 1 : 0;
            erased.append(depth == 0 ? String.valueOf(c) : "");
            depth -= c == '>' ? 1 : 0;
        }
        return list.isBlank()
                ? List.of()
                : Stream.of(erased.toString().split(",", -1))
                        .map(each -> each.strip().replaceAll("\\s+\\[", "[").replaceFirst("\\s.*", ""))
                        .toList();
    }

    /** Returns the last part of the type's name. */
    public String simpleTypeName() {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    /** Returns the name that the symbol's uses spell out. */
    public String simpleName() {
        return member.isEmpty() ? simpleTypeName() : member;
    }

    SymbolName inPackage(String name) {
        return new SymbolName(name + "." + type, member, parameters);
    }

    /** Returns the elements that the name stands for, given its type. They may be inherited, and there is at least one. */
    public List<Element> resolveIn(TypeElement owner, JavacTask task) {
        if (member.isEmpty()) {
            return List.of(owner);
        }
        List<Element> named = new ArrayList<>();
        for (Element each : task.getElements().getAllMembers(owner)) {
            boolean isConstructor = each.getKind() == ElementKind.CONSTRUCTOR;
            if ((isConstructor ? owner : each).getSimpleName().contentEquals(member)
                    && !(each instanceof TypeElement)) {
                named.add(each);
            }
        }
        List<Element> fields =
                named.stream().filter(each -> each.getKind().isField()).toList();
        if (parameters == null && !fields.isEmpty()) {
            return fields.stream()
                    .filter(field -> fields.stream()
                            .noneMatch(other -> task.getElements().hides(other, field)))
                    .toList();
        }
        List<ExecutableElement> overloads = named.stream()
                .filter(ExecutableElement.class::isInstance)
                .map(ExecutableElement.class::cast)
                .toList();
        List<Element> chosen = overloads.stream()
                .filter(method -> parameters == null || takes(method, parameters, task.getTypes()))
                .filter(method -> overloads.stream()
                        .noneMatch(other -> task.getElements().overrides(other, method, owner)
                                || task.getElements().hides(other, method)))
                .map(Element.class::cast)
                .toList();
        if (chosen.isEmpty()) {
            throw new QueryException(
                    overloads.isEmpty()
                            ? type + " has no member `" + member + "`"
                            : "there is no " + this + "; " + type + " has "
                                    + overloads.stream().map(Object::toString).collect(Collectors.joining(", ")));
        }
        return chosen;
    }

    private static boolean takes(ExecutableElement method, List<String> names, Types types) {
        List<? extends VariableElement> declared = method.getParameters();
        return declared.size() == names.size()
                && IntStream.range(0, names.size()).allMatch(i -> {
                    TypeMirror type = declared.get(i).asType();
                    // A type variable may be written by its name or by its erasure.
                    return Stream.of(type, types.erasure(type))
                            .map(each -> "."
                                    + each.toString()
                                            .replaceAll("@[\\w.]+(\\([^)]*\\))? ?| ", "")
                                            .replace("...", "[]"))
                            .anyMatch(spelled -> spelled.endsWith("." + names.get(i)));
                });
    }

    @Override
    public String toString() {
        return type
                + (member.isEmpty() ? "" : "#" + member)
                + (parameters == null ? "" : "(" + String.join(",", parameters) + ")");
    }
}
