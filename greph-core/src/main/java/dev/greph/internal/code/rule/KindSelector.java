package dev.greph.internal.code.rule;

import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.rule.Relation.Direction;
import dev.greph.internal.code.tree.Grammar;
import java.util.ArrayList;
import java.util.List;

/** Reads a kind, or a selector of kinds in the manner of CSS: {@code a > b:not(c), d ~ e}. */
public final class KindSelector {
    private static final int MAX_DEPTH = 100;
    private static final String COMBINATORS = ">+~";

    private final Grammar grammar;
    private final String text;
    private int at;
    private int depth;

    private KindSelector(Grammar grammar, String text) {
        this.grammar = grammar;
        this.text = text;
    }

    /** Returns the matcher, or throws {@link QueryException}. */
    public static NodeMatcher parse(Grammar grammar, String text) {
        var selector = new KindSelector(grammar, text);
        NodeMatcher matcher = selector.list();
        if (selector.at < text.length()) {
            throw selector.fault("unexpected `" + text.charAt(selector.at) + "`");
        }
        return matcher;
    }

    private QueryException fault(String reason) {
        return new QueryException("bad selector `" + text + "`: " + reason);
    }

    private int peekPastSpace() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : -1;
    }

    private boolean take(char wanted) {
        boolean found = peekPastSpace() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private NodeMatcher list() {
        List<NodeMatcher> choices = new ArrayList<>();
        do {
            choices.add(chain());
        } while (take(','));
        return choices.size() == 1 ? choices.get(0) : new Matchers.Any(choices);
    }

    private NodeMatcher chain() {
        NodeMatcher left = compound();
        for (int next = peekPastSpace(); next >= 0 && next != ',' && next != ')'; next = peekPastSpace()) {
            at += COMBINATORS.indexOf(next) >= 0 ? 1 : 0;
            Direction direction = next == '+' || next == '~' ? Direction.FOLLOWS : Direction.INSIDE;
            left = Matchers.all(
                    List.of(compound(), new Relation(direction, left, next != '>' && next != '+', null, 0)),
                    Dialect.AST_GREP);
        }
        return left;
    }

    private String word() {
        int start = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_-".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        return text.substring(start, at);
    }

    private NodeMatcher compound() {
        if (++depth > MAX_DEPTH) {
            throw fault("it has more than " + MAX_DEPTH + " parts");
        }
        List<NodeMatcher> parts = new ArrayList<>();
        if (peekPastSpace() != ':') {
            parts.add(Matchers.Kind.named(grammar, word()));
        }
        while (text.startsWith(":", at)) {
            at++;
            String name = word();
            if (!take('(')) {
                throw fault("`:" + name + "` needs an argument in parentheses");
            }
            parts.add(pseudoClass(name));
            if (!take(')')) {
                throw fault("a `)` is missing");
            }
        }
        return Matchers.all(parts, Dialect.AST_GREP);
    }

    private NodeMatcher pseudoClass(String name) {
        return switch (name) {
            case "is" -> list();
            case "not" -> new Matchers.Not(list());
            case "has" -> {
                boolean far = !take('>');
                yield new Relation(Direction.HAS, list(), far, null, 0);
            }
            case "nth-child", "nth-last-child" -> {
                int start = at;
                while (at < text.length() && text.charAt(at) != ')' && !text.startsWith(" of ", at)) {
                    at++;
                }
                String position = text.substring(start, at);
                boolean filtered = text.startsWith(" of ", at);
                at += filtered ? " of ".length() : 0;
                yield NthChild.of(position, filtered ? list() : null, name.equals("nth-last-child"));
            }
            default -> throw fault("there is no `:" + name + "`");
        };
    }
}
