package dev.upsolve.judge.statement;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** The passages of a file, in whichever form a page was saved. */
record PageText(List<Passage> passages, Form form) {
  /** How much of the page's own markup has survived. */
  enum Form {
    HTML,
    MARKUP,
    PASTED
  }

  private static final Pattern MHTML =
      Pattern.compile("(?i)(From|MIME-Version|Subject|Content-Type): ");
  private static final Pattern HTML =
      Pattern.compile("(?i)\\s*<(!doctype|html|!--|head|body|div|section|span|meta|h[1-4]|p>)");
  private static final Pattern MARKDOWN =
      Pattern.compile(
          "(?m)^ *```|^#+"
              + " +\\p{L}{2}|^\\*\\*\\p{L}{2}.*\\*\\*:?$|(?<![\\w*])\\*\\p{L}\\*(?![\\w*])|\\w\\\\_\\w|</(p|li|pre|h\\d|su[bp])>");
  private static final Pattern LATEX_BLOCK =
      Pattern.compile(
          "(?s)\\\\begin\\{(?:verbatim|lstlisting)}\\n?(.*?)\\\\end\\{(?:verbatim|lstlisting)}");
  private static final Pattern LATEX_EXAMPLE =
      Pattern.compile("(?s)\\\\exmp\\{\\n?(.*?)}\\s*%?\\s*\\{\\n?(.*?)}");

  static PageText of(byte[] bytes) throws IOException {
    String whole = new String(bytes, ISO_8859_1).replaceFirst("^\u00EF\u00BB\u00BF", "");
    byte[] page =
        MHTML.matcher(whole).lookingAt() ? Mhtml.pageIn(whole.getBytes(ISO_8859_1)) : bytes;
    // macOS may store Korean as separate letters, which no phrase would match.
    String text =
        Normalizer.normalize(UTF_8.newDecoder().decode(ByteBuffer.wrap(page)), Normalizer.Form.NFC)
            .replace("\r\n", "\n")
            .replace("\uFEFF", "");
    if (HTML.matcher(text).lookingAt() && (text.contains("</body>") || !text.contains("\n```"))) {
      return new PageText(HtmlText.passages(text), Form.HTML);
    }
    String fenced =
        LATEX_BLOCK
            .matcher(
                LATEX_EXAMPLE
                    .matcher(text)
                    .replaceAll("\n```input1\n$1\n```\n```output1\n$2\n```\n"))
            .replaceAll("\n```\n$1\n```\n");
    return MARKDOWN.matcher(fenced).find()
        ? new PageText(HtmlText.passages(Markdown.toHtml(fenced)), Form.MARKUP)
        : new PageText(text.lines().map(Passage::prose).toList(), Form.PASTED);
  }
}
