package dev.greph.internal.code.pattern;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text with metavariables. What a variable brings keeps its own shape, at the indentation of its place in the text. */
public final class Template {
    /** One more than there are slots; they take turns. */
    public final List<byte[]> texts = new ArrayList<>();

    public final List<Slot> slots = new ArrayList<>();

    /** A metavariable, and the blanks that start its line. */
    public record Slot(String name, boolean isList, String margin) {}

    public final String source;

    public Template(String template) {
        this(template, '$');
    }

    /** Reads a template whose metavariables start with some other character than {@code $}. */
    public Template(String template, char marker) {
        String two = String.valueOf(marker).repeat(2);
        String three = String.valueOf(marker).repeat(3);
        source = template;
        int textStart = 0;
        int at = template.indexOf(marker);
        while (at >= 0) {
            int nameStart = at + (template.startsWith(three, at) ? 3 : template.startsWith(two, at) ? 2 : 1);
            int end = nameStart;
            while (end < template.length() && PatternParser.isNamePart(template.charAt(end))) {
                end++;
            }
            if (end > nameStart) {
                texts.add(OsStrings.encode(template.substring(textStart, at)));
                String line = template.substring(template.lastIndexOf('\n', at) + 1, at);
                slots.add(new Slot(
                        template.substring(nameStart, end),
                        nameStart - at == 3,
                        line.substring(0, line.length() - line.stripLeading().length())));
                textStart = end;
            }
            at = template.indexOf(marker, end > nameStart ? end : at + 1);
        }
        texts.add(OsStrings.encode(template.substring(textStart)));
    }

    /** Fills the template in as ast-grep does, for which only spaces indent, for the node at {@code anchor}. */
    public byte[] expand(FlatTree tree, List<Binding> bindings, int anchor) {
        byte[] source = tree.source.bytes();
        var out = new ByteArrayOutputStream();
        out.writeBytes(texts.get(0));
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            Binding binding = Bindings.find(bindings, slot.name, slot.isList);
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
