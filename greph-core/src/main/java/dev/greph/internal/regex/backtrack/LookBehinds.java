package dev.greph.internal.regex.backtrack;

import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Nodes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Rewrites a look-behind as alternatives that each have one length, which is all that joni accepts. */
final class LookBehinds {
    private static final int MAX_ALTERNATIVES = 1024;

    private LookBehinds() {}

    static Node unroll(Node node) {
        if (!(node instanceof Node.Around around) || !around.behind()) {
            return node;
        }
        Node body = Nodes.rewrite(
                around.body(),
                part -> isNeedless(part, around) ? part.children().get(0) : part);
        List<Node> each = new ArrayList<>();
        for (Node alternative : alternatives(body)) {
            each.add(around.withBody(alternative));
        }
        return around.negated() ? Nodes.concat(each) : Nodes.alternate(each);
    }

    /** A negative look-behind captures nothing, and with one length there is nothing to backtrack into. */
    private static boolean isNeedless(Node part, Node.Around around) {
        return part instanceof Node.Atomic || (around.negated() && part instanceof Node.Group);
    }

    private static List<Node> alternatives(Node node) {
        if (length(node) >= 0) {
            return List.of(node);
        }
        List<Node> all = new ArrayList<>();
        if (node instanceof Node.Concat) {
            return product(node.children());
        } else if (node instanceof Node.Repeat repeat) {
            for (int count = repeat.min(); count <= repeat.max(); count++) {
                all.addAll(
                        length(repeat.body()) >= 0
                                ? List.of(new Node.Repeat(repeat.body(), count, count, true))
                                : product(Collections.nCopies(count, repeat.body())));
                checkCount(all.size());
            }
        } else if (node instanceof Node.Alternate || node instanceof Node.Group) {
            for (Node child : node.children()) {
                for (Node alternative : alternatives(child)) {
                    all.add(node instanceof Node.Group group ? group.withBody(alternative) : alternative);
                }
            }
        } else {
            throw new IllegalArgumentException("length of lookbehind assertion is not limited");
        }
        return all;
    }

    private static List<Node> product(List<Node> items) {
        List<Node> sequences = List.of(Nodes.EMPTY);
        for (Node item : items) {
            List<Node> endings = alternatives(item);
            checkCount((long) sequences.size() * endings.size());
            List<Node> longer = new ArrayList<>();
            for (Node sequence : sequences) {
                for (Node ending : endings) {
                    longer.add(Nodes.concat(sequence, ending));
                }
            }
            sequences = longer;
        }
        return sequences;
    }

    private static void checkCount(long count) {
        if (count > MAX_ALTERNATIVES) {
            throw new IllegalArgumentException("lookbehind is too complicated");
        }
    }

    /** Returns how many characters a node matches, or a negative number if that varies. */
    private static long length(Node node) {
        if (node instanceof Node.Chars || node instanceof Node.Bytes) {
            return 1;
        } else if (node instanceof Node.Backtracking) {
            return node instanceof Node.Around || node == Node.Verb.SEARCH_START ? 0 : -1;
        } else if (node instanceof Node.Repeat repeat) {
            return repeat.min() == repeat.max() ? repeat.min() * length(repeat.body()) : -1;
        }
        long total = node instanceof Node.Alternate ? -1 : 0;
        for (Node child : node.children()) {
            long length = length(child);
            if (length < 0 || (node instanceof Node.Alternate && total >= 0 && total != length)) {
                return -1;
            }
            total = node instanceof Node.Alternate ? length : total + length;
        }
        return total;
    }
}
