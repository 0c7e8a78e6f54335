package dev.greph.internal.run.rewrite;

import dev.greph.internal.code.edit.CodeEdits;
import dev.greph.internal.code.edit.CodeReplacement;
import dev.greph.internal.code.edit.MatchReplacements;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.rewrite.Skip;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the fixes that ast-grep would make in silence although they change how code is grouped. */
public final class Regroupings {
    private Regroupings() {}

    /**
     * Returns those of one source's matches whose plain fix regroups code, as {@code a + b} does in the place of a factor.
     * Matches within other matches are passed over.
     */
    public static List<FoundMatch> among(List<FoundMatch> matches) {
        Map<Integer, FoundMatch> byStart = new HashMap<>();
        List<CodeReplacement> targets = new ArrayList<>();
        int done = 0;
        for (FoundMatch match : matches) {
            if (match.rule.hasFix() && match.span().start() >= done) {
                CodeReplacement target = MatchReplacements.plain(match);
                targets.add(target);
                byStart.put(target.start(), match);
                done = target.end();
            }
        }
        CodeEdits planned = CodeEdits.plan(targets, false);
        Stream<Skip> beyondRepair = planned.skips().stream().filter(skip -> skip.reason() == Skip.Reason.REGROUPS_CODE);
        return Stream.concat(planned.repaired().stream().map(CodeReplacement::start), beyondRepair.map(Skip::start))
                .sorted()
                .map(byStart::get)
                .toList();
    }
}
