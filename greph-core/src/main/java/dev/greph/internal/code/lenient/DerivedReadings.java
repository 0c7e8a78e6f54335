package dev.greph.internal.code.lenient;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Place;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.ArrayList;
import java.util.List;

/** Adds the readings that no context gives, because the grammar arranges the same code differently in some places. */
final class DerivedReadings {
    private final Grammar grammar;
    private final List<Shape> shapes;

    DerivedReadings(Grammar grammar, List<Shape> shapes) {
        this.grammar = grammar;
        this.shapes = shapes;
    }

    void addAll() {
        addGroupedEntries();
        addExported();
        addConversions();
        addTypeArguments();
        addGenericTypes();
    }

    /** Adds, for a declaration such as Go's {@code import "fmt"}, the reading that it has within a group. */
    private void addGroupedEntries() {
        for (Shape shape : List.copyOf(shapes)) {
            if (shape instanceof Branch declaration
                    && declaration.children().size() == 2
                    && declaration.children().get(1) instanceof Branch entry
                    && grammar.is(Role.GROUP_ENTRY, entry.kind())) {
                shapes.add(entry.with(entry.children(), Sort.GROUPED));
            }
        }
    }

    /** Adds, for a decorated declaration, the reading in which the decorators stand before {@code export}. */
    private void addExported() {
        String kind = grammar.facts.get(TextFact.EXPORT_KIND);
        for (Shape shape : kind.isEmpty() ? List.<Shape>of() : List.copyOf(shapes)) {
            if (shape instanceof Branch declaration && kindName(declaration).endsWith("declaration")) {
                List<Shape> children = declaration.children();
                int count = 0;
                while (count < children.size()
                        && children.get(count) instanceof Branch decorator
                        && grammar.is(Role.MODIFIER, decorator.kind())) {
                    count++;
                }
                if (count > 0 && count < children.size()) {
                    List<Shape> hoisted = new ArrayList<>(children.subList(0, count));
                    var place = new Place(
                            grammar.field("declaration"),
                            children.get(count).place().start(),
                            declaration.place().end());
                    hoisted.add(new Branch(
                            place,
                            declaration.kind(),
                            children.subList(count, children.size()),
                            declaration.sort(),
                            declaration.hasChoice(),
                            true,
                            List.of(),
                            null));
                    shapes.add(new Branch(
                            declaration.place(),
                            grammar.kind(kind),
                            hoisted,
                            Sort.WHOLE,
                            declaration.hasChoice(),
                            true,
                            List.of(),
                            null));
                }
            }
        }
    }

    /** Adds, for a call, the reading as a conversion, whose parentheses and argument are its own children. */
    private void addConversions() {
        String kind = grammar.facts.get(TextFact.CONVERSION_KIND);
        for (Shape shape : kind.isEmpty() ? List.<Shape>of() : List.copyOf(shapes)) {
            if (shape instanceof Branch call
                    && grammar.is(Role.CALL, call.kind())
                    && call.children().size() == 2
                    && call.children().get(1) instanceof Branch arguments) {
                List<Shape> children = new ArrayList<>(arguments.children());
                children.add(0, withoutField(call.children().get(0)));
                shapes.add(call.as(grammar.kind(kind), children));
            }
        }
    }

    /** Adds, for {@code f[$T](x)}, the reading in which the brackets are the call's, as they are around {@code []int}. */
    private void addTypeArguments() {
        List<String> kinds = grammar.facts.all(TextFact.TYPE_ARGUMENT_KINDS);
        for (Shape shape : kinds.isEmpty() ? List.<Shape>of() : List.copyOf(shapes)) {
            if (shape instanceof Branch call
                    && grammar.is(Role.CALL, call.kind())
                    && call.children().get(0) instanceof Branch subscript
                    && kindName(subscript).equals(kinds.get(0))) {
                List<Shape> parts = subscript.children();
                Branch brackets = subscript.as(grammar.kind(kinds.get(1)), parts.subList(1, parts.size()));
                shapes.add(call.as(
                        call.kind(),
                        List.of(
                                withoutField(parts.get(0)),
                                brackets,
                                call.children().get(1))));
            }
        }
    }

    /** Adds, for {@code typing.List[$T]}, the reading as a type. The grammar has that only for a name that is imported. */
    private void addGenericTypes() {
        List<String> kinds = grammar.facts.all(TextFact.GENERIC_TYPE_KINDS);
        for (Shape shape : kinds.isEmpty() ? List.<Shape>of() : List.copyOf(shapes)) {
            if (shape instanceof Branch subscript
                    && kindName(subscript).equals(kinds.get(0))
                    && subscript.children().get(0) instanceof Branch name) {
                Branch brackets = subscript.as(
                        grammar.kind(kinds.get(2)),
                        subscript.children().subList(1, subscript.children().size()));
                shapes.add(subscript.as(grammar.kind(kinds.get(1)), List.of(name, brackets)));
            }
        }
    }

    /** A hole that has moved to another parent must not insist on the field that it had. */
    private static Shape withoutField(Shape shape) {
        return shape instanceof Shape.Hole hole
                ? new Shape.Hole(
                        new Place(0, hole.place().start(), hole.place().end()),
                        hole.name(),
                        true,
                        false,
                        hole.repeats())
                : shape;
    }

    private String kindName(Branch branch) {
        return branch.isRun() ? "" : grammar.kindName(branch.kind());
    }
}
