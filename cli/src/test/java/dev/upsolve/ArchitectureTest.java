package dev.upsolve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("test-classes"))
          .importPackages("dev.upsolve");

  @ParameterizedTest
  @CsvSource({
    "technique, ''",
    "input, ''",
    "explanation, ''",
    "concurrent, ''",
    "generation, input",
    "problem, input explanation generation",
    "driver, problem input explanation generation",
    "problems, problem technique input explanation generation concurrent",
    "judge, ''",
    "judge.files, ''",
    "judge.work, ''",
    "judge.process, judge.files",
    "judge.shrink, judge.files judge.work",
    "judge.check, judge.files judge.process",
    "judge.language, judge.files judge.process judge.work",
    "judge.language.guest, ''",
    "judge.format, judge.shrink",
    "judge.statement, judge.check judge.files judge.process",
    "exam, judge driver problem input explanation generation",
    "export, driver problem input explanation generation technique judge.files",
    "render, judge problem input explanation generation"
  })
  void dependenciesPointOneWay(String layer, String allowed) {
    Stream<String> own =
        Stream.of((layer + " " + allowed).strip().split(" "))
            .map(name -> "dev.upsolve." + name + "..");
    Stream<String> outside = Stream.of("java..", "javax..", "com..", "org..");
    classes()
        .that()
        .resideInAPackage("dev.upsolve." + layer + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Stream.concat(own, outside).toArray(String[]::new))
        .check(PRODUCT);
  }

  @Test
  void onlyTheCatalogNamesAProblem() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.upsolve", "dev.upsolve.problems..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.upsolve.problems..")
        .check(PRODUCT);
    slices().matching("dev.upsolve.problems.(*)..").should().notDependOnEachOther().check(PRODUCT);
  }

  @Test
  void nothingKeepsStaticState() {
    fields().that().areStatic().should().beFinal().check(PRODUCT);
  }
}
