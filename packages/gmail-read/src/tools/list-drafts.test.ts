import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

test.each(UPSTREAMS)(
  "over %s, a draft is listed and then read whole, quote and all",
  async (upstream) => {
    const { sandbox, connect } = await testRig();
    const reader = await connect("gmail-read", { upstream });
    expect(await reader.call("list_drafts")).toEqual({ drafts: [] });

    const text = "Yes.\n\nOn Monday, Ana <ana@example.com> wrote:\n> Shall we?";
    const mail = { to: "ana@example.com", bcc: "bo@example.com", subject: "Re: Plans", text };
    const { id: messageId, draftId } = await sandbox.mailbox.deliver(mail, { labels: ["DRAFT"] });
    const row = {
      id: draftId,
      messageId,
      toRecipients: [mail.to],
      bccRecipients: [mail.bcc],
      subject: mail.subject,
    };

    const { drafts } = await reader.call("list_drafts", {
      query: "plans",
      view: "DRAFT_VIEW_FULL",
    });
    expect(drafts).toMatchObject([{ ...row, snippet: expect.stringContaining("Yes.") }]);
    expect(await reader.call("get_draft", { draftId })).toMatchObject({
      ...row,
      plaintextBody: text,
    });
  },
);

test("a draft with more recipients than fit is listed, and says how many were left out", async () => {
  const { sandbox, connect } = await testRig();
  const to = Array.from({ length: 90 }, (_, index) => `person.number.${index}@example.com`);
  await sandbox.mailbox.deliver({ to, text: "Hi" }, { labels: ["DRAFT"] });
  const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
  expect((await reader.call("list_drafts")).drafts).toMatchObject([
    { toRecipients: to.slice(0, 6), note: "get_draft has 84 more recipients." },
  ]);
});
