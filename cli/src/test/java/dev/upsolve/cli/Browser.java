package dev.upsolve.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, with an explanation open in it. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;
  private final Path folder;

  Browser(Path folder) {
    this.folder = folder;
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
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.require("chromedriver").toFile())
                .build(),
            options);
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void allowScripts(boolean allowed) {
    driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
  }

  void emulate(String media, String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of(
            "media",
            media,
            "features",
            List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
  }

  void open(String problem, String input, Object... options) {
    Path page = folder.resolve(UUID.randomUUID() + ".html");
    Result.given(
        input,
        Stream.concat(Stream.of("explain", problem, "--html", page), Stream.of(options)).toArray());
    driver.get(page.toUri().toString());
  }

  /** Returns the texts of what matches and can be seen. */
  List<String> shown(String selector) {
    return texts(
        "return [...document.querySelectorAll(arguments[0])].filter(e =>"
            + " e.getClientRects().length).map(e => e.textContent)",
        selector);
  }

  /** Runs a script that returns an array. */
  List<String> texts(String script, Object... arguments) {
    return ((List<?>) driver.executeScript(script, arguments))
        .stream().map(String::valueOf).toList();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void press(Keys... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
