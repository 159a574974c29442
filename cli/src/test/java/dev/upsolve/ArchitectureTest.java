package dev.upsolve;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toMap;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Map;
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
    "export, driver problem input explanation generation technique judge.files",
    "render, judge problem input explanation generation"
  })
  void dependenciesPointOneWay(String layer, String allowed) {
    Stream<String> own =
        Stream.of((layer + " " + allowed).strip().split(" "))
            .map(name -> "dev.upsolve." + name + "..");
    Stream<String> outside = Stream.of("java..", "javax..", "com..", "org..", "dk..");
    classes()
        .that()
        .resideInAPackage("dev.upsolve." + layer + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(Stream.concat(own, outside).toArray(String[]::new))
        .check(PRODUCT);
  }

  /** Each package of the judge, and all that it may use of the judge's other packages. */
  private static final Map<String, String> JUDGE =
      """
      files:
      format.value:
      language.crash:
      language.guest:
      work:
      .: files
      check: files work
      format.choice: format.value
      language.jvm: language.guest
      process.system: files
      shrink: files work
      format.tree: format.value . work
      language.tool: files .
      process: files work . process.system
      format.syntax: format.value . format.tree
      language: files language.crash language.guest work . language.jvm language.tool process
      statement: files . check process
      format.rules.base: format.value format.choice format.tree format.syntax
      format.plan: format.value format.tree format.rules.base
      format.rules.graph: format.value format.choice format.tree format.rules.base
      format.rules.grid: format.value format.tree format.rules.base
      format.rules.polygon: format.value format.choice format.tree format.rules.base
      format.generate: files work format.value format.choice format.tree format.rules.base format.plan
      format.read: format.value format.tree format.rules.base format.plan
      format.rules: format.value format.choice format.tree format.syntax format.rules.base format.rules.graph format.rules.grid format.rules.polygon
      format.edit: format.value shrink format.tree format.rules.base format.plan format.generate format.read
      format: work format.value format.choice shrink format.tree format.syntax format.plan format.generate format.read format.rules format.edit
      infer.layout: format..
      infer.align: format.. statement infer.layout
      infer.draft: format.. infer.layout
      infer.claims: format.. statement infer.layout infer.align
      infer.rules: files format.. work check statement infer.layout infer.align infer.draft infer.claims
      infer: files work . check format.. statement infer.layout infer.align infer.draft infer.rules
      problem: files work . check shrink language.. process.. statement format infer
      grade: files language.. work check shrink process problem
      problem.load.files: files . problem
      problem.editor: files . process statement problem
      search.inputs: files format.. work . shrink process infer problem
      diagnose: files format.. language.. work . check process problem grade
      problem.load.parts: files work . check process language statement problem problem.load.files
      problem.load.banks: files work . check process language problem problem.load.files problem.load.parts
      problem.load.packages: files work . check process language problem problem.load.files problem.load.parts
      search.trial: files format.. language.. work . check process.. shrink statement infer.. problem grade search.inputs
      problem.load: files work . check problem.load.files process language statement format problem problem.editor problem.load.parts problem.load.banks problem.load.packages
      search: files language.. work . check format.. process.. shrink infer.. problem grade search.inputs diagnose search.trial
      search.grading: files work . process language infer.layout problem grade search.trial search
      """
          .lines()
          .map(line -> line.split(":", -1))
          .collect(toMap(parts -> inJudge(parts[0]), parts -> parts[1]));

  private static String inJudge(String name) {
    return name.equals(".") ? "dev.upsolve.judge" : "dev.upsolve.judge." + name;
  }

  @Test
  void everyPackageOfTheJudgeKeepsToItsArrows() {
    classes()
        .that()
        .resideInAPackage("dev.upsolve.judge..")
        .should()
        .resideInAnyPackage(JUDGE.keySet().toArray(String[]::new))
        .check(PRODUCT);
    JUDGE.forEach(
        (name, allowed) -> {
          Stream<String> own =
              Stream.of(allowed.split(" "))
                  .filter(word -> !word.isEmpty())
                  .map(ArchitectureTest::inJudge);
          classes()
              .that()
              .resideInAPackage(name)
              .should()
              .onlyDependOnClassesThat()
              .resideInAnyPackage(
                  Stream.concat(own, Stream.of(name, "java..", "javax..", "com..", "org..", "dk.."))
                      .toArray(String[]::new))
              .check(PRODUCT);
        });
    slices().matching("dev.upsolve.judge.(**)").should().beFreeOfCycles().check(PRODUCT);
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
