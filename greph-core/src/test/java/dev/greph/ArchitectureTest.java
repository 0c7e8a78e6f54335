package dev.greph;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
    private static final List<List<String>> ROWS = List.of(
            List.of("bytes"),
            List.of("io", "glob", "charset"),
            List.of("regex", "walk", "syntax"),
            List.of("match", "pattern"),
            List.of("search"),
            List.of("rule"),
            List.of("rewrite", "index"));

    private static String internal(String name) {
        return "dev.greph.internal." + name + "..";
    }

    @Test
    void aPackageUsesOnlyTheRowsAboveIt() {
        for (int row = 0; row < ROWS.size(); row++) {
            for (String name : ROWS.get(row)) {
                String[] others = ROWS.subList(row, ROWS.size()).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(ArchitectureTest::internal)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(internal(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(others)
                        .check(CLASSES);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"org.treesitter.., syntax", "org.eclipse.jgit.ignore.., glob", "com.fasterxml.., rule"})
    void eachLibraryHasOneUser(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(internal(user))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void theLibraryPrintsNothing() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
