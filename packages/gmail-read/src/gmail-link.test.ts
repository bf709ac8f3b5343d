import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { threadIdIn } from "./gmail-link.ts";

const ID = "18c2f4a9b07d3e51";
const NAME = `f:${BigInt(`0x${ID}`)}`;
const GMAIL = "https://mail.google.com/mail/u/0/";

function tokenOf(name) {
  const base64 = btoa(name).replace(/=+$/, "");
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  let number = [...base64].reduce((sum, each) => sum * 64n + BigInt(digits.indexOf(each)), 0n);
  let token = "";
  for (; number; number /= 40n) {
    token = "BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz"[Number(number % 40n)] + token;
  }
  return token;
}

test("the tokens of these tests begin as Gmail's do", () => {
  expect(tokenOf(NAME)).toMatch(/^FMfcgz\w{26}$/);
});

test.each([
  ID,
  tokenOf(NAME),
  `${GMAIL}#inbox/${tokenOf(NAME)}`,
  `${GMAIL}#inbox/${tokenOf(`thread-${NAME}`)}`,
  ` <${GMAIL}?tab=rm#label/Work%2FBills/${tokenOf(NAME)}?projector=1>\n`,
  `mail.google.com/mail/u/1/#search/from%3Aann/p2/${tokenOf(NAME)}.`,
  `https://mail.google.com/mail/?authuser=ann@example.org#all/${ID.toUpperCase()}`,
  `${GMAIL}?view=pt&permthid=thread-${NAME}`,
  `${GMAIL}popout?th=%23thread-${NAME}`,
])("%j names its conversation", (link) => {
  expect(threadIdIn(link)).toBe(ID);
});

test.each([
  [`${GMAIL}#sent/${tokenOf("a:r-1234567890123456789")}`, "the owner began"],
  [`${GMAIL}#inbox`, "one conversation"],
  [`${GMAIL}#inbox/p2`, "one conversation"],
  [`${GMAIL}#search/4111111111111111`, "one conversation"],
  [`${GMAIL}#inbox/${tokenOf(NAME).slice(0, -1)}`, "one conversation"],
  [`https://mail.google.com.example.org/#inbox/${ID}`, "one conversation"],
  ["//", "one conversation"],
])("%j is refused", (link, cause) => {
  expect(() => threadIdIn(link)).toThrow(cause);
});

test("one call says what a pasted link says", async () => {
  const { sandbox, connect } = await testRig();
  const { threadId } = await sandbox.mailbox.deliver({ subject: "Keys", text: "Under the mat" });
  const reader = await connect("gmail-read");
  const linkTo = (id) => ({ threadId: `${GMAIL}#inbox/${tokenOf(`f:${BigInt(`0x${id}`)}`)}` });

  const thread = await reader.call("get_thread", linkTo(threadId));

  expect(thread).toMatchObject({ id: threadId, messages: [{ plaintextBody: "Under the mat" }] });
  expect(await reader.call("get_thread", { threadId: thread.viewUrl })).toEqual(thread);
  expect(await reader.fail("get_thread", linkTo(ID))).toMatchObject({
    category: "not_found",
    message: expect.stringContaining("another account"),
  });
});
