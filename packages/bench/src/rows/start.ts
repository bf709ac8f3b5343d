import { setTimeout as sleep } from "node:timers/promises";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import type { Arena, Program } from "../arena.ts";
import { listing } from "../jobs.ts";
import { interleave, measure } from "../measure.ts";
import type { PeerName } from "../peers/install.ts";
import {
  atMost,
  type Contender,
  type Row,
  row,
  type Target,
  underBestPeer,
  valuesOf,
} from "../report/figures.ts";

const SETTLE_MS = 250;

function timesTheFloor(factor: number): Target {
  return {
    text: `≤ ${factor}× floor`,
    isMet: (ours, { floor = Number.NaN }) => ours <= factor * floor,
  };
}

export async function startRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const current = await starts(arena, [], true);
  const earlier = await starts(arena, peers, false);
  const rows = (measure: (server: Program) => Row): Row[] => SERVER_NAMES.map(measure);
  return [
    ...rows((server) =>
      row(
        `Start to tools/list in 2026-07-28, ${server}`,
        "ms",
        current(server, "ms"),
        timesTheFloor(1.7),
      ),
    ),
    ...rows((server) =>
      row(
        `Start to tools/list in 2025-06-18, ${server}`,
        "ms",
        earlier(server, "ms"),
        timesTheFloor(2.2),
      ),
    ),
    ...rows((server) =>
      row(`Idle memory, ${server}`, "MiB", earlier(server, "mib"), atMost(50, "MiB")),
    ),
  ];
}

/** Gives one server's figures beside those of the floor and the peers. */
async function starts(
  arena: Arena,
  peers: PeerName[],
  isCurrent: boolean,
): Promise<(server: Program, figure: "ms" | "mib") => Row["values"]> {
  const others = ["floor" as const, ...peers];
  const programs: Program[] = [...SERVER_NAMES, ...others];
  const medianOf = await interleave(programs, { warmUps: 1, rounds: 15 }, async (program) => {
    const startedAt = performance.now();
    const client = await arena.start(program, { offline: true, isCurrent });
    const ms = performance.now() - startedAt;
    await sleep(SETTLE_MS);
    const mib = await client.residentMiB();
    await client.close();
    return { ms, mib };
  });
  return (server, figure) =>
    valuesOf(["triptych", ...others], (column) =>
      medianOf(column === "triptych" ? server : column, (sample) => sample[figure]),
    );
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
