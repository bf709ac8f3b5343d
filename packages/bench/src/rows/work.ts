import { setTimeout as sleep } from "node:timers/promises";
import { SAMPLE } from "@triptych-mcp/sandbox";
import { type Arena, LATENCY_MS } from "../arena.ts";
import type { Client } from "../client.ts";
import { messageAbout } from "../facts.ts";
import { archiving, chain, type Job, listing, newsletter } from "../jobs.ts";
import { type Cost, interleave, measure } from "../measure.ts";
import type { PeerName } from "../peers/install.ts";
import {
  atMost,
  type Contender,
  type Row,
  row,
  shown,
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

/** Less than any model takes between one result and its next call. */
const PAUSE_MS = 300;

const ONE_SHORT_READ = {
  calls: atMost(1),
  requests: undefined,
  roundTrips: atMost(1),
  units: undefined,
  characters: underBestPeer(1 / 5, "< ⅕ best peer"),
  ms: undefined,
};

const QUICK_LISTING: Target = {
  text: "≤ 1.2× two round trips, < best peer",
  isMet: (ours, all) => ours <= 1.2 * 2 * LATENCY_MS && underBestPeer(1, "").isMet(ours, all),
};

function timesTheRoundTrip(factor: number): Target {
  return { text: `≤ ${factor}× its round trip`, isMet: (ours) => ours <= factor * LATENCY_MS };
}

export function listRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  return jobRows(arena, peers, "List 25 conversations", listing(arena.sandbox.mailbox, 25), {
    calls: atMost(1),
    requests: undefined,
    roundTrips: atMost(2),
    units: undefined,
    characters: atMost(11_500),
    ms: QUICK_LISTING,
    ownMs: undefined,
  });
}

export async function readRows(arena: Arena, peers: PeerName[]): Promise<Row[]> {
  const { mailbox } = arena.sandbox;
  const rows = jobRows.bind(undefined, arena, peers);
  return [
    ...(await rows("Read the 20-message chain", chain(mailbox, "each"), {
      ...ONE_SHORT_READ,
      ms: timesTheRoundTrip(1.5),
    })),
    row(
      "Read the chain for the first time in a process: time",
      "ms",
      await firstRead(arena, peers, 0),
      timesTheRoundTrip(2.4),
    ),
    row("The same, after a model's pause: time", "ms", await firstRead(arena, peers, PAUSE_MS)),
    await briefReadRow(arena),
    ...(await rows("Read the chain, trusting its last message's quotes", chain(mailbox, "newest"), {
      characters: undefined,
    })),
    ...(await rows("Read the newsletter", newsletter(mailbox), ONE_SHORT_READ)),
  ];
}

/** The chain as a process's first read, after the search that would have found it. */
async function firstRead(arena: Arena, peers: PeerName[], pauseMs: number): Promise<Row["values"]> {
  const { sandbox } = arena;
  const [search, job] = [listing(sandbox.mailbox, 10), chain(sandbox.mailbox, "each")];
  const contenders: Contender[] = ["triptych", ...peers];
  const medianOf = await interleave(contenders, { warmUps: 1, rounds: 11 }, async (who) => {
    const client = await arena.start(who === "triptych" ? job.server : who);
    await search.routes[who](client.call);
    if (pauseMs > 0) await sleep(pauseMs);
    const { cost, results } = await measure(sandbox, client, job.routes[who]);
    job.check(who, results);
    await client.close();
    return cost.ms;
  });
  return valuesOf(contenders, (who) => medianOf(who, (ms) => ms));
}

async function briefReadRow(arena: Arena): Promise<Row> {
  const { mailbox } = arena.sandbox;
  const { subject, messages } = SAMPLE.chain;
  const reader = await arena.start("gmail-read");
  const threadIds = [messageAbout(mailbox, subject).threadId];
  const result = await reader.call("get_threads", { threadIds, last: messages.length });
  chain(mailbox, "each").check("triptych", [result]);
  await reader.close();
  const words = messages.flatMap(({ sentences }) => sentences).join(" ").length;
  const measure = "The chain through get_threads: characters against its new words";
  return {
    ...row(measure, "×", { triptych: result.length / words }, atMost(1.6, "×")),
    detail: `${shown(words, "")} → ${shown(result.length, "")}`,
  };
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
