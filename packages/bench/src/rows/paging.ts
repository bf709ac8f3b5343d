import { type Mailbox, type PdfRow, replyChain, rowsPdf } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Arena } from "../arena.ts";
import type { Client } from "../client.ts";
import { checkFacts } from "../facts.ts";
import { interleave } from "../measure.ts";
import { atMost, type Row, row, shown } from "../report/figures.ts";

/** Small enough that even the smaller job takes several pages. */
const SMALL_PAGES = ["--max-result-chars", "10000"];

const Page = v.object({
  nextPageToken: v.optional(v.string()),
  messages: v.optional(v.array(v.unknown()), []),
});

interface Paged {
  tool: string;
  args: object;
  /** What the pages must hold between them. */
  phrases: string[];
}

const PAGINGS = [
  { title: "Page through a PDF of 20 → 200 pages", smaller: 20, prepare: pdf },
  { title: "Page through a CSV of 2,500 → 25,000 rows", smaller: 2500, prepare: csv },
  { title: "Page through a thread of 100 → 1,000 messages", smaller: 100, prepare: thread },
];

export async function pagingRows(arena: Arena): Promise<Row[]> {
  const rows: Row[] = [];
  let differing = 0;
  for (const { title, smaller, prepare } of PAGINGS) {
    const small = await prepare(arena.sandbox.mailbox, smaller);
    const large = await prepare(arena.sandbox.mailbox, smaller * 10);
    rows.push(...(await ratioRows(arena, title, small, large)));
    differing += await pagesThatDiffer(arena, small);
  }
  return [
    ...rows,
    await unshownBodiesRow(arena),
    await cutSearchRow(arena),
    row("Pages that differ in a fresh process", "", { triptych: differing }, atMost(0)),
  ];
}

function startReader(arena: Arena): Promise<Client> {
  return arena.start("gmail-read", { args: SMALL_PAGES, timed: true });
}

function parsePage(text: string): v.InferOutput<typeof Page> {
  return v.parse(Page, JSON.parse(text));
}

async function allPages(client: Client, { tool, args, phrases }: Paged): Promise<string[]> {
  const pages: string[] = [];
  let pageToken: string | undefined;
  do {
    const page = await client.call(tool, { ...args, pageToken });
    pages.push(page);
    pageToken = parsePage(page).nextPageToken;
  } while (pageToken);
  if (pages.length < 2) throw new Error(`${tool} gave one page, so no paging was measured.`);
  checkFacts(
    tool,
    pages,
    phrases.map((phrase) => [phrase]),
  );
  return pages;
}

async function ratioRows(arena: Arena, title: string, small: Paged, large: Paged): Promise<Row[]> {
  const client = await startReader(arena);
  const medianOf = await interleave([small, large], { warmUps: 1, rounds: 5 }, async (paged) => {
    const [ms, bytes] = [await client.processorMs(), arena.bytesServed()];
    await allPages(client, paged);
    return { ms: (await client.processorMs()) - ms, bytes: arena.bytesServed() - bytes };
  });
  await client.close();
  const figures = [
    ["processor time", "ms", ({ ms }) => ms],
    ["bytes fetched", "", ({ bytes }) => bytes],
  ] satisfies [string, Row["unit"], Parameters<typeof medianOf>[1]][];
  return figures.map(([name, unit, figure]) => {
    const [before, after] = [medianOf(small, figure), medianOf(large, figure)];
    return {
      ...row(`${title}: ${name}`, "×", { triptych: after / before }, atMost(12, "×")),
      detail: `${shown(before, unit)} → ${shown(after, unit)}`,
    };
  });
}

/** Each later page is asked of a process that has seen no other. */
async function pagesThatDiffer(arena: Arena, paged: Paged): Promise<number> {
  const first = await startReader(arena);
  const pages = await allPages(first, paged);
  await first.close();
  let differing = 0;
  for (const [at, page] of pages.slice(0, -1).entries()) {
    const fresh = await startReader(arena);
    const args = { ...paged.args, pageToken: parsePage(page).nextPageToken };
    if ((await fresh.call(paged.tool, args)) !== pages[at + 1]) differing++;
    await fresh.close();
  }
  return differing;
}

async function unshownBodiesRow(arena: Arena): Promise<Row> {
  const { sandbox } = arena;
  let threadId = "";
  for (const mail of replyChain(100)) {
    ({ threadId } = await sandbox.mailbox.deliver(mail, { bodyByAttachmentId: true }));
  }
  const client = await startReader(arena);
  sandbox.clearRequests();
  const { messages } = parsePage(await client.call("get_thread", { threadId }));
  const fetched = sandbox.requests.filter(({ name }) => name === "attachments.get").length;
  if (fetched < messages.length) throw new Error("The bodies were not stored apart.");
  const measure = "First page of 100 messages stored apart: bodies fetched and not shown";
  return row(measure, "", { triptych: fetched - messages.length }, atMost(10));
}

async function cutSearchRow(arena: Arena): Promise<Row> {
  const { sandbox } = arena;
  const subjects = sandbox.mailbox
    .fill(100, (index) => ({ subject: `Mooring fee ${index} is due` }))
    .map(({ parsed }) => parsed.subject ?? "");
  const client = await startReader(arena);
  sandbox.clearRequests();
  const args = { query: "subject:mooring", pageSize: 100 };
  await allPages(client, { tool: "search_threads", args, phrases: subjects });
  const reads = sandbox.requests.filter(({ name }) => name === "threads.get").length;
  const measure = "A search of 100 rows cut into pages: rows fetched again";
  return row(measure, "", { triptych: reads - subjects.length }, atMost(0));
}

function numbered<T>(count: number, item: (n: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => item(index + 1));
}

async function attached(
  mailbox: Mailbox,
  filename: string,
  content: string | Buffer,
  phrases: string[],
): Promise<Paged> {
  const { id } = await mailbox.deliver({ text: "Attached.", attachments: [{ filename, content }] });
  return { tool: "get_attachment", args: { messageId: id, partId: "1" }, phrases };
}

function pdf(mailbox: Mailbox, size: number): Promise<Paged> {
  const line = (page: number, n: number): string =>
    `Berth ${n} on pontoon ${page} is let for a year`;
  const pages = numbered(size, (page) => numbered(25, (n): PdfRow => [line(page, n), `${n}.50`]));
  const phrases = numbered(size, (page) => line(page, 25));
  return attached(mailbox, "berths.pdf", rowsPdf(pages), phrases);
}

function csv(mailbox: Mailbox, size: number): Promise<Paged> {
  const lines = numbered(size, (n) => `${n},Sea green tile,${n * 7}.50`);
  const phrases = lines.filter((_, index) => index % 100 === 99);
  return attached(mailbox, "stock.csv", lines.join("\r\n"), phrases);
}

async function thread(mailbox: Mailbox, size: number): Promise<Paged> {
  let threadId = "";
  for (const mail of replyChain(size)) ({ threadId } = await mailbox.deliver(mail));
  const phrases = numbered(size, (n) => `Item ${n} on the snag list`);
  return { tool: "get_thread", args: { threadId }, phrases };
}
