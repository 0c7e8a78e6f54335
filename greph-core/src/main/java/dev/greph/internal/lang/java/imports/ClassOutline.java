package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.DeclaredNames.DeclaredName;
import dev.greph.internal.lang.java.imports.DeclaredNames.Sort;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * As much of a class as is needed to tell which names it passes on to its subclasses.
 *
 * @param name the canonical name, which is empty for a local or an anonymous class
 * @param supertypes for each direct supertype, the canonical names that it may have, the likeliest first
 * @param members the modifiers, as in {@link Modifier}, of the members that are not private. Overloads share theirs.
 */
record ClassOutline(
        String name, String packageName, boolean isEnum, List<List<String>> supertypes, Map<Member, Integer> members) {
    /** The name of a member. A field, a method and a nested class may all have the same one. */
    record Member(Sort sort, String name) {}

    /** Reads a class that has been loaded but not initialized. It throws {@link LinkageError} if a class that it needs is missing. */
    static ClassOutline of(Class<?> type) {
        Map<Member, Integer> members = new HashMap<>();
        Arrays.stream(type.getDeclaredFields())
                .forEach(each -> add(members, Sort.VARIABLE, each.getName(), each.getModifiers()));
        Arrays.stream(type.getDeclaredMethods())
                .forEach(each -> add(
                        members,
                        Sort.METHOD,
                        each.getName(),
                        each.getModifiers() | (type.getModifiers() & Modifier.INTERFACE)));
        Arrays.stream(type.getDeclaredClasses())
                .forEach(each -> add(members, Sort.TYPE, each.getSimpleName(), each.getModifiers()));
        return new ClassOutline(
                String.valueOf(type.getCanonicalName()),
                type.getPackageName(),
                type.isEnum(),
                Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                        .map(supertype -> List.of(String.valueOf(supertype.getCanonicalName())))
                        .toList(),
                members);
    }

    /** Reads the class that a node declares: a declaration, or an instance creation or an enum constant with a body. */
    static ClassOutline of(JavaNames names, int node) {
        FlatTree tree = names.tree;
        String kind = tree.kindName(node);
        boolean isInterface = kind.equals("interface_declaration") || kind.equals("annotation_type_declaration");
        Map<Member, Integer> members = new HashMap<>();
        for (DeclaredName member : names.declarations().membersOf(node)) {
            add(members, member.sort(), tree.text(member.name()), modifiersOf(tree, member, isInterface));
        }
        List<List<String>> supertypes = new ArrayList<>();
        for (String written : supertypesOf(tree, node)) {
            supertypes.add(Stream.concat(names.meaningsOf(written).stream(), Stream.of(written))
                    .toList());
        }
        supertypes.add(List.of(kind.equals("enum_declaration") ? "java.lang.Enum" : "java.lang.Object"));
        return new ClassOutline(
                Objects.requireNonNullElse(names.nameOfClass(node), ""),
                names.packageName(),
                kind.equals("enum_declaration"),
                supertypes,
                members);
    }

    private static void add(Map<Member, Integer> members, Sort sort, String name, int modifiers) {
        if (!Modifier.isPrivate(modifiers)) {
            members.merge(new Member(sort, name), modifiers, (one, other) -> one | other);
        }
    }

    private static int modifiersOf(FlatTree tree, DeclaredName member, boolean isOfInterface) {
        int declaration = tree.parent(member.name());
        declaration = tree.is(declaration, "variable_declarator") ? tree.parent(declaration) : declaration;
        boolean isConstant = tree.is(declaration, "enum_constant");
        int modifiers = isOfInterface || isConstant ? Modifier.PUBLIC : 0;
        modifiers |= isConstant || (isOfInterface && member.sort() != Sort.METHOD) ? Modifier.STATIC : 0;
        for (int word : tree.children(tree.childOfKind(declaration, "modifiers"))) {
            modifiers |= switch (tree.kindName(word)) {
                case "public" -> Modifier.PUBLIC;
                case "protected" -> Modifier.PROTECTED;
                case "private" -> Modifier.PRIVATE;
                case "static" -> Modifier.STATIC;
                default -> 0;
            };
        }
        return isOfInterface && member.sort() == Sort.METHOD ? modifiers | Modifier.INTERFACE : modifiers;
    }

    /** Returns the supertypes as they are written, without type arguments and annotations. */
    private static List<String> supertypesOf(FlatTree tree, int node) {
        List<Integer> types = new ArrayList<>();
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            String kind = tree.kindName(child);
            if (tree.field(child) == tree.grammar.field("type")) {
                types.add(child);
            } else if (kind.equals("superclass") || kind.endsWith("_interfaces")) {
                for (int inner = child + 1; inner < tree.after(child); inner++) {
                    int parent = tree.parent(inner);
                    if (parent == child || tree.is(parent, "type_list")) {
                        types.add(inner);
                    }
                }
            }
        }
        return types.stream()
                .filter(type -> tree.isNamed(type) && !tree.isExtra(type) && !tree.is(type, "type_list"))
                .map(type -> tree.text(type).replaceAll("(?s)<.*|@[\\w.]+(\\(.*?\\))?|\\s", ""))
                .toList();
    }

    /** Whether a subclass in some package inherits a member from this class. An interface keeps its static methods to itself. */
    boolean passesOn(Member member, String heirsPackage) {
        Integer modifiers = members.get(member);
        return modifiers != null
                && !(member.sort == Sort.METHOD && Modifier.isInterface(modifiers) && Modifier.isStatic(modifiers))
                && (Modifier.isPublic(modifiers)
                        || Modifier.isProtected(modifiers)
                        || packageName.equals(heirsPackage));
    }

    boolean isStatic(Member member) {
        return member.sort == Sort.TYPE || Modifier.isStatic(members.getOrDefault(member, 0));
    }
}
