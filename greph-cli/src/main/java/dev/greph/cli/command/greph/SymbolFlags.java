package dev.greph.cli.command.greph;

import static dev.greph.cli.command.greph.GrephCommand.refuse;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.flag.Flag;
import dev.greph.internal.lang.java.symbols.SymbolName;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.lang.java.symbols.SymbolSearch.Relation;
import java.util.List;

/** The flags that search for Java's symbols and rename them, and {@code --verify}. */
final class SymbolFlags {
    private SymbolFlags() {}

    static List<Flag<GrephArgs>> flags() {
        return List.of(
                valued(
                        "uses",
                        "REF",
                        "Find the uses of a Java symbol: a.b.Type, a.b.Type#field or a.b.Type#method(String,int).",
                        (args, value) -> choose(args, value, Relation.USES)),
                valued(
                        "subtypes",
                        "REF",
                        "Find the classes that inherit from a Java type, anonymous ones included.",
                        (args, value) -> choose(args, value, Relation.SUBTYPES)),
                valued(
                        "rename",
                        "REF",
                        "Rename a Java symbol or package in the whole project; shows a diff unless --write is given.",
                        (args, value) -> {
                            choose(args, value, Relation.USES);
                            args.renames = true;
                        }),
                valued(
                        "to",
                        "NAME",
                        "The new name for --rename. A qualified one moves a class or a package.",
                        (args, value) -> args.newName = value),
                toggle(
                        "verify",
                        "Change no file if a rewrite of Java would add a compile error.",
                        args -> args.verifies = true));
    }

    private static void choose(GrephArgs args, String symbol, Relation relation) {
        refuse(args.symbol != null, "only one of --uses, --subtypes and --rename may be given");
        args.symbol = new SymbolSearch(SymbolName.parse(symbol), relation);
    }

    static void checkCombination(GrephArgs args) {
        refuse(args.renames != (args.newName != null), "--rename and --to need each other");
        refuse(
                args.verifies && (!args.rewrites() || args.interactive || args.checks),
                "--verify needs a rewrite, and no --interactive or --check");
        refuse(
                args.symbol != null
                        && (args.searchesCode()
                                || args.rewrite != null
                                || !args.patterns.isEmpty()
                                || !args.patternFiles.isEmpty()),
                "--uses, --subtypes and --rename take no pattern, rules or template");
        refuse(
                args.renames
                        && (args.interactive
                                || args.changedSince != null
                                || args.maxResults != Long.MAX_VALUE
                                || args.maxCount != Long.MAX_VALUE
                                || !(args.required.isEmpty()
                                        && args.forbidden.isEmpty()
                                        && args.inside.isEmpty()
                                        && args.outside.isEmpty())),
                "a rename is all or nothing, and takes no flag that narrows it");
    }
}
