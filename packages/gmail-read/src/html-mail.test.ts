import { startRig } from "@triptych-mcp/harness/rig";
import { SAMPLE } from "@triptych-mcp/sandbox";
import { afterAll, beforeAll, expect, test } from "vitest";

let rig;
let server;
beforeAll(async () => {
  rig = await startRig();
  server = await rig.connect("gmail-read");
});
afterAll(() => rig.close());

async function read(mail) {
  const { id } = await rig.sandbox.mailbox.deliver(mail);
  return server.call("get_message", { messageId: id });
}

test("a newsletter has no warning and no preview, and its result names fullLinks", async () => {
  const { threads } = await server.call("search_threads", { query: SAMPLE.newsletter.query });
  const { json, text } = await server.answer("get_message", { messageId: threads[0].id });
  for (const paragraph of SAMPLE.newsletter.paragraphs)
    expect(json.plaintextBody).toContain(paragraph);
  expect(json.warnings).toBeUndefined();
  expect(text).not.toMatch(/Old floors, quiet rooms|click\.slowcraft/);
  expect(text).toContain("fullLinks");
});

test("Korean outside EUC-KR is read in a subject and a name", async () => {
  const word = "=?ks_c_5601-1987?B?jGM=?=";
  expect(await read(`From: ${word} <ann@example.com>\r\nSubject: ${word}\r\n\r\nHi`)).toMatchObject(
    {
      subject: "똠",
      senderName: "똠",
    },
  );
});

test("pings are answered while links nested through tables are read to their end", async () => {
  const nest = '<a href="https://example.com/a">x<table><tr><td>'.repeat(20_000);
  const { id } = await rig.sandbox.mailbox.deliver({ html: `${nest}${"<td>a".repeat(150_000)}` });
  const answeredAt = [performance.now()];
  let message;
  const reading = server.call("get_message", { messageId: id }).then((result) => {
    message = result;
  });
  while (!message) {
    await Promise.race([server.client.ping(), reading]);
    answeredAt.push(performance.now());
  }
  const waits = answeredAt.slice(1).map((time, n) => time - answeredAt[n]);
  expect(Math.max(...waits)).toBeLessThan((answeredAt.at(-1) - answeredAt[0]) / 2);
  expect(message.warnings).toBeUndefined();
  expect(message.nextPageToken).toBeDefined();
});
