package dev.greph.internal.match;

import dev.greph.text.CaseMode;
import dev.greph.text.Conventions;
import dev.greph.text.LineTerminator;
import dev.greph.text.Syntax;
import java.util.ArrayList;
import java.util.List;

/** What a query's builder has been told. */
public final class QuerySpec {
    public final List<String> patterns = new ArrayList<>();
    public Syntax syntax = Syntax.RUST;
    public Conventions conventions = Conventions.RIPGREP;
    public CaseMode caseMode = CaseMode.SENSITIVE;
    public LineTerminator lineTerminator = LineTerminator.LF;
    public boolean wholeWord;
    public boolean wholeLine;
    public boolean unicode = true;
    public boolean multiline;
    public boolean dotAll;
    public boolean forbidsNul;
    public long sizeLimit = 100 << 20;
    public long cacheLimit = 16 << 20;
}
