package dev.greph.internal.code.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Makes small, seeded changes to source code in any language. Grafting whole nodes gives mostly valid code in unusual
 * combinations, and inserting single tokens gives mostly wrong code that is nearly right.
 */
final class SourceMutator {
    private static final int MAX_GRAFT_BYTES = 120;

    /** What lexers get wrong in any language. The language's own keywords and operators are learned from its trees. */
    private static final String[] FRAGMENTS =
            "\n|\n|\n|\r\n|\r|\t|\f| |    |\\\n|/*c*/|/*\n*/|//c\n|#c\n|\"|\"\"\"|'|`|\\|0|1|_|_1|.5|e1|x|f|L|$|é|\uFEFF|\u00A0|\u2028|{}|[]|()"
                    .split("\\|");

    private final Random random;
    private final Map<String, List<byte[]>> graftsByRole = new HashMap<>();
    private final Map<String, String> rolesByKind = new HashMap<>();
    private final Set<String> learned = new HashSet<>();

    SourceMutator(long seed) {
        random = new Random(seed);
    }

    /** Adds a tree's nodes to those that may be grafted. Each text counts once, so that rare tokens are tried as often as common ones. */
    void learn(FlatTree tree) {
        for (int node = 1; node < tree.size(); node++) {
            if (tree.end(node) - tree.start(node) <= MAX_GRAFT_BYTES) {
                String role = role(tree, node);
                if (learned.add(role + " " + tree.span(node).text())) {
                    graftsByRole
                            .computeIfAbsent(role, key -> new ArrayList<>())
                            .add(Arrays.copyOfRange(tree.source.bytes(), tree.start(node), tree.end(node)));
                }
            }
        }
    }

    /** Groups the kinds that can often stand for one another. */
    private String role(FlatTree tree, int node) {
        return tree.isNamed(node) ? rolesByKind.computeIfAbsent(tree.kindName(node), SourceMutator::roleOf) : "token";
    }

    private static String roleOf(String kind) {
        if (kind.matches(".*_(expression|access|invocation|reference|literal|operator|comprehension|function)"
                + "|identifier|number|integer|string|template_string|regex|array|object|jsx_.*element"
                + "|call|attribute|subscript|lambda|await|list|tuple|dictionary")) {
            return "expression";
        } else if (kind.matches(
                ".*_(statement|declaration)|(function|class|decorated)_definition|(statement_)?block")) {
            return "statement";
        }
        return kind.matches(".*type_identifier|.*_type|type_query") ? "type" : kind;
    }

    byte[] mutate(FlatTree tree) {
        int node = random.nextInt(tree.size());
        int start = tree.start(node);
        int end = tree.end(node);
        int inside = start + random.nextInt(end - start + 1);
        byte[] fragment = FRAGMENTS[random.nextInt(FRAGMENTS.length)].getBytes(UTF_8);
        return switch (random.nextInt(16)) {
            case 0 -> splice(tree, start, end);
            case 1, 2 -> splice(tree, start, end, graft("token"));
            case 3 -> splice(tree, start, start, graft("token"), new byte[] {' '});
            case 4 -> splice(tree, end, end, new byte[] {' '}, graft("token"));
            case 5 -> splice(tree, start, start, fragment);
            case 6 -> splice(tree, end, end, fragment);
            case 7 -> splice(tree, inside, inside, random.nextBoolean() ? fragment : graft("token"));
            case 8 -> splice(tree, inside, Math.min(end, inside + 1), new byte[] {(byte) random.nextInt(256)});
            case 9 -> splice(tree, start, end, graft(random.nextBoolean() ? "expression" : "type"));
            default -> splice(tree, start, end, graft(role(tree, node)));
        };
    }

    private byte[] graft(String role) {
        List<byte[]> grafts = graftsByRole.getOrDefault(role, List.of(new byte[0]));
        return grafts.get(random.nextInt(grafts.size()));
    }

    private static byte[] splice(FlatTree tree, int start, int end, byte[]... replacement) {
        byte[] source = tree.source.bytes();
        var result = new ByteArrayOutputStream();
        result.write(source, 0, start);
        Arrays.stream(replacement).forEach(result::writeBytes);
        result.write(source, end, source.length - end);
        return result.toByteArray();
    }
}
