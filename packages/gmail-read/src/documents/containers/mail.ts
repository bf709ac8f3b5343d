import {
  decodeHeader,
  headerValues,
  inlineBytes,
  listAttachments,
  typeParameter,
} from "@triptych-mcp/core/mail";
import { readBody } from "@triptych-mcp/core/mail/body";
import { splitMail } from "@triptych-mcp/core/mail/raw";
import type { DocumentText, InnerFile } from "../content.ts";
import { labelledLines } from "../labelled-lines.ts";

const HEADERS = ["From", "Reply-To", "To", "Cc", "Date", "Subject"];

export async function readMail(bytes: Uint8Array): Promise<DocumentText> {
  const root = splitMail(bytes);
  const files = listAttachments(root).map(
    ({ filename, mimeType, size, part }): InnerFile => ({
      filename,
      mimeType,
      declaredCharset: typeParameter(part, "charset"),
      size,
      load: () => inlineBytes(part),
    }),
  );
  const head = labelledLines(
    HEADERS.map((name) => [name, headerValues(root.headers, name).map(decodeHeader).join(", ")]),
  );
  // Whoever attached the mail could have written Gmail's verdict on it too.
  const headers = root.headers.filter(({ name }) => !/^Authentication-Results$/i.test(name));
  const { text, warnings } = await readBody(
    { ...root, headers },
    { load: async (part) => inlineBytes(part), fullLinks: true },
  );
  return { text: [head.join("\n"), text].filter(Boolean).join("\n\n"), warnings, files };
}
