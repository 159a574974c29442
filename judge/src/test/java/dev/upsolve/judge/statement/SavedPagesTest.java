package dev.upsolve.judge.statement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page as people save or paste it gives the clean page's result, or a refusal. */
class SavedPagesTest {
  private static final String COPIED = "\nExample\nInputCopy\n2\nOutputCopy\n11\n";

  @TempDir Path folder;

  private ProblemPage read(String text) throws IOException {
    return ProblemPage.read(Files.writeString(folder.resolve("page"), text));
  }

  private static final String KOREAN =
      "입력\n첫째 줄에 N(1 ≤ N ≤ 10)이 주어진다.\n출력\nN을 출력한다.\n예제 입력 1\n3\n예제 출력 1\n3\n";

  @Test
  void decomposedKoreanIsTheSamePage() throws IOException {
    assertThat(read(Normalizer.normalize(KOREAN, Normalizer.Form.NFD))).isEqualTo(read(KOREAN));
  }

  @Test
  void anArchiveMayStartWithAByteOrderMark() throws IOException {
    String archive =
        "MIME-Version: 1.0\n"
            + "Content-Type: text/html\n\n"
            + "<html><body><h2>Input</h2><p>One n.</p></body>";
    assertThat(read("\uFEFF" + archive)).isEqualTo(read(archive));
  }

  @Test
  void aPageInAnotherEncodingIsRefusedThoughItsHeadingsCanBeRead() throws IOException {
    Path file =
        Files.write(
            folder.resolve("old"),
            ("Input\nOne n (1 ≤ n ≤ 9)." + COPIED).getBytes(Charset.forName("EUC-KR")));
    assertThatThrownBy(() -> ProblemPage.read(file)).hasMessageContaining("is not text in UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "1//2//-3, 1//2//-3",
    "Case 1:/4//Case 2:/5//Submit, Case 1:/4//Case 2:/5",
    "#./.#//##/..//Note that, #./.#//##/..",
    "Yes//Submit, Yes",
    "5//We add 2 and 3 to get it., 5"
  })
  void aPastedAnswerGoesOnPastABlankLineWhileItLooksTheSame(String pasted, String answer)
      throws IOException {
    ProblemPage page =
        read(("Input/One n./Sample Input/2/Sample Output/" + pasted).replace('/', '\n'));
    assertThat(page.samples())
        .containsExactly(
            new ProblemPage.Sample("2\n", Optional.of(answer.replace('/', '\n') + "\n")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Print their sum, or -1 if any of them is negative.|false",
        "Print YES if any one of them wins.|false",
        "You may print any of them.|true",
        "If there are ties, any of them will be accepted.|true",
        "Any one of them will do.|true"
      })
  void anyOfThemAllowsSeveralAnswersOnlyWhereItMeansThose(String sentence, boolean allows)
      throws IOException {
    assertThat(read("Input\nOne n.\nOutput\n" + sentence + COPIED).severalAnswers().isPresent())
        .isEqualTo(allows);
  }
}
