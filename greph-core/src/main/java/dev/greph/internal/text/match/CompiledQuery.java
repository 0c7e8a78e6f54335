package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import dev.greph.text.TextPattern;
import java.util.List;
import java.util.Map;

/** A compiled text query, from which each thread creates its own matcher. */
public final class CompiledQuery {
    public final LineTerminator lineTerminator;
    public final Conventions conventions;
    public final boolean spansLines;
    public final List<String> warnings;

    final int groupCount;
    final Map<String, Integer> groupNames;
    final boolean prefersLongest;
    /** Whether an empty match may lie between the bytes of a character, as in Rust's regex on bytes. */
    final boolean splitsCharacters;

    final boolean unicode;
    final long cacheLimit;
    final Automata automata;
    final Backtracking backtracking;

    /** Whether the automata only find candidate lines, each of which must then be searched on its own. */
    final boolean confirmsLines;

    /** Whether a line feed without a CR before it can be matched, as under {@code rg -P --crlf}. */
    final boolean seesBareLineFeed;

    /** The patterns that decide whether an empty match is a whole word. Mostly there are none; see {@link EmptyWords}. */
    final List<CompiledQuery> barePatterns;

    /** Compiles the patterns, or throws a {@link PatternException}. */
    public CompiledQuery(TextPattern pattern) {
        this(PatternSpec.of(pattern));
    }

    public CompiledQuery(PatternSpec spec) {
        ParsedQuery parsed = ParsedQuery.of(spec);
        lineTerminator = spec.lineTerminator();
        conventions = spec.conventions();
        warnings = parsed.warnings();
        groupCount = parsed.groupCount();
        groupNames = parsed.groupNames();
        unicode = parsed.rules().utf8();
        cacheLimit = spec.pattern().cacheLimit();
        boolean perl = spec.pattern().syntax() == Syntax.PERL;
        boolean rust = spec.pattern().syntax() == Syntax.RUST
                || (spec.pattern().syntax() == Syntax.FIXED && conventions != Conventions.GREP);
        prefersLongest = !perl && !rust;
        splitsCharacters = rust;

        RegexNode root = parsed.root();
        var traits = new RegexTraits(root);
        if (traits.estimatedBytes(rust) > spec.pattern().sizeLimit()) {
            throw new PatternException(
                    "compiled regex exceeds size limit of " + spec.pattern().sizeLimit());
        }
        if (spec.forbidsNul()) {
            LineFitting.refuseNul(root);
        }
        spansLines =
                spec.pattern().multiline() && (perl || traits.seesLineEnds() || lineTerminator == LineTerminator.NUL);
        backtracking = new Backtracking(
                parsed,
                traits,
                perl,
                conventions == Conventions.GREP,
                spec.pattern().multiline());
        boolean crlf = lineTerminator == LineTerminator.CRLF;
        seesBareLineFeed =
                crlf && perl && conventions == Conventions.RIPGREP && !spansLines && traits.matchesLineFeed();
        barePatterns = EmptyWords.barePatterns(spec, parsed, traits);
        confirmsLines = !barePatterns.isEmpty()
                || backtracking.always
                || backtracking.doubtsLines
                || (crlf && (!rust || spec.pattern().multiline()));
        if (backtracking.always) {
            root = backtracking.forAutomata(traits);
            traits = new RegexTraits(root);
        }
        if (!spansLines && !seesBareLineFeed) {
            String unmatchable = lineTerminator == LineTerminator.NUL ? "\0" : crlf && !confirmsLines ? "\r\n" : "\n";
            root = RegexNodes.rewrite(root, new LineFitting(lineTerminator, unmatchable, rust));
        }
        automata = new Automata(root, traits, lineTerminator == LineTerminator.NUL && !spansLines);
    }

    public TextMatcher matcher() {
        return new QueryMatcher(this);
    }
}
