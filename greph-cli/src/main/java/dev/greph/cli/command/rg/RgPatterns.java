package dev.greph.cli.command.rg;

import static dev.greph.cli.command.rg.PatternErrors.RULE;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.TextTerm;
import dev.greph.internal.text.match.Conventions;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.MissingSetting;
import dev.greph.internal.text.match.PatternSpec;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Gathers a run's patterns from its arguments and files, and compiles them. */
final class RgPatterns {

    private final RgArgs args;
    private final Set<String> patterns = new LinkedHashSet<>();

    /** The operands that are left once a pattern has been taken from them. */
    final List<String> paths;

    boolean consumedStandardInput;

    RgPatterns(RgArgs args, Invocation invocation) {
        this.args = args;
        boolean fromOperand = args.patterns.isEmpty();
        if (fromOperand && args.operands.isEmpty()) {
            throw new UsageException("ripgrep requires at least one pattern to execute a search");
        }
        if (fromOperand && !OsStrings.isUtf8(args.operands.get(0))) {
            throw new UsageException("pattern given is not valid UTF-8");
        }
        paths = args.operands.subList(fromOperand ? 1 : 0, args.operands.size());
        if (fromOperand) {
            patterns.add(args.operands.get(0));
        }
        for (RgArgs.PatternSource source : args.patterns) {
            if (source.isFile()) {
                addLines(source.text().equals("-") ? "<stdin>" : source.text(), read(source.text(), invocation));
            } else {
                patterns.add(source.text());
            }
        }
    }

    boolean isEmpty() {
        return patterns.isEmpty();
    }

    private byte[] read(String name, Invocation invocation) {
        try {
            if (!name.equals("-")) {
                return Files.readAllBytes(invocation.resolve(name));
            }
            if (consumedStandardInput) {
                throw new UsageException("error reading -f/--file from stdin: stdin has already been consumed");
            }
            consumedStandardInput = true;
            return invocation.in().stream().readAllBytes();
        } catch (IOException e) {
            throw new UsageException(
                    name + (Files.isDirectory(invocation.resolve(name)) ? ":" : ": ") + RgMessages.reason(e));
        }
    }

    private void addLines(String name, byte[] content) {
        String[] lines = OsStrings.decode(content).split("\n", -1);
        int last = lines.length - 1;
        for (int i = 0; i < last || (i == last && !lines[i].isEmpty()); i++) {
            String line = i < last && lines[i].endsWith("\r") ? lines[i].substring(0, lines[i].length() - 1) : lines[i];
            int stray = OsStrings.nextEscape(line, 0);
            if (stray >= 0) {
                throw new UsageException(name + ":" + (i + 1) + ": found invalid UTF-8 in pattern at byte offset "
                        + OsStrings.encode(line.substring(0, stray)).length + ": " + escaped(line)
                        + " (disable Unicode mode and use hex escape sequences to match arbitrary bytes in a pattern, "
                        + "e.g., '(?-u)\\xFF')");
            }
            patterns.add(line);
        }
    }

    private static String escaped(String line) {
        var text = new StringBuilder();
        line.codePoints().forEach(c -> {
            boolean plain = c > ' ' && c != 0x7F && !(c <= Character.MAX_VALUE && Character.isLowSurrogate((char) c));
            text.append(
                    plain
                            ? Character.toString(c)
                            : "\\x" + HexFormat.of().withUpperCase().toHexDigits((byte) c));
        });
        return text.toString();
    }

    /** The compiled patterns, and whether the Perl engine runs them. */
    record Compiled(TextTerm text, boolean perl) {}

    Compiled compile() {
        if (args.engine.equals("pcre2")) {
            try {
                return new Compiled(build(true), true);
            } catch (PatternException e) {
                throw new UsageException(PatternErrors.ofPerl(e));
            }
        }
        try {
            return new Compiled(build(false), false);
        } catch (PatternException e) {
            return fallBack(
                    PatternErrors.ofRegex(e) + (e instanceof MissingSetting missing ? adviceOn(missing.setting) : ""));
        }
    }

    private Compiled fallBack(String fault) {
        if (!args.engine.equals("auto")) {
            throw new UsageException(fault);
        }
        try {
            return new Compiled(build(true), true);
        } catch (PatternException e) {
            throw new UsageException("regex could not be compiled with either the default regex engine or with PCRE2."
                    + "\n\ndefault regex engine error:\n" + RULE + "\n" + fault + "\n" + RULE
                    + "\n\nPCRE2 regex engine error:\n" + PatternErrors.ofPerl(e));
        }
    }

    private String adviceOn(MissingSetting.Setting fault) {
        return switch (fault) {
            case BACKTRACKING ->
                args.engine.equals("auto")
                        ? ""
                        : "\n\nConsider enabling PCRE2 with the --pcre2 flag, which can handle backreferences\n"
                                + "and look-around.";
            case MULTILINE ->
                "\n\nConsider enabling multiline mode with the --multiline flag (or -U for short).\n"
                        + "When multiline mode is enabled, new line characters can be matched.";
            case BINARY ->
                "\n\nConsider enabling text mode with the --text flag (or -a for short). Otherwise,\n"
                        + "binary detection is enabled and matching a NUL byte is impossible.";
        };
    }

    private TextTerm build(boolean perl) {
        TextPattern query = TextPattern.anyOf(List.of())
                .withSyntax(perl ? Syntax.PERL : args.fixedStrings ? Syntax.FIXED : Syntax.RUST)
                .withCase(args.caseMode)
                .withWholeWord(args.boundary == RgArgs.WholeMatch.WORD)
                .withWholeLine(args.boundary == RgArgs.WholeMatch.LINE)
                .withUnicode(args.unicode)
                .withMultiline(args.multiline)
                .withDotAll(args.multiline && args.dotAll);
        if (args.regexSizeLimit != RgArgs.UNSET) {
            query = query.withSizeLimit(args.regexSizeLimit);
        }
        if (args.dfaSizeLimit != RgArgs.UNSET) {
            query = query.withCacheLimit(args.dfaSizeLimit);
        }
        if (args.fixedStrings && !perl) {
            query = query.withPatterns(List.copyOf(patterns));
        } else if (!patterns.isEmpty()) {
            // ripgrep concatenates its patterns into one regex before parsing,
            // which affects what it accepts and its messages.
            var joined = new StringJoiner(")|(?:", "(?:", ")");
            for (String pattern : patterns) {
                joined.add(args.fixedStrings ? pattern.replaceAll("[\\\\.+*?()|\\[\\]{}^$#-]", "\\\\$0") : pattern);
            }
            query = query.withPatterns(List.of(joined.toString()));
        }
        LineTerminator terminator =
                args.crlf ? LineTerminator.CRLF : args.nullData ? LineTerminator.NUL : LineTerminator.LF;
        boolean forbidsNul = !perl && args.binary != RgArgs.Binary.TEXT && !args.nullData;
        return new TextTerm(new PatternSpec(query, Conventions.RIPGREP, terminator, forbidsNul));
    }
}
