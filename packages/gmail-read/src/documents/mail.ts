import { decodeHeader, decodeText } from "@triptych-mcp/core/mail";
import { bodyFromText } from "@triptych-mcp/core/mail/body";
import PostalMime from "postal-mime";
import type { DocumentText } from "./content.ts";
import { labelledLines } from "./labelled-lines.ts";

const HEADERS = ["From", "Reply-To", "To", "Cc", "Date", "Subject"];

export async function readMail(bytes: Uint8Array): Promise<DocumentText> {
  const mail = await PostalMime.parse(withoutPreamble(bytes), { forceRfc822Attachments: true });
  const header = (name: string): string =>
    mail.headers
      .filter(({ key }) => key === name.toLowerCase())
      .map(({ value }) => decodeHeader(value))
      .join(", ");
  const files = mail.attachments.map(({ filename, mimeType }) => filename || `unnamed ${mimeType}`);
  const head = labelledLines([
    ...HEADERS.map((name): [string, string] => [name, header(name)]),
    ["Attachments", repairWindows1252(files.join(", "))],
  ]);
  const body = await bodyFromText(
    {
      plain: mail.text && repairWindows1252(mail.text),
      html: mail.html && repairWindows1252(mail.html),
    },
    { fullLinks: true },
  );
  const warnings = [...body.warnings];
  if (files.length > 0) warnings.push("The files inside this mail are named but were not read.");
  return { text: `${head.join("\n")}\n\n${body.text}`, warnings };
}

/** A byte order mark or an empty line at the top of a saved mail would hide its headers. */
function withoutPreamble(bytes: Uint8Array): Uint8Array {
  const head = Buffer.from(bytes.subarray(0, 256)).toString("latin1");
  return bytes.subarray(/^(\xef\xbb\xbf)?\s*/.exec(head)?.[0].length);
}

/** On Node 20 the parser's decoder leaves the euro sign and curly quotes as control characters. */
function repairWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (run) => decodeText(Buffer.from(run, "latin1")));
}
