import { type FileRequest, loadAttachments } from "@triptych-mcp/core/attachments";
import { invalidInput } from "@triptych-mcp/core/base";
import {
  type Address,
  MAX_RECIPIENTS,
  parseAddresses,
  toBareAddress,
} from "@triptych-mcp/core/mail";
import { htmlTwin } from "@triptych-mcp/core/mail/compose";
import type { DraftFields } from "./model.ts";
import type { DraftInput } from "./schemas.ts";

const MAX_INLINE_BYTES = 5 * 2 ** 20;

/** Checks and converts what a caller gave for a draft. It asks nothing of Gmail. */
export async function draftFields(input: DraftInput, filesDir?: string): Promise<DraftFields> {
  // Counted before parsing too, so that a huge list is refused at once.
  checkRecipientCount([input.to, input.cc, input.bcc]);
  const [to, cc, bcc] = (["to", "cc", "bcc"] as const).map((name) =>
    recipientsOf(name, input[name]),
  );
  checkRecipientCount([to, cc, bcc]);
  return {
    to,
    cc,
    bcc,
    from: input.from,
    subject: input.subject,
    ...(await bodiesOf(input)),
    attachments: await loadAttachments(fileRequests(input.attachments), filesDir),
  };
}

function checkRecipientCount(lists: (unknown[] | undefined)[]): void {
  if (lists.flatMap((list) => list ?? []).length <= MAX_RECIPIENTS) return;
  throw invalidInput(`to, cc and bcc can hold at most ${MAX_RECIPIENTS} addresses together.`);
}

function recipientsOf(field: string, entries?: string[]): Address[] | undefined {
  return entries?.flatMap((entry, index) => {
    const parsed = parseAddresses(entry);
    const usable = parsed.flatMap(({ name, address: given }) => {
      const address = toBareAddress(given);
      return address ? { name, address } : [];
    });
    // An address that the parser passed over, or took for a name, must not vanish unnoticed.
    const written = entry.replace(/"[^"]*"/g, "").split("@").length - 1;
    if (usable.length > 0 && usable.length === written) return usable;
    throw invalidInput(`${field}[${index}] must be an ASCII address, alone or as Name <address>.`);
  });
}

/** Always both forms: Gmail's editor hard-wraps a draft that has only plain text. */
async function bodiesOf({
  body,
  htmlBody,
  bodyFormat,
}: DraftInput): Promise<Pick<DraftFields, "text" | "html">> {
  if (htmlBody === undefined) {
    if (body === undefined) return {};
    return {
      text: body,
      html: await htmlTwin(body, bodyFormat === "markdown" ? "markdown" : "text"),
    };
  }
  if (bodyFormat === "markdown")
    throw invalidInput("Give a Markdown body or an htmlBody, not both.");
  const { refuseRemoteContent } = await import("./remote-content.ts");
  refuseRemoteContent(htmlBody);
  if (body !== undefined) return { text: body, html: htmlBody };
  const { bodyFromText } = await import("@triptych-mcp/core/mail/body");
  return {
    text: (await bodyFromText({ html: htmlBody }, { fullLinks: true })).text,
    html: htmlBody,
  };
}

function fileRequests(attachments: DraftInput["attachments"] = []): FileRequest[] {
  let total = 0;
  return attachments.map(({ content, ...file }, index) => {
    if (content === undefined) return file;
    const bytes = Buffer.from(content, "base64");
    total += bytes.length;
    if (total > MAX_INLINE_BYTES) {
      throw invalidInput(
        "Inline attachments hold 5 MB together. Larger files go through --files-dir.",
      );
    }
    // Node decodes anything, skipping what it does not know, so the round trip is the check.
    const normalised = content.replace(/[\s=]/g, "").replaceAll("+", "-").replaceAll("/", "_");
    if (bytes.toString("base64url") !== normalised) {
      throw invalidInput(`attachments[${index}].content must be the file's bytes in base64.`);
    }
    return { ...file, bytes };
  });
}
