import { setTimeout as sleep } from "node:timers/promises";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import type { Arena, Program } from "../arena.ts";
import { listing } from "../jobs.ts";
import { interleave, measure } from "../measure.ts";
import type { PeerName } from "../peers/install.ts";
import {
  atMost,
  bestPeer,
  type Contender,
  type Row,
  row,
  type Target,
  underBestPeer,
  valuesOf,
} from "../report/figures.ts";

const SETTLE_MS = 250;

const QUICK_START: Target = {
  text: "≤ 3× floor, ≤ ½ best peer",
  isMet(ours, all) {
    const peer = bestPeer(all);
    return ours <= 3 * (all.floor ?? Number.NaN) && (peer === undefined ? peer : ours <= peer / 2);
  },
};

export async function startRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const others = ["floor" as const, ...peers];
  const programs: Program[] = [...SERVER_NAMES, ...others];
  const medianOf = await interleave(programs, { warmUps: 1, rounds: 15 }, async (program) => {
    const startedAt = performance.now();
    const client = await arena.start(program, { offline: true });
    const ms = performance.now() - startedAt;
    await sleep(SETTLE_MS);
    const mib = await client.residentMiB();
    await client.close();
    return { ms, mib };
  });
  const values = (server: Program, figure: "ms" | "mib"): Row["values"] =>
    valuesOf(["triptych", ...others], (column) =>
      medianOf(column === "triptych" ? server : column, (sample) => sample[figure]),
    );
  return [
    ...SERVER_NAMES.map((server) =>
      row(`Start to tools/list, ${server}`, "ms", values(server, "ms"), QUICK_START),
    ),
    ...SERVER_NAMES.map((server) =>
      row(`Idle memory, ${server}`, "MiB", values(server, "mib"), atMost(55, "MiB")),
    ),
  ];
}

export async function firstSearchRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const job = listing(arena.sandbox.mailbox, 10);
  const contenders: Contender[] = ["triptych", ...peers];
  const medianOf = await interleave(contenders, { warmUps: 1, rounds: 11 }, async (who) => {
    const startedAt = performance.now();
    const client = await arena.start(who === "triptych" ? job.server : who);
    const { results } = await measure(arena.sandbox, client, job.routes[who]);
    const ms = performance.now() - startedAt;
    job.check(who, results);
    await client.close();
    return ms;
  });
  const values = valuesOf(contenders, (who) => medianOf(who, (ms) => ms));
  return [row("Start to the first search result", "ms", values, underBestPeer(1, "< best peer"))];
}
