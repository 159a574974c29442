package dev.upsolve.judge.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.NamedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One problem, in each form that people bring it in, and what each judge's header says. */
class ProblemPageTest {
  private static final String DRAWN =
      """
      <html><body><h2>Input</h2><p>The first line has %s (%s).</p><p>The second line has %s (%s).</p>
      <h2>Sample Input 1</h2><pre>2
      5 6</pre><h2>Sample Output 1</h2><pre>11</pre></body></html>\
      """;
  private static final List<String> TEX =
      List.of("n", "1 \\le n \\le 2 \\cdot 10^5", "a_1, \\ldots, a_n", "1 \\le a_i \\le 10^9");
  private static final List<String> MATHML =
      List.of(
          "<mi>n</mi>",
          "<mn>1</mn><mo>≤</mo><mi>n</mi><mo>≤</mo><mn>2</mn><mo>⋅</mo><msup><mn>10</mn><mn>5</mn></msup>",
          "<msub><mi>a</mi><mn>1</mn></msub><mo>,</mo><mo>…</mo><mo>,</mo><msub><mi>a</mi><mi>n</mi></msub>",
          "<mn>1</mn><mo>≤</mo><msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo><msup><mn>10</mn><mn>9</mn></msup>");
  private static final String FENCED =
      "\n\n## Sample Input 1\n```\n2\n5 6\n```\n## Sample Output 1\n```\n11\n```\n";
  private static final String COPIED =
      "\nExample\nInputCopy\n2\n5 6\nOutputCopy\n11\nCodeforces (c) Copyright 2010\n";

  @TempDir Path folder;

  private ProblemPage read(String text) throws IOException {
    return ProblemPage.read(Files.writeString(folder.resolve("page"), text));
  }

  private static String drawn(List<String> formulas, String frame) {
    return DRAWN.formatted(
        IntStream.range(0, formulas.size())
            .mapToObj(i -> frame.formatted(formulas.get(i), i))
            .toArray());
  }

  static Stream<Arguments> forms() {
    return Stream.of(
        Arguments.of("TeX", drawn(TEX, "$%s$")),
        Arguments.of(
            "DMOJ",
            drawn(TEX, "~%s~")
                .replace("Input<", "Input Specification<")
                .replace("Sample Output", "Output for Sample Input")),
        Arguments.of(
            "MathJax 2",
            drawn(
                TEX,
                "<span class=MathJax id=m%2$d-Frame>9</span><script type=math/tex"
                    + " id=m%2$d>%1$s</script>")),
        Arguments.of(
            "MathJax 3",
            drawn(
                MATHML,
                "<mjx-container><mjx-math></mjx-math><mjx-assistive-mml><math>%s</math></mjx-assistive-mml></mjx-container>")),
        Arguments.of(
            "Baekjoon",
            drawn(
                TEX,
                "<mjx-container class=MathJax><mjx-math></mjx-math><span"
                    + " class=mjx-copytext>$%s$</span></mjx-container>")),
        Arguments.of(
            "KaTeX",
            drawn(
                TEX,
                "<span class=katex><math><annotation"
                    + " encoding=application/x-tex>%s</annotation></math><span>9</span></span>")),
        Arguments.of(
            "MHTML",
            "From: <Saved by Blink>\r\n"
                + "Content-Type: multipart/related; boundary=b\r\n\r\n"
                + "--b\r\n"
                + "Content-Type: text/html\r\n"
                + "Content-Transfer-Encoding: base64\r\n\r\n"
                + Base64.getMimeEncoder()
                    .encodeToString(drawn(MATHML, "<math>%s</math>").getBytes(UTF_8))
                + "\r\n--b--\r\n"),
        Arguments.of(
            "Kattis",
            drawn(TEX, "$%s$")
                .replaceFirst(
                    "(?s)<h2>Sample.*</pre>",
                    "<table><tr><th>Sample Input 1</th><th>Sample Output"
                        + " 1</th></tr><tr><td><pre>2\n"
                        + "5 6</pre></td><td><pre>11</pre></td></tr></table>")));
  }

  static Stream<Arguments> moreForms() {
    return Stream.of(
        Arguments.of(
            "emphasis",
            "## Input\n"
                + "The first line has *n* (1 &le; *n* &le; 2 × 10<sup>5</sup>).\n"
                + "The second line has *a*<sub>1</sub>, …, *a*<sub>*n*</sub> (1 &le;"
                + " *a*<sub>*i*</sub> &le; 10⁹)."
                + FENCED),
        Arguments.of(
            "escapes",
            "## Input\n"
                + "The first line has n (１ ≦ n ≦ 2 \\* 10^5).\n"
                + "The second line has a\\_1, ..., a\\_n (1 \\le a\\_i \\le 10^9)."
                + FENCED),
        Arguments.of(
            "pasted, flat",
            "Input\n"
                + "The first line has n (1 ≤ n ≤ 2·105).\n"
                + "The second line has a1, a2, ..., an (1 ≤ ai ≤ 109)."
                + COPIED),
        Arguments.of(
            "pasted, broken",
            "Input\n"
                + "The first line has n\n"
                + " (1≤n≤2⋅105\n"
                + ").\n\n"
                + "The second line has a1,a2,…,an\n"
                + " (1≤ai≤109\n"
                + ")."
                + COPIED),
        Arguments.of(
            "pasted, doubled",
            "Input\n"
                + "The first line has nn (1≤n≤2⋅1051≤n≤2⋅105).\n"
                + "The second line has a1,…,ana1,…,an (1≤ai≤1091≤ai≤109)."
                + COPIED),
        Arguments.of(
            "pasted, by symbols",
            "Input/The first line has /n/ (/1/≤/n/≤/2/⋅/10/5/).//The second line has /a/1/,/…/,/a/n/ (/1/≤/a/i/≤/10/9/)./"
                    .replace('/', '\n')
                + COPIED),
        Arguments.of(
            "pasted from Baekjoon",
            "Input\nThe first line has \n$%s$ (\n$%s$).\nThe second line has \n$%s$ (\n$%s$)."
                    .formatted(TEX.toArray())
                + COPIED),
        Arguments.of(
            "pasted from KaTeX",
            ("Input/The first line has /n/n (/1/≤/n/≤/2/⋅/10/5/1≤n≤2⋅10 /5/ )./The second line has"
                    + " /a/1/,/…/,/a/n/a /1/~/ ,…,a /n/~/  (/1/≤/a/i/≤/10/9/1≤a /i/~/ ≤10 /9/"
                    + " )./Sample Input 1 Copy/Copy/2/5 6/Sample Output 1 Copy/Copy/11/5/+/6/5+6 is"
                    + " the whole sum./Rule/Glossary")
                .replace('/', '\n')
                .replace('~', '\u200B')),
        Arguments.of(
            "USACO",
            "INPUT FORMAT (input arrives from the terminal / stdin):\n"
                + "The first line has n (1≤n≤2⋅105).\n"
                + "The second line has a1,…,an (1≤ai≤109).\n"
                + "SAMPLE INPUT:\n"
                + "2\n"
                + "5 6\n"
                + "SAMPLE OUTPUT:\n"
                + "11\n"
                + "Problem credits: the setters\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"forms", "moreForms"})
  void everyFormGivesTheCleanText(String form, String text) throws IOException {
    ProblemPage page = read(text);

    assertThat(page.input().stream().map(sentence -> sentence.text().replace(" ", "")))
        .as(form)
        .containsExactly("The1thlinehasn(1≤n≤2*10^5).", "The2thlinehasa[1..n](1≤a[i]≤10^9).");
    assertThat(page.samples())
        .containsExactly(new ProblemPage.Sample("2\n5 6\n", Optional.of("11\n")));
    assertThat(page.doubts()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time limit per test1.5 seconds/memory limit per test64 megabytes | 1500 | 64",
        "Time limit: 1.00 s/Memory limit: 512 MB | 1000 | 512",
        "Time limit: 0.6s/Memory limit: 128M | 600 | 128",
        "Time Limit : 3 sec, Memory Limit : 131072 KB | 3000 | 128",
        "CPU Time limit 4 seconds/Memory limit 1 GB | 4000 | 1024"
      })
  void eachJudgesLimitsAreRead(String header, int millis, int megabytes) {
    Header read = new Header(header.replace('/', '\n'));
    assertThat(
            new Limits(
                read.time().orElse(Limits.GENEROUS.time()),
                read.memoryMb().orElse(Limits.GENEROUS.memoryMb())))
        .isEqualTo(new Limits(Duration.ofMillis(millis), megabytes));
  }

  @Test
  void aHeaderGivesFilesAndEachLanguagesTime() {
    Header header =
        new Header(
            "INPUT FORMAT (file hay.in):\n"
                + "OUTPUT FORMAT (file hay.out):\n"
                + "Java 8: 2.5 초\n"
                + "Python 3: 7 초");

    assertThat(header.files())
        .isEqualTo(new NamedFiles(Set.of("hay.in"), Set.of("hay.out"), false));
    assertThat(Stream.of("java", "python", "go").map(header::timeOf))
        .containsExactly(
            Optional.of(Duration.ofMillis(2500)),
            Optional.of(Duration.ofSeconds(7)),
            Optional.empty());
  }

  @Test
  void aSpecialJudgeAllowsSeveralAnswersUnlessItIsForRealNumbers() throws IOException {
    String page = "자리 찾기 %s\n입력\nN이 주어진다.\n출력\n%s\n예제 입력 1\n3\n예제 출력 1\n1\n출처\n스페셜 저지 제작";

    assertThat(read(page.formatted("스페셜 저지", "자리를 출력한다.")).severalAnswers())
        .contains("\"스페셜 저지\".");
    assertThat(read(page.formatted("스페셜 저지", "오차는 10-6까지 허용한다.")).severalAnswers()).isEmpty();
    assertThat(read(page.formatted("", "자리를 출력한다.")).severalAnswers()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' ' | is empty",
        "<html><p>Soup needs salt.</p></html> | is it a problem's page?",
        "Input/One integer./Sample Input 1\tSample Output 1/4/8 | put a blank line between them"
      })
  void whatIsNoUsablePageIsRefused(String text, String reason) {
    assertThatThrownBy(() -> read(text.replaceAll("(?<!<)/", "\n")))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aPageThatIsTooLargeIsRefused() {
    assertThatThrownBy(() -> read("word ".repeat(2_000_000))).hasMessageContaining("over 8 MB");
  }
}
