package dev.upsolve.judge.statement;

import dev.upsolve.judge.RefusalException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;

/** A page that a browser saved as a single file, with its images and styles. */
final class Mhtml {
  private Mhtml() {}

  /** Returns the first part that is HTML, or nothing if there is none. */
  static byte[] pageIn(byte[] archive) throws IOException {
    MimeTokenStream parts = new MimeTokenStream(MimeConfig.PERMISSIVE);
    parts.parse(new ByteArrayInputStream(archive));
    try {
      for (EntityState at = parts.getState();
          at != EntityState.T_END_OF_STREAM;
          at = parts.next()) {
        if (at == EntityState.T_BODY
            && parts.getBodyDescriptor().getMimeType().equals("text/html")) {
          return parts.getDecodedInputStream().readAllBytes();
        }
      }
      return new byte[0];
    } catch (MimeException damaged) {
      throw new RefusalException(
          RefusalException.Reason.BAD_FILE,
          "the MHTML page is damaged: " + damaged.getMessage(),
          damaged);
    }
  }
}
