package dev.greph.internal.files.charset;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.internal.files.io.Transcoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class MultiByteCharsetTest {
    private static Charset charset(String label) {
        return Encodings.forLabel(label).orElseThrow();
    }

    /** Returns every pair of bytes, each between a prefix and a suffix that are given in hex. */
    private static byte[] allPairs(String prefix, String suffix) {
        var bytes = new ByteArrayOutputStream();
        for (int pair = 0; pair <= 0xFFFF; pair++) {
            bytes.writeBytes(HexFormat.of().parseHex(prefix + HexFormat.of().toHexDigits((short) pair) + suffix));
        }
        return bytes.toByteArray();
    }

    /** Each checksum is the CRC-32 of what {@code rg -a -E LABEL ''} prints for the same input, in ripgrep 15.2.0. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            utf-8, '', 0a0a0a, 379048779
            big5, '', 0a0a0a, 1213519825
            euc-jp, '', 0a0a0a, 1167848867
            sjis, '', 0a0a0a, 2596683627
            euc-kr, '', 0a0a0a, 1958201500
            gbk, '', 0a0a0a, 2932783551
            euc-jp, '8f', 0a0a, 2014923423
            gb18030, '8135', 0a0a, 3252797290
            gb18030, '8235', 0a0a, 4105041531
            gb18030, '8431', 0a0a, 3500937719
            gb18030, 'e332', 0a0a, 248795991
            utf-16le, '7800', 0a00, 877668338
            utf-16be, 'd83d', 000a, 848993677
            iso-2022-jp, '1b', 1b28420a, 3982005809
            iso-2022-jp, '1b2442', 1b28420a, 2659011735
            iso-2022-jp, '1b2849', 1b28420a, 2901123273
            iso-2022-jp, '1b284a', 1b28420a, 3399361984
            """)
    void decodesAsRipgrepDoes(String label, String prefix, String suffix, long checksum) throws IOException {
        var decoded = new CRC32();

        decoded.update(
                new Transcoder(new ByteArrayInputStream(allPairs(prefix, suffix)), charset(label)).readAllBytes());

        assertEquals(checksum, decoded.getValue());
    }

    @ParameterizedTest
    @CsvSource({"sjis,7881,x", "euc-jp,788fa1,x\uFFFD", "gbk,78813081,x\uFFFD", "iso-2022-jp,781b24,x\uFFFD$"})
    void endsInsideACharacterAsRipgrepDoes(String label, String hex, String text) {
        assertEquals(text, new String(HexFormat.of().parseHex(hex), charset(label)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"big5", "euc-jp", "euc-kr", "gb18030", "iso-2022-jp", "shift_jis"})
    void givesTheSameTextHoweverTheInputIsCut(String label) throws IOException {
        var random = new Random(1);
        byte[] alphabet = HexFormat.of().parseHex("0a1b1b24284249303162818488908e8fa1a4b0fe");
        var bytes = new byte[20_000];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = alphabet[random.nextInt(alphabet.length)];
        }
        var trickle = new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] target, int offset, int length) {
                return super.read(target, offset, 1 + random.nextInt(3));
            }
        };

        assertEquals(
                new String(bytes, charset(label)),
                new String(new Transcoder(trickle, charset(label)).readAllBytes(), StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "big5,''",
        "euc-jp,''",
        "euc-jp,8f",
        "euc-kr,''",
        "gb18030,''",
        "gb18030,8235",
        "gb18030,9030",
        "shift_jis,''",
        "iso-2022-jp,1b2442",
        "iso-2022-jp,1b2849",
        "iso-2022-jp,1b284a"
    })
    void encodesWhatItDecodes(String label, String prefix) {
        Charset charset = charset(label);
        // The combining marks of Big5 come only in pairs, and a character of its own cannot be made of them.
        String text = new String(allPairs(prefix, "0a0a"), charset).replaceAll("[\uFFFD\u0304\u030C]", "");

        assertTrue(text.chars().anyMatch(c -> c > 0x7F));
        assertTrue(text.equals(new String(text.getBytes(charset), charset)));
        assertEquals(charset, charset(charset.name().replace("x-whatwg-", "")));
    }
}
