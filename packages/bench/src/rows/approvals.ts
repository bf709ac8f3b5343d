import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Arena } from "../arena.ts";
import type { Client } from "../client.ts";
import { forward, reply, type SetUpJob, triage } from "../days-jobs.ts";
import type { Route } from "../measure.ts";
import type { PeerName } from "../peers/install.ts";
import { atMost, type Contender, type Row, row, valuesOf } from "../report/figures.ts";

interface Count {
  calls: number;
  approvals: number;
}

const JOBS: [title: string, SetUpJob, most: Count][] = [
  ["Triage 50 conversations", triage, { calls: 3, approvals: 1 }],
  ["Reply to all", reply, { calls: 2, approvals: 1 }],
  ["Forward with a file", forward, { calls: 3, approvals: 2 }],
];

/** These change no mail, but a client asks about them too. */
const WRITE_FILES = ["save_attachments", "download_attachment"];

export async function approvalRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  arena.sandbox.settings.latencyMs = 0;
  const folder = join(String(arena.env.HOME), "files");
  mkdirSync(folder);
  const servers = new Map<Contender, Client[]>();
  servers.set("triptych", [
    await arena.start("gmail-read"),
    await arena.start("gmail-write", { args: ["--save-dir", folder] }),
    await arena.start("gmail-send", { args: ["--files-dir", folder] }),
  ]);
  for (const peer of peers) servers.set(peer, [await arena.start(peer)]);

  const rows: Row[] = [];
  for (const [title, setUp, most] of JOBS) {
    const counts = new Map<Contender, Count>();
    for (const [who, clients] of servers) {
      const name = `${who.replace("-", "")}job${rows.length}`;
      const job = await setUp(arena.sandbox.mailbox, name, folder);
      const { results, approvals } = await tally(arena, clients, job.routes[who]);
      job.check(results);
      counts.set(who, { calls: results.length, approvals });
    }
    const figure = (key: keyof Count): Row["values"] =>
      valuesOf([...counts.keys()], (who) => counts.get(who)?.[key] ?? Number.NaN);
    rows.push(
      row(`${title}: tool calls`, "", figure("calls"), atMost(most.calls)),
      row(`${title}: approvals`, "", figure("approvals"), atMost(most.approvals)),
    );
  }
  return rows;
}

/** A call takes an approval if the sandbox saw it change something, or if it writes a file. */
async function tally(
  { sandbox }: Arena,
  clients: Client[],
  route: Route,
): Promise<{ results: string[]; approvals: number }> {
  const results: string[] = [];
  let approvals = 0;
  await route(async (name, args) => {
    const client = clients.find(({ tools }) => tools.some((tool) => tool.name === name));
    if (!client) throw new Error(`No server offers ${name}.`);
    sandbox.clearRequests();
    const text = await client.call(name, args);
    results.push(text);
    if (WRITE_FILES.includes(name) || sandbox.requests.some(({ applied }) => applied)) approvals++;
    return text;
  });
  return { results, approvals };
}
