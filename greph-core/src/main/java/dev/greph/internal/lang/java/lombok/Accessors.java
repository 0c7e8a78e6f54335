package dev.greph.internal.lang.java.lombok;

import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Generates the getter, the setter and the {@code with} method of one field. */
final class Accessors {
    private final SourceDeclaration owner;
    private final SourceDeclaration field;
    private final LombokConfig config;

    /** The arguments of {@code @Accessors}. Those on the field override those on the classes around it. */
    private final Annotation style;

    Accessors(SourceDeclaration owner, SourceDeclaration field) {
        this.owner = owner;
        this.field = field;
        LombokFile file = owner.file;
        config = file.config;
        Map<String, List<String>> arguments = new HashMap<>(argumentsOn(field));
        for (int node = owner.node; node > 0; node = file.tree.parent(node)) {
            if (JavaNames.isTypeDeclaration(file.tree, node)) {
                argumentsOn(node == owner.node ? owner : new SourceDeclaration(file, node))
                        .forEach(arguments::putIfAbsent);
            }
        }
        style = new Annotation(arguments);
    }

    private static Map<String, List<String>> argumentsOn(SourceDeclaration declaration) {
        return Objects.requireNonNullElse(declaration.annotation("Accessors"), Annotation.EMPTY)
                .arguments();
    }

    void addTo(ClassBody body) {
        String property = propertyName();
        if (property == null) {
            return;
        }
        boolean isFluent = style.flag("fluent", config.isOn("accessors.fluent"));
        boolean isStatic = field.hasKeyword("static");
        boolean isFinal = field.hasKeyword("final");
        boolean isBoolean = field.type().equals("boolean") && !config.isOn("getter.noIsPrefix");
        // The getter of `boolean isOpen` is isOpen, and its setter is setOpen.
        boolean startsWithIs = isBoolean && property.matches("is[^\\p{Ll}].*");
        String suffix = startsWithIs ? property.substring("is".length()) : capitalize(property, config);

        String getter = modifierOf("Getter", owner.has("Data") || owner.has("Value"), true);
        if (getter != null && (isFluent || !isBoolean || !body.hasWrittenMethod("get" + suffix, 0))) {
            body.addMethod(getter + field.type(), isFluent ? property : (isBoolean ? "is" : "get") + suffix, List.of());
        }
        String setter = modifierOf("Setter", owner.has("Data"), !isFinal);
        if (setter != null) {
            boolean chains =
                    style.flag("chain", Boolean.parseBoolean(config.text("accessors.chain", String.valueOf(isFluent))));
            body.addMethod(
                    setter + (chains && !isStatic ? owner.selfType() : "void"),
                    isFluent ? property : "set" + suffix,
                    List.of(field.type()));
        }
        for (String annotation : List.of("With", "Wither")) {
            String wither = modifierOf(annotation, false, !(isFinal && field.hasInitializer()));
            if (wither != null) {
                body.addMethod(wither + owner.selfType(), "with" + suffix, List.of(field.type()));
            }
        }
    }

    /**
     * Returns the modifiers of an accessor, or null if the field gets none.
     *
     * @param isImplied whether the class has an annotation such as {@code @Data} that includes this one
     * @param isEligible whether an annotation on the class applies to this field
     */
    private @Nullable String modifierOf(String annotationName, boolean isImplied, boolean isEligible) {
        Annotation annotation = field.annotation(annotationName);
        if (annotation == null && isEligible && !field.hasKeyword("static") && !field.name.startsWith("$")) {
            annotation = owner.has(annotationName) || !isImplied ? owner.annotation(annotationName) : Annotation.EMPTY;
        }
        String access = annotation == null ? null : annotation.modifier("value");
        return access == null ? null : field.deprecation() + access + (field.hasKeyword("static") ? "static " : "");
    }

    /** Returns the field's name without its prefix, or null if prefixes are configured and it has none of them. */
    @Nullable
    String propertyName() {
        List<String> prefixes = style.arguments().getOrDefault("prefix", config.list("accessors.prefix"));
        for (String prefix : prefixes) {
            if (prefix.isEmpty()) {
                return field.name;
            } else if (field.name.startsWith(prefix) && field.name.length() > prefix.length()) {
                char next = field.name.charAt(prefix.length());
                if (!Character.isLetter(prefix.charAt(prefix.length() - 1)) || !Character.isLowerCase(next)) {
                    return Character.toLowerCase(next) + field.name.substring(prefix.length() + 1);
                }
            }
        }
        return prefixes.isEmpty() ? field.name : null;
    }

    /** By the JavaBeans rule, which a project may ask for, the getter of {@code uName} is {@code getuName}. */
    static String capitalize(String name, LombokConfig config) {
        boolean keepsCase =
                config.text("accessors.capitalization", "").equalsIgnoreCase("beanspec") && name.matches(".\\p{Lu}.*");
        return keepsCase || name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
