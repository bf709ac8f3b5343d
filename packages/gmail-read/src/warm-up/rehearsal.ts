import { setImmediate as nextTurn } from "node:timers/promises";
import { bodyFromText } from "@triptych-mcp/core/mail/body";
import { Folding } from "../folding/fold.ts";

const WORDS = `<div dir="ltr"><div>Is the room free on 5 March, or is it taken?</div><div><br></div><div>Thanks,</div><div>Ann</div></div>`;
/** Gmail puts a narrow space before "AM", and a pattern is compiled anew for text beyond Latin-1. */
const WROTE = `<div>On Mon, Jan 5, 2026 at 9:00\u202fAM Ann &lt;<a href="mailto:ann@example.com">ann@example.com</a>&gt; wrote:<br></div>`;
const QUOTE = `<blockquote style="margin:0px 0px 0px 0.8ex;border-left:1px solid rgb(204,204,204)">`;
const LENGTH = 3;

/** Reads a made-up conversation, so that the code and the patterns for real ones are compiled. */
export async function rehearseReading(): Promise<void> {
  await import("../read-parts.ts");
  const sender = { name: "Ann", address: "ann@example.com" };
  const messages = Array.from({ length: LENGTH }, (_, replies) => {
    const html = `${WORDS}${WROTE}${QUOTE}`.repeat(replies) + WORDS;
    return { subject: "Re: Room", snippet: "", sender, html };
  });
  const folding = new Folding(messages, async ({ html }) => {
    await nextTurn();
    return (await bodyFromText({ html }, {})).text;
  });
  for (const message of messages) await folding.withoutRepeats(message);
}
