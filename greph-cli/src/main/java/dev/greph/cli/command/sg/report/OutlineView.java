package dev.greph.cli.command.sg.report;

import dev.greph.code.Symbol;
import dev.greph.internal.code.outline.SymbolLister.Items;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Shows one file's outline as text. A property that all listed items share, such as being exported, is not highlighted. */
public record OutlineView(AnsiPainter painter, Detail detail, Items items) {
    /** How much of an outline is shown, from least to most. */
    public enum Detail {
        NAMES,
        SIGNATURES,
        DIGEST,
        EXPANDED
    }

    public String render(String name, List<Symbol> symbols) {
        var out = new StringBuilder(painter.paint("4", name)).append('\n');
        if (symbols.isEmpty()) {
            out.append("nothing found\n");
        } else if (detail == Detail.NAMES) {
            addGroups(out, "", symbols, this::itemStyle);
        } else {
            addSignatures(out, symbols);
        }
        return out.toString();
    }

    private void addSignatures(StringBuilder out, List<Symbol> symbols) {
        int last = 0;
        for (Symbol item : symbols) {
            last = Math.max(last, item.span().start());
            for (Symbol member : item.members()) {
                last = Math.max(last, member.span().start());
            }
        }
        int width = Integer.toString(symbols.get(0).span().source().lineOf(last) + 1)
                .length();
        for (Symbol item : symbols) {
            out.append(number(item, width))
                    .append(signature(item, itemStyle(item), ""))
                    .append('\n');
            if (detail == Detail.DIGEST) {
                List<Symbol> publicFirst = new ArrayList<>(item.members());
                publicFirst.sort(Comparator.comparing(member -> !member.isPublic()));
                addGroups(out, " ".repeat(width + 4), publicFirst, OutlineView::memberStyle);
                continue;
            }
            for (Symbol member : item.members()) {
                String style = memberStyle(member);
                out.append(number(member, width))
                        .append("  ")
                        .append(signature(member, style, style))
                        .append('\n');
            }
        }
    }

    /** Adds one line for each kind of symbol. A repeated name is listed once, with its count. */
    private void addGroups(StringBuilder out, String indent, List<Symbol> symbols, Function<Symbol, String> style) {
        Map<Symbol.Type, Map<String, List<Symbol>>> groups = new EnumMap<>(Symbol.Type.class);
        for (Symbol symbol : symbols) {
            groups.computeIfAbsent(symbol.type(), type -> new LinkedHashMap<>())
                    .computeIfAbsent(symbol.name(), name -> new ArrayList<>())
                    .add(symbol);
        }
        groups.forEach((type, names) -> {
            var line = new StringJoiner(", ", indent + painter.paint(colour(type), type.toString()) + ": ", "\n");
            names.forEach((name, same) ->
                    line.add(paint(style.apply(same.get(0)), name) + (same.size() > 1 ? " ×" + same.size() : "")));
            out.append(line);
        });
    }

    private String number(Symbol symbol, int width) {
        String digits = Integer.toString(symbol.span().startLine() + 1);
        return painter.paint(AnsiPainter.DIM, " ".repeat(width - digits.length()) + digits) + ": ";
    }

    /** Colours the first place where the name's text occurs, even within another word, as ast-grep does. */
    private String signature(Symbol symbol, String nameStyle, String restStyle) {
        String text = symbol.signature().isEmpty() ? symbol.name() : symbol.signature();
        int at = text.indexOf(symbol.name());
        if (at < 0) {
            return paint(restStyle, text);
        }
        return paint(restStyle, text.substring(0, at))
                + painter.paint(joined(nameStyle, colour(symbol.type())), symbol.name())
                + paint(restStyle, text.substring(at + symbol.name().length()));
    }

    private String itemStyle(Symbol item) {
        return joined(
                item.isPublic() && items != Items.EXPORTS ? AnsiPainter.BOLD : "",
                item.isImport() && items != Items.IMPORTS ? AnsiPainter.ITALIC : "");
    }

    private static String memberStyle(Symbol member) {
        return member.isPublic() ? "" : AnsiPainter.DIM;
    }

    private String paint(String codes, String text) {
        return codes.isEmpty() ? text : painter.paint(codes, text);
    }

    private static String joined(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + ";" + second;
    }

    private static String colour(Symbol.Type type) {
        return switch (type) {
            case FILE, MODULE, NAMESPACE, PACKAGE -> "36";
            case CLASS, STRUCT, OBJECT -> "34";
            case ENUM, ENUM_MEMBER -> "35";
            case INTERFACE, TYPE_PARAMETER -> "31";
            case FUNCTION, METHOD, CONSTRUCTOR -> "32";
            case PROPERTY, FIELD, KEY -> "33";
            case VARIABLE, CONSTANT -> "38;5;214";
            case STRING, NUMBER, BOOLEAN, ARRAY, NULL -> "38;5;208";
            case EVENT, OPERATOR -> "38;5;39";
        };
    }
}
