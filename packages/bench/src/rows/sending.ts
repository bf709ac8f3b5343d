import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Arena } from "../arena.ts";
import type { Client } from "../client.ts";
import { atMost, type Row, row, shown } from "../report/figures.ts";

const LONG_JOURNAL = 10_000;
const WARM_UP_SENDS = 10;
/** Enough to include a move to the archive. */
const SENDS = 100;
const CROWD = 30;
const FILE_BYTES = 24_000_000;

export async function sendingRows(arena: Arena): Promise<Row[]> {
  arena.sandbox.settings.latencyMs = 0;
  const empty = await processorMsPerSend(arena, 0);
  const long = await processorMsPerSend(arena, LONG_JOURNAL);
  const measure = "Processor time of a send: journal of 10,000 against an empty one";
  return [
    {
      ...row(measure, "×", { triptych: long / empty }, atMost(1.5, "×")),
      detail: `${shown(empty, "")} → ${shown(long, "ms")}`,
    },
    row(
      "Peak memory: 30 sends at once, each of 24 MB",
      "MiB",
      { triptych: await peakMiB(arena) },
      atMost(600, "MiB"),
    ),
  ];
}

function send(sender: Client, text: string, more: object = {}): Promise<string> {
  return sender.call("send_email", {
    to: ["ana@example.com"],
    cc: [],
    bcc: [],
    subject: text,
    body: text,
    ...more,
  });
}

function folderIn(arena: Arena, name: string): string {
  const folder = join(String(arena.env.HOME), name);
  mkdirSync(folder);
  return folder;
}

async function processorMsPerSend(arena: Arena, length: number): Promise<number> {
  const folder = folderIn(arena, `journal-${length}`);
  const hex = (bytes: number): string => randomBytes(bytes).toString("hex");
  const times = { at: new Date(), keepUntil: new Date(Date.now() + 3_600_000) };
  const entries = Array.from({ length }, () => ({
    ref: hex(6),
    state: "sent",
    ...times,
    message: hex(16),
    envelope: hex(16),
  }));
  const journal = { format: "triptych-send-journal", version: 1, key: hex(32), entries };
  writeFileSync(join(folder, "journal-1.json"), JSON.stringify(journal));

  const sender = await arena.start("gmail-send", { args: ["--journal", folder], timed: true });
  for (let index = 0; index < WARM_UP_SENDS; index += 1) await send(sender, `Warm-up ${index}`);
  const before = await sender.processorMs();
  for (let index = 0; index < SENDS; index += 1) await send(sender, `Number ${index}`);
  return ((await sender.processorMs()) - before) / SENDS;
}

async function peakMiB(arena: Arena): Promise<number> {
  const { sandbox } = arena;
  sandbox.clearRequests();
  const folder = folderIn(arena, "files");
  writeFileSync(join(folder, "large.bin"), randomBytes(FILE_BYTES));
  // Gmail takes each upload whole and refuses it, since parsing and keeping 30 would fill this process.
  sandbox.faults.inject({ on: "messages.send", times: CROWD, reply: { status: 400 } });
  const sender = await arena.start("gmail-send", {
    args: ["--files-dir", folder, "--timeout", "600"],
  });
  let ended = 0;
  for (let index = 0; index < CROWD; index += 1) {
    void send(sender, `File ${index}`, { attachments: [{ filename: "large.bin" }] })
      .catch(() => {})
      .then(() => ended++);
  }
  let peak = 0;
  let uploads = 0;
  while (ended < CROWD) {
    peak = Math.max(peak, await sender.residentMiB());
    await sleep(20);
    uploads += sandbox.requests.splice(0).length;
  }
  if (uploads !== CROWD) throw new Error(`Only ${uploads} of ${CROWD} sends reached the sandbox.`);
  return peak;
}
