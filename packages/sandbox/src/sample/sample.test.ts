import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { buildMail } from "../build-mail.ts";
import { Mailbox } from "../mailbox/mailbox.ts";
import { onePerThread, search } from "../mailbox/search.ts";
import { OWNER, replyChain, SAMPLE, sampleMail } from "./index.ts";

const now = new Date("2026-11-18T15:00:00Z");
const mail = await Promise.all(
  (await sampleMail(now)).map(async (entry) => ({ ...(await simpleParser(entry.raw)), ...entry })),
);
const about = ({ subject }) => mail.filter((message) => message.subject.endsWith(subject));

test("the inbox holds at least 35 conversations, oldest message first", () => {
  const roots = mail
    .filter(({ labels }) => labels.includes("INBOX"))
    .map(({ references, messageId }) => [references ?? messageId].flat()[0]);
  expect(new Set(roots).size).toBeGreaterThanOrEqual(35);
  const times = [...mail.map(({ date }) => date.getTime()), now.getTime()];
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test("each known conversation's query finds only it", async () => {
  const mailbox = new Mailbox(OWNER);
  for (const { raw, labels, date } of mail) await mailbox.deliver(raw, { labels, date });
  for (const { query, subject } of Object.values(SAMPLE)) {
    const threads = onePerThread(search(mailbox, { query }));
    expect(threads.map(({ threadId }) => mailbox.message(threadId).parsed.subject)).toEqual([
      subject,
    ]);
  }
});

test("the chain's last message quotes every sentence once and awaits the owner", () => {
  const chain = about(SAMPLE.chain);
  const last = chain.at(-1);
  const sentences = SAMPLE.chain.messages.flatMap((message) => message.sentences);
  expect(chain.map(({ from }) => from.value[0].address)).toEqual(
    SAMPLE.chain.messages.map(({ sender }) => sender),
  );
  expect(chain).toHaveLength(20);
  expect(sentences.join(" ").length / 5200).toBeCloseTo(1, 1);
  for (const body of [last.html, last.text.replace(/\n>* ?/g, " ")]) {
    for (const sentence of sentences) expect(body.split(sentence)).toHaveLength(2);
  }
  expect(last.labels).toContain("UNREAD");
  expect(last.to.text).toContain(OWNER.address);
  expect(last.cc.value).toHaveLength(1);
});

test("the newsletter is 65 KB of HTML around its paragraphs", () => {
  const [{ html, raw }] = about(SAMPLE.newsletter);
  expect(html.length / 65_000).toBeCloseTo(1, 1);
  expect(raw.toString()).not.toContain("text/plain");
  for (const paragraph of SAMPLE.newsletter.paragraphs) expect(html).toContain(paragraph);
});

test("the invoice's total is in the PDF alone", () => {
  const [{ text, attachments }] = about(SAMPLE.invoice);
  expect(text).not.toContain(SAMPLE.invoice.total);
  expect(attachments[0].filename).toBe(SAMPLE.invoice.filename);
  expect(attachments[0].content.toString()).toContain(SAMPLE.invoice.total);
});

test.each([
  ["Lieferzeit für die Pendelleuchten", "größeren"],
  ["Devis pour les rideaux doublés", "€, main-d’œuvre"],
  ["和紙の見本を発送しました", "五種類"],
  ["Фотографии интерьера готовы", "сорок снимков"],
])("%s survives its legacy charset", (subject, words) => {
  expect(about({ subject })[0].text).toContain(words);
});

test("a generated reply quotes only its parent", async () => {
  const [, parent, reply] = await Promise.all(
    replyChain(3).map(async (spec) => simpleParser(await buildMail(spec))),
  );
  expect(reply.inReplyTo).toBe(parent.messageId);
  expect(reply.text.match(/Item \d/g)).toEqual(["Item 3", "Item 2"]);
});
