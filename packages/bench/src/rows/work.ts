import type { Arena } from "../arena.ts";
import type { Client } from "../client.ts";
import { archiving, chain, type Job, listing, newsletter } from "../jobs.ts";
import { type Cost, interleave, measure } from "../measure.ts";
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

const FIGURES = ["calls", "requests", "roundTrips", "units", "characters", "ms", "ownMs"] as const;
const FIGURE_NAMES = {
  calls: "tool calls",
  requests: "requests",
  roundTrips: "round trips",
  units: "quota units",
  characters: "characters",
  ms: "time",
  ownMs: "time outside the sandbox",
};

const ONE_SHORT_READ = {
  calls: atMost(1),
  requests: undefined,
  roundTrips: atMost(1),
  units: undefined,
  characters: underBestPeer(1 / 5, "< ⅕ best peer"),
  ms: undefined,
};

export function listRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  return jobRows(arena, peers, "List 25 conversations", listing(arena.sandbox.mailbox, 25), {
    calls: atMost(1),
    requests: undefined,
    roundTrips: atMost(2),
    units: atMost(1011),
    characters: atMost(10_000),
    ms: underBestPeer(1 / 2, "< ½ best peer"),
    ownMs: undefined,
  });
}

export async function readRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const { mailbox } = arena.sandbox;
  const rows = jobRows.bind(undefined, arena, peers);
  return [
    ...(await rows("Read the 20-message chain", chain(mailbox, "each"), ONE_SHORT_READ)),
    ...(await rows("Read the chain, trusting its last message's quotes", chain(mailbox, "newest"), {
      characters: undefined,
    })),
    ...(await rows("Read the newsletter", newsletter(mailbox), ONE_SHORT_READ)),
  ];
}

export async function archiveRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const { mailbox } = arena.sandbox;
  const rows = jobRows.bind(undefined, arena, peers);
  return [
    ...(await rows("Archive 100 conversations", await archiving(mailbox, "threadIds"), {
      requests: atMost(5),
      units: undefined,
      ms: undefined,
    })),
    ...(await rows("Archive 100 by message ids", await archiving(mailbox, "messageIds"), {
      requests: atMost(1),
      units: undefined,
      ms: undefined,
    })),
  ];
}

/** Runs a job on warm processes, and gives a row for each figure that `targets` names. */
async function jobRows(
  arena: Arena,
  peers: PeerName[],
  title: string,
  job: Job,
  targets: { [Figure in keyof Cost]?: Target },
): Promise<Row[]> {
  const contenders: Contender[] = ["triptych", ...peers];
  const clients = new Map<Contender, Client>();
  const medianOf = await interleave(contenders, { warmUps: 5, rounds: 15 }, async (who) => {
    const client = clients.get(who) ?? (await arena.start(who === "triptych" ? job.server : who));
    clients.set(who, client);
    const { cost, results } = await measure(arena.sandbox, client, job.routes[who]);
    job.check(who, results);
    return cost;
  });
  await Promise.all([...clients.values()].map((client) => client.close()));

  return FIGURES.filter((figure) => figure in targets).map((figure) =>
    row(
      `${title}: ${FIGURE_NAMES[figure]}`,
      figure === "ms" || figure === "ownMs" ? "ms" : "",
      valuesOf(contenders, (who) => medianOf(who, (cost) => cost[figure])),
      targets[figure],
    ),
  );
}
