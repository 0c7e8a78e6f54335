package dev.greph.internal.run.test;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.Example;
import dev.greph.internal.code.rule.ExampleContext;
import dev.greph.internal.code.rule.ExampleContext.Frame;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.ParsedSource;
import dev.greph.internal.source.Source;
import dev.greph.rewrite.Edit;
import dev.greph.rewrite.FileChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One example of one rule, as a source that can be searched, and what the search made of it. */
final class TestCase {
    final CompiledRule rule;
    final Example example;
    final Source source;

    /** The test file that the case comes from; null for a rule's own example. */
    final TestSuites.@Nullable Suite suite;

    final List<FoundMatch> matches = new ArrayList<>();
    boolean isUndecided;

    @Nullable
    FileChange change;

    private final Frame frame;

    TestCase(CompiledRule rule, Example example, TestSuites.@Nullable Suite suite, int number) {
        this.rule = rule;
        this.example = example;
        this.suite = suite;
        byte[] code = OsStrings.encode(example.code());
        boolean needsFile = !rule.typeConditions.isEmpty();
        frame = needsFile && Grammar.of(rule.language).facts.definition instanceof ExampleContext context
                ? context.frameFor(new ParsedSource(new SourceText("", code), rule.language).tree(), number)
                : Frame.NONE;
        byte[] framed = Edit.applyAll(
                code,
                List.of(
                        new Edit(frame.offset(), frame.offset(), frame.opening()),
                        new Edit(code.length, code.length, frame.closing())));
        source = Source.of(new SourceText("example" + number, framed), rule.language);
    }

    /** Returns the example after the rule's safe fixes. */
    String fixedCode() {
        String text = OsStrings.decode(change == null ? source.text().bytes() : change.result());
        String unclosed = text.endsWith(frame.closing())
                ? text.substring(0, text.length() - frame.closing().length())
                : text;
        return frame.opening().isEmpty() ? unclosed : unclosed.replace(frame.opening(), "");
    }

    /** Returns the snapshot that ast-grep's format has for the first match, with the safe fix in it. */
    JsonNode snapshot() {
        ObjectNode snapshot = (ObjectNode) Snapshots.of(matches);
        if (snapshot.has("fixed")) {
            snapshot.put("fixed", fixedCode());
        }
        for (JsonNode label : snapshot.path("labels")) {
            for (String key : List.of("start", "end")) {
                int offset = label.path(key).asInt();
                ((ObjectNode) label)
                        .put(
                                key,
                                offset > frame.offset()
                                        ? offset - frame.opening().length()
                                        : offset);
            }
        }
        return snapshot;
    }
}
