package dev.greph.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");
    private static final List<String> COMMANDS = Stream.of("greph", "index", "grep", "rg", "sg")
            .map(name -> "dev.greph.cli.command." + name + "..")
            .toList();

    @Test
    void onlyTheEntryPointsKnowTheCommands() {
        for (String command : COMMANDS) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(command, "dev.greph.cli", "dev.greph.cli.startup")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(command)
                    .check(CLASSES);
        }
    }

    @Test
    void onlyTheEntryPointsKnowTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.greph.cli", "dev.greph.cli.startup")
                .should()
                .accessField(System.class, "in")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
