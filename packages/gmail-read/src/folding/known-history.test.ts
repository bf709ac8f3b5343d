import { startRig } from "@triptych-mcp/harness/rig";
import { beforeAll, expect, test } from "vitest";

const FOLDED = "[quoted text folded]";
const WORDS = [
  "The fee is 500 for the whole of March.",
  "Does that include the van and the driver?",
  "It includes the van, and the driver is extra.",
];

let rig;
let reader;
beforeAll(async () => {
  rig = await startRig({ mail: "none" });
  reader = await rig.connect("gmail-read");
  return rig.close;
});

const replyTo = (parent, words) =>
  `<div>${words}</div><div>On Tue, 3 Mar 2026 at 09:15, Ann Lee &lt;ann@example.com&gt; wrote:</div><blockquote>${parent}</blockquote>`;

/** The last of four messages, each of which quotes all before it, after `edit` has changed it. */
async function lastBody(edit) {
  const pages = [`<div>${WORDS[0]}</div>`];
  for (const words of WORDS.slice(1)) pages.push(replyTo(pages.at(-1), words));
  pages.push(edit(replyTo(pages.at(-1), "Agreed.")));
  let threadId: string | undefined;
  for (const html of pages) {
    ({ threadId } = await rig.sandbox.mailbox.deliver({ subject: "Re: Van", html }, { threadId }));
  }
  return (await reader.call("get_thread", { threadId })).messages.at(-1).plaintextBody;
}

test("history that every reply passes on unchanged is folded", async () => {
  expect(await lastBody((html) => html)).toBe(`Agreed.\n${FOLDED}`);
});

test.each([
  ["a figure changed deep in the history", (html) => html.replace("500", "900"), "fee is 900"],
  [
    "an answer inside the oldest quote",
    (html) => html.replace("March.", "March.<div>And all of April too.</div>"),
    "And all of April too.",
  ],
  ["a postscript below it all", (html) => `${html}<div>Bring the keys.</div>`, "Bring the keys."],
  [
    "an answer just above the older history",
    (html) => html.replace("extra.</div>", "extra.</div><div>We will drive it ourselves.</div>"),
    "We will drive it ourselves.",
  ],
])("%s is shown", async (_, edit, words) => {
  expect(await lastBody(edit)).toContain(words);
});

test("a forward keeps its whole history, though the thread holds it", async () => {
  const mark = "<div>---------- Forwarded message ---------</div>";
  const body = await lastBody((html) => html.replace("Agreed.</div>", `See below.</div>${mark}`));
  for (const words of WORDS) expect(body).toContain(words);
});
