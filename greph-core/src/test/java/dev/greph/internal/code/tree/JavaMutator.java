package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Makes small, seeded changes to Java source. Grafting whole nodes gives mostly valid code in unusual combinations. */
final class JavaMutator {
    private static final int MAX_GRAFT_BYTES = 120;
    private static final String[] WORDS = ("when yield record sealed permits open module with to _ var non-sealed @A "
                    + "@interface default final static this super class new int void null ( ) [] < > >> , . :: -> ; : ? "
                    + "+ - ++ & = {} ... /*c*/ //c\n \" \"\"\" ' \\ 0 1 _1 .5 e1 x f L é \uFEFF \r\n")
            .split(" ");

    private final Random random;
    private final Map<String, List<byte[]>> graftsByRole = new HashMap<>();

    JavaMutator(long seed) {
        random = new Random(seed);
    }

    /** Adds a tree's nodes to those that may be grafted. */
    void learn(FlatTree tree) {
        for (int node = 1; node < tree.size(); node++) {
            if (tree.end(node) - tree.start(node) <= MAX_GRAFT_BYTES) {
                graftsByRole
                        .computeIfAbsent(role(tree, node), key -> new ArrayList<>())
                        .add(text(tree, node));
            }
        }
    }

    /** Groups the kinds that can often stand for one another. */
    private static String role(FlatTree tree, int node) {
        String kind = tree.kindName(node);
        if (kind.matches(".*_(expression|access|invocation|reference|literal)|identifier")) {
            return "expression";
        } else if (kind.matches(".*_(statement|declaration)|block")) {
            return "statement";
        }
        return kind.matches(".*type_identifier|.*_type") ? "type" : tree.isNamed(node) ? kind : "token";
    }

    private static byte[] text(FlatTree tree, int node) {
        return tree.span(node).text().getBytes(UTF_8);
    }

    byte[] mutate(FlatTree tree) {
        int node = random.nextInt(tree.size());
        int start = tree.start(node);
        int end = tree.end(node);
        int inside = start + random.nextInt(end - start + 1);
        String word = WORDS[random.nextInt(WORDS.length)];
        return switch (random.nextInt(10)) {
            case 0 -> splice(tree, start, end, new byte[0]);
            case 1, 2 -> splice(tree, start, end, word.getBytes(UTF_8));
            case 3 -> splice(tree, start, start, (word + " ").getBytes(UTF_8));
            case 4 -> splice(tree, inside, inside, word.getBytes(UTF_8));
            case 5 -> splice(tree, inside, Math.min(end, inside + 1), new byte[] {(byte) random.nextInt(256)});
            default -> {
                List<byte[]> grafts = graftsByRole.getOrDefault(role(tree, node), List.of(new byte[0]));
                yield splice(tree, start, end, grafts.get(random.nextInt(grafts.size())));
            }
        };
    }

    private static byte[] splice(FlatTree tree, int start, int end, byte[] replacement) {
        byte[] source = tree.source.bytes();
        var result = new ByteArrayOutputStream();
        result.write(source, 0, start);
        result.writeBytes(replacement);
        result.write(source, end, source.length - end);
        return result.toByteArray();
    }
}
