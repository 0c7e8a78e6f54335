package dev.greph.cli.flag;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameRulesTest {
    private final NameRules rules = new NameRules();

    @ParameterizedTest
    @CsvSource({
        "*.c,a.c,true",
        "*.c,.c,true",
        "*.c,a.cc,false",
        "a?c,abc,true",
        "a?c,ac,false",
        "b.c,a/b.c,true",
        "b.c,ab.c,false",
        "a*c,a/b/c,true",
        "[a-c]x,bx,true",
        "[!a-c]x,bx,false",
        "[^a-c]x,dx,true",
        "[]a],],true",
        "[a-],-,true",
        "[[:digit:]]*,1a,true",
        "[[:xdigit:]],g,false",
        "[a,[a,true",
        "\\*,*,true",
        "\\*,a,false",
        "[c-a],b,false",
        "*ab*ab,abab,true",
        "(a|b),a,false"
    })
    void matchesWildcards(String wildcard, String name, boolean matches) {
        rules.add(wildcard, true);

        assertEquals(matches, rules.admit(name));
    }

    @Test
    void theLastRuleToMatchDecides() {
        rules.add("*.c", true);
        rules.add("old*", false);
        rules.add("old2.c", true);

        assertTrue(rules.admit("new.c"));
        assertFalse(rules.admit("old.c"));
        assertTrue(rules.admit("old2.c"));
    }

    @Test
    void aNameThatNoRuleMatchesIsInUnlessTheFirstRuleIncludes() {
        var excludingFirst = new NameRules();
        excludingFirst.add("*.o", false);
        excludingFirst.add("*.c", true);
        rules.add("*.c", true);

        assertTrue(excludingFirst.admit("a.h"));
        assertFalse(rules.admit("a.h"));
        assertFalse(rules.exclude("a.h"));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void manyStarsDoNotBacktrack() {
        rules.add("*a".repeat(40) + "b", true);

        assertFalse(rules.admit("a".repeat(200)));
    }
}
