package dev.greph.internal.files.charset;

import java.nio.charset.Charset;
import java.util.Optional;

/** An East Asian encoding that decodes as the WHATWG Encoding Standard says, and encodes only what then decodes back. */
public abstract class MultiByteCharset extends Charset {
    MultiByteCharset(String label) {
        super("x-whatwg-" + label, new String[0]);
    }

    /** Returns the encoding that has this name in the standard, in lower case. */
    public static Optional<Charset> named(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "big5" -> new Big5();
                    case "euc-jp" -> new EucJp();
                    case "euc-kr" -> new EucKr();
                    case "gb18030" -> new Gb18030();
                    case "iso-2022-jp" -> new Iso2022Jp();
                    case "shift_jis" -> new ShiftJis();
                    default -> null;
                });
    }

    @Override
    public boolean contains(Charset other) {
        return equals(other);
    }

    static boolean within(int value, int first, int last) {
        return value >= first && value <= last;
    }
}
