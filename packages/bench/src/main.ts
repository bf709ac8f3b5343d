import { availableParallelism, cpus, totalmem, type } from "node:os";
import { parseArgs } from "node:util";
import { type Arena, startArena } from "./arena.ts";
import { PEER_NAMES, type PeerName, preparePeers } from "./peers/install.ts";
import type { Row } from "./report/figures.ts";
import { redraw, saveFigures } from "./report/publish.ts";
import { table, tally } from "./report/table.ts";
import { approvalRows } from "./rows/approvals.ts";
import { enduranceRows } from "./rows/endurance.ts";
import { growthRows } from "./rows/growth.ts";
import { pagingRows } from "./rows/paging.ts";
import { sendingRows } from "./rows/sending.ts";
import { sizeRows } from "./rows/size.ts";
import { firstSearchRows, startRows } from "./rows/start.ts";
import { archiveRows, listRows, readRows } from "./rows/work.ts";

const GROUPS: Record<string, (arena: Arena, peers: PeerName[]) => Promise<Row[]>> = {
  start: startRows,
  "first-search": firstSearchRows,
  size: sizeRows,
  list: listRows,
  read: readRows,
  archive: archiveRows,
  jobs: approvalRows,
  growth: growthRows,
  paging: pagingRows,
  sending: sendingRows,
  endurance: enduranceRows,
};

async function main(): Promise<void> {
  const { values: flags } = parseArgs({
    options: {
      peers: { type: "boolean" },
      only: { type: "string" },
      save: { type: "boolean" },
      redraw: { type: "boolean" },
    },
  });
  if (flags.redraw) return redraw();
  const names = Object.keys(GROUPS);
  const wanted = flags.only?.split(",").map((name) => name.trim()) ?? names;
  if (wanted.some((name) => !names.includes(name))) {
    throw new Error(`--only takes any of these, with commas between: ${names.join(", ")}.`);
  }
  if (flags.save && (!flags.peers || flags.only)) {
    throw new Error("--save records one whole run. Add --peers, and leave out --only.");
  }
  if (flags.peers) {
    console.error("Proving the peers' confinement, then installing them...");
    preparePeers();
  }

  const rows: Row[] = [];
  for (const [name, run] of Object.entries(GROUPS).filter(([name]) => wanted.includes(name))) {
    console.error(`Measuring ${name}...`);
    // A sandbox for each group, so that no group's mail slows another's searches.
    const arena = await startArena();
    rows.push(...(await run(arena, flags.peers ? [...PEER_NAMES] : []).finally(arena.close)));
  }

  console.log(`\n${table(rows)}\n\n${machine()}. ${tally(rows)}`);
  if (rows.some(({ verdict }) => verdict === "missed")) process.exitCode = 1;
  if (flags.save) {
    saveFigures({ date: new Date().toISOString().slice(0, 10), machine: machine(), rows });
    redraw();
  }
}

function machine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model ?? process.arch}`;
  return `${processor}, ${memory}, ${type()}, Node ${process.versions.node}`;
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
