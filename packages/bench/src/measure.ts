import { type RecordedRequest, roundTrips, type Sandbox } from "@triptych-mcp/sandbox";
import type { CallTool, Client } from "./client.ts";

/** One server's way through a job. */
export type Route = (call: CallTool) => Promise<unknown>;

export interface Cost {
  ms: number;
  /** The part of `ms` in which the sandbox held no request: neither its delay nor its own work. */
  ownMs: number;
  calls: number;
  requests: number;
  roundTrips: number;
  units: number;
  characters: number;
}

export async function measure(
  sandbox: Sandbox,
  client: Client,
  route: Route,
): Promise<{ cost: Cost; results: string[] }> {
  sandbox.clearRequests();
  const results: string[] = [];
  const startedAt = performance.now();
  await route(async (name, args) => {
    const text = await client.call(name, args);
    results.push(text);
    return text;
  });
  const ms = performance.now() - startedAt;
  const requests = sandbox.requests.filter(({ inBatch }) => !inBatch);
  const cost = {
    ms,
    ownMs: ms - timeHeld(requests),
    calls: results.length,
    requests: requests.length,
    roundTrips: roundTrips(requests),
    units: sum(sandbox.requests.map(({ units }) => units)),
    characters: sum(results.map(({ length }) => length)),
  };
  return { cost, results };
}

function timeHeld(inOrderOfArrival: RecordedRequest[]): number {
  let total = 0;
  let countedUntil = 0;
  for (const { startedAt, endedAt = startedAt } of inOrderOfArrival) {
    total += Math.max(0, endedAt - Math.max(startedAt, countedUntil));
    countedUntil = Math.max(countedUntil, endedAt);
  }
  return total;
}

/**
 * Runs every entrant once a round, each round starting with the next, so that a busy moment on the
 * machine falls on all alike. Gives the median of each figure, leaving out the warm-up rounds.
 */
export async function interleave<Entrant, Sample>(
  entrants: readonly Entrant[],
  { warmUps, rounds }: { warmUps: number; rounds: number },
  run: (entrant: Entrant) => Promise<Sample>,
): Promise<(entrant: Entrant, figure: (sample: Sample) => number) => number> {
  const samples = new Map(entrants.map((entrant): [Entrant, Sample[]] => [entrant, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    const first = round % entrants.length;
    for (const entrant of [...entrants.slice(first), ...entrants.slice(0, first)]) {
      const sample = await run(entrant);
      if (round >= warmUps) samples.get(entrant)?.push(sample);
    }
  }
  return (entrant, figure) => median(samples.get(entrant)?.map(figure) ?? []);
}

/** The upper of the middle two, if there are two. NaN for none, which meets no target. */
export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
