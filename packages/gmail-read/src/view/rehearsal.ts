import { bodyFromText } from "@triptych-mcp/core/mail/body";
import { Folding } from "../folding/fold.ts";

const FIRST = '<div dir="ltr">Is <a href="https://example.com/">this</a> it?<br><br>Ann</div>';
const REPLY = `<div style="color:#222">It is.<br><br>Ann</div><div>On Mon, Jan 5, 2026 at 9:00 AM Ann &lt;ann@example.com&gt; wrote:</div><blockquote style="margin:0 0 0 1ex">${FIRST}</blockquote>`;

/** Reads a made-up reply, so that the code and the patterns for real ones are loaded and compiled. */
export async function rehearseReading(): Promise<void> {
  await Promise.all([import("../read-parts.ts"), import("./thread-bodies.ts")]);
  const sender = { address: "ann@example.com" };
  const messages = [FIRST, REPLY].map((html) => ({ subject: "", snippet: "", sender, html }));
  const folding = new Folding(
    messages,
    async ({ html }) => (await bodyFromText({ html }, {})).text,
  );
  for (const message of messages) await folding.withoutRepeats(message);
}
