/**
 * Everything that is particular to one language. A language with code of its own has a package here, and the others are
 * rows of {@code LanguageTable}. These packages depend on the generic ones under {@code code}, never the other way round.
 *
 * <p>To add a language, add its constant to {@code Language}, its grammar to the build, and its facts to the table.
 *
 * <p>The kinds that most grammars name alike get their roles once, in {@code LanguageTable.describeConventions}.
 *
 * <p>To add a kind of fact, add a constant to {@code Role} (a set of node kinds), {@code Trait} (yes or no) or {@code
 * TextFact} (words or snippets), and set it in each language's {@code describe}. For a fact that takes code, declare an
 * interface in the package that needs it, as {@code OutlineProvider} is, and let the language's definition implement it.
 */
@NullMarked
package dev.greph.internal.lang;

import org.jspecify.annotations.NullMarked;
