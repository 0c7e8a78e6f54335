package dev.greph.internal.bytes;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The literals that a text must contain in order to match. A requirement is tested against the text itself, or against
 * an index.
 */
public sealed interface Requirement {
    /** The empty requirement, which every text meets. */
    Requirement NONE = new All(List.of());

    boolean isMetBy(byte[] text);

    static Requirement of(String literal) {
        return of(literal.getBytes(StandardCharsets.UTF_8));
    }

    static Requirement of(byte[] literal) {
        return oneOf(List.of(Needle.of(literal)));
    }

    static Requirement oneOf(List<Needle> needles) {
        return needles.contains(Needle.EMPTY) ? NONE : new OneOf(needles);
    }

    record All(List<Requirement> parts) implements Requirement {
        @Override
        public boolean isMetBy(byte[] text) {
            for (Requirement part : parts) {
                if (!part.isMetBy(text)) {
                    return false;
                }
            }
            return true;
        }
    }

    record Any(List<Requirement> parts) implements Requirement {
        @Override
        public boolean isMetBy(byte[] text) {
            for (Requirement part : parts) {
                if (part.isMetBy(text)) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * Consecutive characters of these classes. Only an index checks this requirement; a direct test of a text always
     * passes it.
     *
     * @param orNonAscii whether any byte above 127 meets the requirement too
     */
    record Classes(List<AsciiClass> sequence, boolean orNonAscii) implements Requirement {
        /** Requires a byte above 127, since the sequence cannot occur. */
        public static Classes nonAscii() {
            return new Classes(List.of(AsciiClass.EMPTY, AsciiClass.EMPTY), true);
        }

        @Override
        public boolean isMetBy(byte[] text) {
            return true;
        }
    }

    /** Alternative literals, none of them empty. */
    final class OneOf implements Requirement {
        public final List<Needle> needles;
        private volatile @Nullable LiteralFinder finder;

        private OneOf(List<Needle> needles) {
            this.needles = needles;
        }

        @Override
        public boolean isMetBy(byte[] text) {
            LiteralFinder ready = finder;
            if (ready == null) {
                ready = LiteralFinder.ofNeedles(needles);
                finder = ready;
            }
            return ready.find(text, 0, text.length) >= 0;
        }
    }
}
