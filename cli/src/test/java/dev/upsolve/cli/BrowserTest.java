package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Opens the pages in headless Chromium. */
class BrowserTest {
  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Tools.require("chromium", "chromium-browser", "google-chrome").toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    File driver = Tools.require("chromedriver").toFile();
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void pretendToBeAPhone() {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
  }

  private static void open(String problem, String input) {
    Path page = folder.resolve(UUID.randomUUID() + ".html");
    Result.given(input, "explain", problem, "--html", page);
    browser.get(page.toUri().toString());
  }

  private static List<String> shown(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .filter(WebElement::isDisplayed)
        .map(WebElement::getText)
        .toList();
  }

  @Test
  void buttonsAndKeysStepThroughTheMoves() {
    open("stone-groups", "10 15 35");
    assertThat(shown(".sequence text"))
        .containsExactly("pile 1", "10", "pile 2", "15", "pile 3", "35");
    browser.findElement(By.className("next")).click();
    assertThat(shown(".sequence text"))
        .containsExactly("pile 1", "10", "pile 2", "30", "pile 3", "20");
    new Actions(browser).sendKeys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT).perform();
    assertThat(shown(".sequence text"))
        .containsExactly("pile 1", "20", "pile 2", "20", "pile 3", "20");
    assertThat(shown(".position")).containsExactly("3 of 3");
    new Actions(browser).sendKeys(Keys.ARROW_LEFT).perform();
    browser.findElement(By.className("previous")).sendKeys(Keys.ENTER);
    assertThat(shown(".sequence figcaption")).containsExactly("The start.");
  }

  @Test
  void theLastFlipShowsAGatheredRing() {
    open("flip-and-shift", "1\n11 1 0 0 1 0 1 0 0 1 0 0");
    WebElement next = browser.findElement(By.className("next"));
    while (!"true".equals(next.getDomAttribute("aria-disabled"))) {
      next.click();
    }
    String ring = String.join("", shown(".sequence text.dark, .sequence text.plain"));
    assertThat(ring).hasSize(11);
    assertThat(ring + ring).contains("11110000000");
  }

  @Test
  void withoutScriptsEveryFrameIsShown() {
    browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
    open("stone-groups", "10 15 35");
    assertThat(shown(".sequence figcaption")).hasSize(3);
    assertThat(shown("button")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"light", "dark"})
  void everyPageFitsAPhoneAndFetchesNothing(String scheme) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    for (Problem<?, ?> problem : Catalog.problems()) {
      Statement.Sample sample = problem.statement().samples().get(0);
      open(problem.name(), sample.input());
      assertThat(shown(".answer strong")).isEqualTo(sample.answer().lines().toList());
      assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo(true);
      assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
          .isEqualTo(0L);
      String paper = browser.findElement(By.tagName("body")).getCssValue("background-color");
      assertThat(paper.contains("255, 255, 255")).isEqualTo(scheme.equals("light"));
    }
  }
}
