import type { MailPart } from "../../mail/parse/parts.ts";
import { textOf } from "./parts.ts";
import { assume } from "./verdict.ts";

/** How the subject or name of everything that a self-test makes begins. */
export const SPECIMEN_NAME = "Triptych self-test";

/** Ends the subject of a message that was sent with a name in its From. */
export const NAMED = "(named)";

/** Formed like a message's id, and too low to be one. */
export const MISSING_ID = "1000000000000000";

export const SPECIMEN_OPENING = "This is a test, and can be deleted";
export const SPECIMEN_REPLY = "This is the second and last message of the test.";

const LINK = "https://example.com/page?id=41&next=3D7";
const FOREIGN = "Grüße, 你好, 🙂";
const LONG_LINE = Array(5).fill("This line is too long for a narrow page.").join(" ");

/** What Gmail is reported to damage: a link, `=` before hex digits, other scripts, a long line. */
export const SPECIMEN_TEXT = [`${SPECIMEN_OPENING}.`, LINK, FOREIGN, LONG_LINE].join("\n\n");

function assumeUnchanged(text = ""): void {
  assume(text.includes(LINK), "The link was changed.");
  assume(text.includes(FOREIGN), "Text outside ASCII was changed.");
}

/** Gmail is known to wrap plain text, so only an HTML twin must keep the long line. */
export async function assumeArrivedWhole(root: MailPart): Promise<string | undefined> {
  assumeUnchanged(await textOf(root, "text/plain"));
  const html = await textOf(root, "text/html");
  if (html === undefined) return "It has no HTML twin, so long lines were not judged.";
  assumeUnchanged(html.replaceAll("&amp;", "&"));
  assume(html.includes(LONG_LINE), "The long line was wrapped.");
  return undefined;
}
