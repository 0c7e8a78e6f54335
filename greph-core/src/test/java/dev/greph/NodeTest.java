package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NodeTest {
    private final Document document = Document.of("A.java", """
            class A {
                int size(List<String> names) {
                    return names.size() + others.size(); // both
                }
            }
            """);

    private Node call() {
        return document.root().find("names.size()").get(0).node();
    }

    @Test
    void knowsItsKindTextAndPlace() {
        assertEquals("method_invocation", call().kind());
        assertEquals("names.size()", call().text());
        assertEquals(List.of(3, 16), List.of(call().lineNumber(), call().columnNumber()));
        assertEquals("left", call().fieldName());
    }

    @Test
    void leadsUpDownAndSideways() {
        assertEquals(
                List.of("binary_expression", "return_statement", "block", "method_declaration"),
                call().ancestors().limit(4).map(Node::kind).toList());
        assertEquals(
                List.of("names", ".", "size", "()"),
                call().children().stream().map(Node::text).toList());
        assertEquals("size", call().field("name").orElseThrow().text());
        assertEquals(Optional.empty(), call().field("no such field"));
        assertEquals("+", call().nextSibling().orElseThrow().text());
        assertEquals(Optional.empty(), call().previousSibling());
        assertEquals(Optional.empty(), document.root().previousSibling());
        assertEquals(
                "size",
                call().enclosingFunction()
                        .orElseThrow()
                        .field("name")
                        .orElseThrow()
                        .text());
    }

    @Test
    void findsOnlyAtAndBelowItself() {
        assertEquals(2, document.root().find("$X.size()").size());
        assertEquals(
                List.of("names"),
                call().find("$X.size()").stream()
                        .map(match -> match.capture("X").text())
                        .toList());
        assertTrue(call().matches("$X.size()"));
        assertFalse(call().parent().orElseThrow().matches("$X.size()"));
    }

    @Test
    void aTextMatchHasTheNodeAroundIt() {
        Match match = Search.text("names\\.si").over(document).first().orElseThrow();

        assertEquals(call(), match.node());
        assertSame(document.inner, match.document().inner);
        assertEquals(
                Region.COMMENT,
                Search.text("both").over(document).first().orElseThrow().region());
    }

    @Test
    void embeddedCodeHasItsOwnLanguage() {
        Document page = Document.of("a.html", "<script>f('x')</script>");

        assertEquals(Language.JAVASCRIPT, page.nodeAt(8).orElseThrow().language());
        assertEquals(Region.STRING, page.regionAt(11));
    }

    @Test
    void aDocumentWithoutALanguageSaysSo() {
        Document notes = Document.of("notes", "x");

        assertEquals(Optional.empty(), notes.nodeAt(0));
        assertTrue(
                assertThrows(QueryException.class, notes::root).getMessage().contains("language of notes is unknown"));
    }
}
