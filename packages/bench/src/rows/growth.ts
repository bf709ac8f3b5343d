import { type Mailbox, newsletterIssue, replyChain } from "@triptych-mcp/sandbox";
import type { Arena } from "../arena.ts";
import { checkFacts } from "../facts.ts";
import { checkArchivedAndRestore, type Job } from "../jobs.ts";
import { type Cost, interleave, measure, type Route } from "../measure.ts";
import { atMost, type Row, row, shown } from "../report/figures.ts";

/** The larger job must come back whole in one call, or its end could not be checked. */
const WHOLE_RESULTS = ["--max-result-chars", "1000000"];

type Sized = { route: Route; check(results: string[]): void };

interface Growth {
  title: string;
  server: Job["server"];
  smaller: number;
  prepare(mailbox: Mailbox, size: number): Promise<Sized>;
}

const GROWTHS: Growth[] = [
  { title: "Thread of 100 → 1,000 messages", server: "gmail-read", smaller: 100, prepare: thread },
  {
    title: "HTML of 1,000 → 10,000 paragraphs",
    server: "gmail-read",
    smaller: 1000,
    prepare: body,
  },
  { title: "CSV of 2,500 → 25,000 rows", server: "gmail-read", smaller: 2500, prepare: attachment },
  { title: "Archive 1,000 → 10,000 by query", server: "gmail-write", smaller: 1000, prepare: bulk },
];

export async function growthRows(arena: Arena): Promise<Row[]> {
  const { sandbox } = arena;
  const rows: Row[] = [];
  for (const { title, server, smaller, prepare } of GROWTHS) {
    const small = await prepare(sandbox.mailbox, smaller);
    const large = await prepare(sandbox.mailbox, smaller * 10);
    const client = await arena.start(server, { args: WHOLE_RESULTS });
    const medianOf = await interleave([small, large], { warmUps: 2, rounds: 7 }, async (sized) => {
      const { cost, results } = await measure(sandbox, client, sized.route);
      sized.check(results);
      return cost;
    });
    await client.close();

    const ratio = (name: string, figure: (cost: Cost) => number): Row => {
      const [before, after] = [medianOf(small, figure), medianOf(large, figure)];
      return {
        ...row(`${title}: ${name}`, "×", { triptych: after / before }, atMost(12, "×")),
        detail: `${shown(before, "")} → ${shown(after, "ms")}`,
      };
    };
    // A fixed delay flatters a ratio, so the target also binds the time that is left without it.
    rows.push(
      ratio("time", ({ ms }) => ms),
      ratio("time outside the sandbox", ({ ownMs }) => ownMs),
    );
  }
  return rows;
}

function reading(tool: string, args: object, phrases: string[]): Sized {
  const facts = phrases.map((phrase) => [phrase]);
  return {
    route: (call) => call(tool, args),
    check: (results) => checkFacts(tool, results, facts),
  };
}

function numbered(count: number, line: (n: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => line(index + 1));
}

/** Every hundredth line, the last included. */
function spotChecks(lines: string[]): string[] {
  return lines.filter((_, index) => index % 100 === 99);
}

async function thread(mailbox: Mailbox, size: number): Promise<Sized> {
  let threadId = "";
  for (const mail of replyChain(size)) ({ threadId } = await mailbox.deliver(mail));
  const items = numbered(size, (n) => `Item ${n} on the snag list`);
  return reading("get_thread", { threadId }, items);
}

async function body(mailbox: Mailbox, size: number): Promise<Sized> {
  const lines = numbered(size, (n) => `Berth ${n} is free from the first of May.`);
  const html = lines
    .map((line) => `<table><tr><td style="padding:8px;color:#222"><p>${line}</p></td></tr></table>`)
    .join("\n");
  const { id } = await mailbox.deliver({ subject: "Moorings", html });
  return reading("get_message", { messageId: id }, spotChecks(lines));
}

async function attachment(mailbox: Mailbox, size: number): Promise<Sized> {
  const lines = numbered(size, (n) => `${n},Sea green tile,${n * 7}.50`);
  const attachments = [{ filename: "stock.csv", content: lines.join("\r\n") }];
  const { id } = await mailbox.deliver({ subject: "Stock", text: "Attached.", attachments });
  return reading("get_attachment", { messageId: id, partId: "1" }, spotChecks(lines));
}

async function bulk(mailbox: Mailbox, size: number): Promise<Sized> {
  const label = `issues-${size}`;
  const first = await mailbox.deliver(newsletterIssue(size), { labels: ["INBOX", label] });
  // Copies skip the parser, which would take longer than the benchmark.
  const copies = Array.from({ length: size - 1 }, () =>
    mailbox.store.add(first, { labelIds: first.labelIds, internalDate: first.internalDate }),
  );
  const change = {
    addLabels: [mailbox.createLabel(`archived-${size}`).name],
    removeLabels: ["INBOX"],
  };
  return {
    route: (call) => call("modify_labels", { query: `label:${label}`, maxCount: size, ...change }),
    check: () => checkArchivedAndRestore("modify_labels", mailbox, [first, ...copies]),
  };
}
