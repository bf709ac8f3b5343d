// The stored format. docs/journal.md describes it, and every later release must still open it.

import { randomUUID } from "node:crypto";
import { existsSync, linkSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { errorCode, Failure, parseJson, writeDurably } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { Entry } from "./entry.ts";

const FORMAT = "triptych-send-journal";
const VERSION = 2;

/** A file of ours, or its temporary twin. Any other name, such as a backup's, is the operator's. */
const OUR_FILE =
  /^(?:journal-([1-9]\d*)|archive-([1-9]\d*)-[\da-f-]{36})\.json(?:\.[\da-f-]{36}\.tmp)?$/;

const Archive = v.object({ format: v.literal(FORMAT), entries: v.array(Entry) });

/** Version 1 is version 2 with no archive, and with fewer fields in an entry. */
const Generation = v.object({
  ...Archive.entries,
  version: v.picklist([1, VERSION]),
  key: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  archive: v.optional(v.pipe(v.string(), v.regex(OUR_FILE))),
});
export type Generation = Pick<v.InferOutput<typeof Generation>, "key" | "archive" | "entries">;

/** Zero if there is none yet. */
export function highestGeneration(folder: string): number {
  const numbers = listFiles(folder).map(
    (name) => /^journal-([1-9]\d*)\.json$/.exec(name)?.[1] ?? 0,
  );
  return Math.max(0, ...numbers.map(Number));
}

export function readGeneration(folder: string, number: number): Generation {
  const { key, archive, entries } = readStored(folder, `journal-${number}.json`, Generation);
  return { key, archive, entries };
}

/** The archive that generation `number` names. */
export function readArchive(folder: string, number: number, name: string): Entry[] {
  // Only a later generation clears an archive away, so the folder is listed after the look.
  if (!existsSync(join(folder, name)) && highestGeneration(folder) === number) {
    throw damaged(folder, `${name} is missing`);
  }
  return readStored(folder, name, Archive).entries;
}

/** It fails with EEXIST if another process has taken this number. */
export function writeGeneration(folder: string, number: number, generation: Generation): void {
  writeStored(folder, `journal-${number}.json`, generation);
}

export function writeArchive(folder: string, number: number, entries: Entry[]): string {
  const name = `archive-${number}-${randomUUID()}.json`;
  writeStored(folder, name, { entries });
  return name;
}

/** Removes what this generation has outdated, and what a crash or a lost race left before it. */
export function clearBefore(folder: string, number: number, { archive }: Generation): void {
  for (const name of listFiles(folder)) {
    const [, ofGeneration, ofArchive] = OUR_FILE.exec(name) ?? [];
    const isInUse = name === `journal-${number}.json` || name === archive;
    if (Number(ofGeneration ?? ofArchive) <= number && !isInUse)
      rmSync(join(folder, name), { force: true });
  }
}

function listFiles(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  }
}

function writeStored(folder: string, name: string, content: object): void {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...content });
  writeDurably(join(folder, name), `${text}\n`, linkSync);
}

function readStored<T>(folder: string, name: string, schema: v.GenericSchema<unknown, T>): T {
  const json = parseJson(readFileSync(join(folder, name), "utf8"));
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) {
    throw new Failure(
      "unavailable",
      "The send journal was written by a newer gmail-send, so nothing is sent. The operator must upgrade this one.",
    );
  }
  const place = v.getDotPath(parsed.issues[0]);
  const fault = place ? `has no usable ${place}` : "is not a JSON object in UTF-8";
  throw damaged(folder, `${name} ${fault}`);
}

function damaged(folder: string, fault: string): Failure {
  return new Failure(
    "unavailable",
    `The send journal is damaged, so nothing is sent: ${fault}. The operator corrects that, or checks Gmail's Sent folder for recent messages and then moves ${folder} aside.`,
  );
}
