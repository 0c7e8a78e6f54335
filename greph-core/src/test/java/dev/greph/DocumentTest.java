package dev.greph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final String LONE_RETURNS = "class A { // note\r int x = f(1); }";
    private static final Search CALLS = Search.code("f($A)").language(Language.JAVA);

    @Test
    void aLoneReturnEndsACommentInTextToo() {
        assertEquals(1, CALLS.over(LONE_RETURNS).count());
        assertEquals(1, CALLS.over(Document.of(Language.JAVA, LONE_RETURNS)).count());
    }

    @Test
    void keepsItsEncodingAndLineEndsWhenSerialised() throws Exception {
        String text = "\uFEFF" + LONE_RETURNS;
        var stored = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(stored)) {
            out.writeObject(Document.of("A.java", text.getBytes(StandardCharsets.UTF_16LE)));
        }
        var copy = (Document) new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray())).readObject();

        byte[] result = CALLS.over(copy).rewrite("$A").plan().changes().get(0).result();

        assertArrayEquals(text.replace("f(1)", "1").getBytes(StandardCharsets.UTF_16LE), result);
    }
}
