import { SAMPLE } from "@triptych-mcp/sandbox";
import type { Arena } from "../arena.ts";
import { checkFacts, messageAbout } from "../facts.ts";
import { chain, listing, newsletter } from "../jobs.ts";
import { median } from "../measure.ts";
import { type Row, row, shown, type Target } from "../report/figures.ts";

const CALLS = 5000;
const WARM_UP_CALLS = 500;
/** Resident memory climbs and drops with each full garbage collection. A window spans one cycle. */
const WINDOW_CALLS = 1000;

const LEVEL: Target = { text: "level: ≤ 1.10×", isMet: (growth) => growth <= 1.1 };

export async function enduranceRows(arena: Arena): Promise<Row[]> {
  const { sandbox } = arena;
  const { mailbox } = sandbox;
  // The delay has no bearing on memory, and 5,000 calls would wait minutes for it.
  sandbox.settings.latencyMs = 0;
  const client = await arena.start("gmail-read");
  const expecting = (tool: string, args: object, fact: string) => async (): Promise<void> =>
    checkFacts(tool, [await client.call(tool, args)], [[fact]]);
  const file = (subject: string): object => ({
    messageId: messageAbout(mailbox, subject).id,
    partId: "1",
  });
  const { invoice } = SAMPLE;
  const { id: messageId } = messageAbout(mailbox, invoice.subject);
  const mix = [
    ...[listing(mailbox, 10), chain(mailbox, "each"), newsletter(mailbox)].map(
      (job) => async (): Promise<void> =>
        job.check("gmail-read", [String(await job.routes.triptych(client.call))]),
    ),
    expecting("get_attachment", file(invoice.subject), invoice.total),
    expecting("get_attachment", file("Hours for last month"), "East Quay"),
    expecting("get_attachment", file("These two colours for the counter?"), "image/png"),
    expecting("get_message", { messageId }, invoice.filename),
    expecting("prepare_reply", { messageId }, `Re: ${invoice.subject}`),
    expecting("count_messages", { query: invoice.query }, invoice.subject),
    expecting("list_labels", {}, "Bills/2026"),
  ];

  const samples: number[] = [];
  const callsPerSample = mix.length * 5;
  for (let done = 0; done < CALLS; done += callsPerSample) {
    for (let calls = 0; calls < callsPerSample; calls += mix.length) {
      await Promise.all(mix.map((call) => call()));
    }
    sandbox.clearRequests();
    samples.push(await client.residentMiB());
  }
  const window = WINDOW_CALLS / callsPerSample;
  const early = median(samples.slice(WARM_UP_CALLS / callsPerSample).slice(0, window));
  const late = median(samples.slice(-window));
  const measure = "Memory in mixed calls 4,001–5,000 against 501–1,500";
  const detail = `${shown(early, "")} → ${shown(late, "MiB", 0)}`;
  return [{ ...row(measure, "×", { triptych: late / early }, LEVEL), detail }];
}
