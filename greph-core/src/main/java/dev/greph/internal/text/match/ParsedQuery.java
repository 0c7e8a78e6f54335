package dev.greph.internal.text.match;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.text.regex.parse.Modes;
import dev.greph.internal.text.regex.parse.Parser;
import dev.greph.internal.text.regex.parse.PerlParser;
import dev.greph.internal.text.regex.parse.PosixParser;
import dev.greph.internal.text.regex.parse.RustParser;
import dev.greph.internal.text.regex.parse.SyntaxFault;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.ToolFamily;
import dev.greph.text.CaseMode;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All the patterns of a query as one tree, with the assertions for whole words or lines around it. */
record ParsedQuery(
        RegexNode root, SearchRules rules, int groupCount, Map<String, Integer> groupNames, List<String> warnings) {
    static ParsedQuery of(PatternSpec spec) {
        Modes modes = modes(spec, spec.pattern().caseMode() == CaseMode.INSENSITIVE);
        Parser parser = parser(spec, modes);
        RegexNode root = parseAll(spec, parser);
        if (spec.pattern().caseMode() == CaseMode.SMART && isLowerCase(spec, parser)) {
            parser = parser(spec, modes(spec, true));
            root = parseAll(spec, parser);
        }
        ToolFamily family = spec.pattern().unicode() ? wideFamily(spec) : ToolFamily.ASCII;
        if (spec.pattern().wholeLine()) {
            root = RegexNodes.concat(modes.start(), root, modes.end());
        } else if (spec.pattern().wholeWord()) {
            root = RegexNodes.concat(
                    new RegexNode.Assertion(Look.NO_WORD_BEFORE, family),
                    root,
                    new RegexNode.Assertion(Look.NO_WORD_AFTER, family));
        }
        return new ParsedQuery(
                root, parser.rules(), parser.groupCount, parser.groupNames, List.copyOf(parser.warnings));
    }

    /** In Perl's syntax, ripgrep counts every capital that no backslash precedes, even the L of a property. */
    private static boolean isLowerCase(PatternSpec spec, Parser parser) {
        if (spec.pattern().syntax() != Syntax.PERL) {
            return parser.sawLiteral && !parser.sawUpperCase;
        }
        return String.join("", spec.pattern().patterns())
                .replaceAll("(?s)\\\\.", "")
                .codePoints()
                .noneMatch(Character::isUpperCase);
    }

    private static ToolFamily wideFamily(PatternSpec spec) {
        return switch (spec.pattern().syntax()) {
            case RUST -> ToolFamily.RUST;
            case PERL -> ToolFamily.PERL;
            case BASIC, EXTENDED -> ToolFamily.GNU;
            case FIXED -> spec.conventions() == Conventions.GREP ? ToolFamily.GNU : ToolFamily.RUST;
        };
    }

    private static Modes modes(PatternSpec spec, boolean ignoreCase) {
        boolean grep = spec.conventions() == Conventions.GREP;
        var modes = new Modes();
        modes.ignoreCase = ignoreCase;
        modes.unicode = spec.pattern().unicode();
        modes.multiLine = !grep || spec.pattern().multiline();
        modes.dotAll = spec.pattern().dotAll();
        modes.crlf = spec.lineTerminator() == LineTerminator.CRLF;
        modes.asciiDigits = grep;
        modes.strictEnd = grep;
        return modes;
    }

    private static Parser parser(PatternSpec spec, Modes modes) {
        return switch (spec.pattern().syntax()) {
            case RUST -> new RustParser(modes);
            case PERL -> new PerlParser(modes, spec.pattern().multiline());
            case BASIC, EXTENDED -> new PosixParser(modes, spec.pattern().syntax() == Syntax.EXTENDED);
            case FIXED -> Parser.fixed(modes, wideFamily(spec));
        };
    }

    private static RegexNode parseAll(PatternSpec spec, Parser parser) {
        List<RegexNode> trees = new ArrayList<>(spec.pattern().patterns().size());
        boolean bytewise = !spec.pattern().unicode() && wideFamily(spec) != ToolFamily.RUST;
        for (String pattern : spec.pattern().patterns()) {
            String text = bytewise ? Parser.bytewise(OsStrings.encode(pattern)) : pattern;
            try {
                trees.add(parser.parse(text));
            } catch (SyntaxFault fault) {
                String reason = String.valueOf(fault.getMessage());
                throw fault.needsBacktracking
                        ? new MissingSetting(MissingSetting.Setting.BACKTRACKING, reason, text, fault.start, fault.end)
                        : new PatternException(reason, text, fault.start, fault.end);
            }
        }
        return RegexNodes.alternate(trees);
    }
}
