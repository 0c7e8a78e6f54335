package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Finding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a baseline accepts, and how it is written and read. */
class CheckBaselineTest extends CheckFixture {
    @Test
    void anUpdateWithSomeOfTheRulesKeepsTheLinesOfTheOthers() throws IOException {
        write("src/A.java", OLD + "int x = log(1);\n");
        check().updateBaseline();
        String whole = Files.readString(baseline);
        Check some = Search.rules(Rules.parse("{id: no-log, language: java, rule: {pattern: log($A)}}", "r.yml"))
                .under(root)
                .check()
                .baseline(baseline);

        assertEquals(0, some.run().obsolete());
        some.updateBaseline();

        assertEquals(whole, Files.readString(baseline));
    }

    @Test
    void aBaselineHasOneReadableLineForEachFinding() throws IOException {
        write("src/tab\t%41.java", "int x = log(1);\n");

        assertEquals("no findings; 2 in the baseline", check().updateBaseline().summary());

        assertEquals("""
                greph-baseline 2
                src/A.java\tis-empty\told\t143a1fb65eddedd7\ta.size() == 0
                src/tab%09%2541.java\tno-log\t-\tc5d1b12ca3fb36ff\tlog(1)
                """, Files.readString(baseline));
        assertEquals("no findings; 2 in the baseline", check().run().summary());
    }

    @Test
    void aBaselineSurvivesMovingAndFormattingButNotCopying() throws IOException {
        check().updateBaseline();

        write("src/A.java", "\n\nboolean renamed() {\r\n  return a\r\n      .size()==0;\r\n}\n");
        assertEquals(List.of(), places(check().run()));

        write("src/A.java", COPY + OLD);
        assertEquals(List.of("src/A.java:2"), places(check().run()));

        Files.delete(root.resolve("src/A.java"));
        write("src/moved/A.java", OLD);
        write("src/namesake/A.java", "");
        write("src/B.java", OLD);
        assertEquals(List.of("src/B.java:2"), places(check().run()));
        assertEquals(0, check().run().obsolete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java   | log("LONG" + SAFE)               | log("LONG" + input)             | 1
            java   | log("rm -r /tmp")                | log("rm -r / tmp")              | 1
            java   | log(new T())                     | log(newT())                     | 1
            java   | log("LONG"+SAFE, new T())        | log(~ "LONG" + SAFE,~ new~ T()) | 0
            python | if a:~  if b:~    f()~    g()    | if a:~  if b:~    f()~  g()     | 1
            python | if a:~  if b:~    f()~  g()      | if a:~    if b:~        f()~~    g() | 0
            """)
    void aBaselineKnowsAFindingByAllOfItsCodeButNotItsLayout(String language, String before, String after, int fresh)
            throws IOException {
        Rules rules = Rules.parse("""
                {id: call, language: java, rule: {pattern: log($$$A)}}
                ---
                {id: branch, language: python, rule: {kind: if_statement, inside: {kind: module}}}
                """, "r.yml");
        Path file = root.resolve(language.equals("java") ? "B.java" : "b.py");
        String frame = language.equals("java") ? "class B { int b = %s; }" : "%s~";
        Check check = Search.rules(rules).under(file).check().baseline(baseline);
        Files.writeString(
                file,
                frame.formatted(before).replace("LONG", "long ".repeat(2000)).replace("~", "\n"));
        assertEquals(1, check.updateBaseline().accepted());

        Files.writeString(
                file,
                frame.formatted(after).replace("LONG", "long ".repeat(2000)).replace("~", "\r\n"));

        assertEquals(fresh, check.run().findings().size());
    }

    @Test
    void aLineOfAMovedFileExcusesOneFindingAmongAllFilesOfThatName() throws IOException {
        check().updateBaseline();
        Files.delete(root.resolve("src/A.java"));
        write("src/one/A.java", OLD);
        GitDirectory.init(root).commit();
        write("src/two/A.java", OLD);

        assertEquals(List.of("src/two/A.java:2"), places(check().run()));
        assertEquals(
                List.of("src/two/A.java:2"),
                places(changed(RULES).baseline(baseline).run()));
    }

    /** The sample was written by version 0.1.0, for these rules and sources. */
    @Test
    void opensAndMigratesABaselineOfFormatOne() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("/baselines/format-1.txt")) {
            Files.copy(sample, baseline);
        }
        String members = """
                void f() {
                log("a message that is long enough to be cut short by the first format of the baseline file, which kept eighty", 1);
                log(1);
                log(1);
                }
                """;
        write("src/A.java", members);
        write("lib/B%.java", "int b = log(\"café  %\"); boolean e() { return a\n  .size() == 0; }\n");
        Rules rules = Rules.parse("""
                {id: is-empty, language: java, rule: {pattern: $L.size() == 0}}
                ---
                {id: no-log, language: java, rule: {pattern: log($$$A)}}
                """, "r.yml");
        Check all = Search.rules(rules).under(root).check().baseline(baseline);
        assertEquals("no findings; 5 in the baseline", all.run().summary());
        assertEquals(1, all.run().searchReport().warnings().size());

        Search.rules(rules)
                .under(root.resolve("src"))
                .check()
                .baseline(baseline)
                .updateBaseline();

        assertTrue(Files.readString(baseline).startsWith("greph-baseline 2\nlib/B%25.java\tis-empty\te\t-\ta .size()"));
        assertEquals("no findings; 5 in the baseline", all.run().summary());
        assertEquals(List.of(), all.run().searchReport().warnings());
        write("src/A.java", members.replace("eighty", "80"));
        assertEquals(1, all.run().findings().size());
    }

    @Test
    void shufflingCodeChangesNeitherTheVerdictNorTheBaseline() throws IOException {
        var random = new Random(17);
        List<String> methods = new ArrayList<>(IntStream.range(0, 40)
                .mapToObj(i -> "void m" + i + "() { log(" + random.nextInt(4) + "); }\n")
                .toList());
        write("src/A.java", String.join("", methods));
        check().updateBaseline();
        String recorded = Files.readString(baseline);

        for (int round = 0; round < 10; round++) {
            Collections.shuffle(methods, random);
            List<String> withCopy = new ArrayList<>(methods);
            int at = random.nextInt(methods.size());
            withCopy.add(at, "void fresh() { log(" + random.nextInt(4) + "); }\n");
            write("src/A.java", String.join("", withCopy));
            assertEquals(
                    List.of(at + 2),
                    check().run().findings().stream().map(Finding::line).toList());

            write("src/A.java", String.join("", methods));
            check().updateBaseline();
            assertEquals(recorded, Files.readString(baseline));
        }
    }

    @Test
    void anUpdateKeepsWhatWasNotSearchedAndDropsWhatHasGone() throws IOException {
        write("lib/B.java", OLD);
        write("lib/C.java", OLD);
        check().updateBaseline();
        write("src/A.java", "");
        Files.delete(root.resolve("lib/C.java"));
        assertEquals(
                "no findings; 1 in the baseline; 1 baseline entry is obsolete",
                check().run().summary());

        Search.rules(RULES)
                .under(root.resolve("src"))
                .check()
                .baseline(baseline)
                .updateBaseline();

        assertEquals(
                "greph-baseline 2\nlib/B.java\tis-empty\told\t143a1fb65eddedd7\ta.size() == 0\n",
                Files.readString(baseline));
    }

    @Test
    void aCopyOnAChangedLineIsNewAlthoughItsOriginalIsNotShown() throws IOException {
        check().updateBaseline();
        GitDirectory.init(root).commit();
        write("src/A.java", OLD.replace("old()", "old(int overload)") + OLD);

        assertEquals(
                List.of("src/A.java:2"),
                places(search().changedSince("HEAD").check().baseline(baseline).run()));
    }

    @Test
    void fixesOnlyWhatItWouldReport() throws IOException {
        check().updateBaseline();
        write("src/A.java", COPY + OLD);

        check().fix().plan().apply();

        assertEquals(
                "class A {\n" + COPY.replace("size() == 0", "isEmpty()") + OLD + "}\n",
                Files.readString(root.resolve("src/A.java")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void readsABaselineAsEditorsSaveIt(String encoding) throws IOException {
        Files.writeString(
                baseline,
                "\uFEFFgreph-baseline 1\r\n\r\nsrc/A.java\tis-empty\told\ta.size() == 0",
                Charset.forName(encoding));

        assertEquals(1, check().run().accepted());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my notes                      | line 1: this is not a baseline
            greph-baseline 3              | line 1: a baseline of format 3 needs a newer Greph
            greph-baseline 1;a b c d      | line 2: expected a path
            greph-baseline 1;<<<<<<< HEAD | line 2: a merge has left a conflict
            """)
    void refusesAndKeepsAFileThatIsNoBaseline(String lines, String message) throws IOException {
        Files.writeString(baseline, lines.replace(';', '\n'));

        assertTrue(assertThrows(IOException.class, () -> check().run())
                .getMessage()
                .contains("baseline.txt: " + message));
        assertThrows(IOException.class, () -> check().updateBaseline());
        assertEquals(lines.replace(';', '\n'), Files.readString(baseline));
    }
}
