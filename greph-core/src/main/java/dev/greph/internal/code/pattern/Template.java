package dev.greph.internal.code.pattern;

import dev.greph.code.Dialect;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text with metavariables. Substituted code keeps its relative indentation, and is shifted to the indentation of its
 * place in the template.
 */
public final class Template {
    /** The literal text before, between and after the slots, so this list is one longer than the list of slots. */
    public final List<byte[]> texts = new ArrayList<>();

    public final List<Slot> slots = new ArrayList<>();

    /** A metavariable, and the blanks that start its line. */
    public record Slot(String name, boolean isList, String margin) {
        /**
         * Returns what fills the slot, or null if nothing does.
         *
         * @param byNameAlone whether {@code $A} also takes what {@code $$$A} has captured, and the reverse. ast-grep drops that code.
         */
        public @Nullable Binding in(List<Binding> bindings, boolean byNameAlone) {
            Binding binding = Bindings.find(bindings, name, isList);
            return binding == null && byNameAlone ? Bindings.find(bindings, name, !isList) : binding;
        }
    }

    public final String source;

    /** Whether it has a {@code $$$} without a name, which stays in the text as it is. */
    public final boolean hasUnnamedList;

    private final Dialect dialect;

    /** Reads a template as ast-grep does. */
    public Template(String template) {
        this(template, '$', Dialect.AST_GREP);
    }

    /** Reads a template whose metavariables start with a marker, which for most languages is {@code $}. */
    public Template(String template, char marker, Dialect dialect) {
        source = template;
        this.dialect = dialect;
        var text = new StringBuilder();
        int copied = 0;
        boolean isAnyUnnamed = false;
        for (Metavariable variable : Metavariable.allIn(template, String.valueOf(marker), dialect)) {
            int at = variable.start();
            if (variable.isEscaped()) {
                text.append(template, copied, at - 1);
                copied = at;
            } else if (variable.name().isEmpty()) {
                isAnyUnnamed = true;
            } else {
                texts.add(OsStrings.encode(text.append(template, copied, at).toString()));
                text.setLength(0);
                String line = template.substring(template.lastIndexOf('\n', at) + 1, at);
                slots.add(new Slot(
                        variable.name(),
                        variable.isList(),
                        line.substring(0, line.length() - line.stripLeading().length())));
                copied = variable.end();
            }
        }
        hasUnnamedList = isAnyUnnamed;
        texts.add(OsStrings.encode(
                text.append(template, copied, template.length()).toString()));
    }

    /** Fills the template in as ast-grep does, for which only spaces indent, for the node at {@code anchor}. */
    public byte[] expand(FlatTree tree, List<Binding> bindings, int anchor) {
        byte[] source = tree.source.bytes();
        var out = new ByteArrayOutputStream();
        out.writeBytes(texts.get(0));
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            Binding binding = slot.in(bindings, dialect == Dialect.GREPH);
            int margin = Indentation.spacesBefore(OsStrings.encode(slot.margin), slot.margin.length());
            if (binding != null && binding.text() != null) {
                out.writeBytes(Indentation.shift(binding.text(), margin));
            } else if (binding != null && !binding.isEmpty()) {
                int start = tree.start(binding.first());
                byte[] text = Arrays.copyOfRange(source, start, tree.end(binding.last()));
                out.writeBytes(Indentation.shift(text, margin - Indentation.spacesBefore(source, start)));
            }
            out.writeBytes(texts.get(i + 1));
        }
        return Indentation.shift(out.toByteArray(), Indentation.spacesBefore(source, tree.start(anchor)));
    }
}
