import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { StoredMessage } from "@triptych-mcp/sandbox";
import { type Ending, isCertain } from "../ending.ts";
import { KILLED_SAVING } from "../hazards.ts";
import type { Job } from "../job.ts";
import { broken, type Violation } from "../rules.ts";
import type { Scene } from "./scene.ts";

export async function saveFiles(scene: Scene): Promise<void> {
  await scene.play(saveJob(scene, scene.withFiles));
}

/** The second job shows that the next save clears away what the first left unfinished. */
export async function saveAndDie(scene: Scene): Promise<void> {
  await scene.play(saveJob(scene, scene.withLargeFile), KILLED_SAVING);
  if (readdirSync(scene.folder).some(isUnfinished)) scene.countUnfinished();
  await scene.play({ ...saveJob(scene, scene.withFiles), isNeeded: true });
}

export function saveJob({ folder }: Scene, message: StoredMessage): Job {
  const originals = message.parsed.attachments.map(({ content }) => content);
  return {
    tool: "save_attachments",
    args: {
      attachments: originals.map((_, index) => ({ messageId: message.id, partId: `${index + 1}` })),
    },
    dispatches: 0,
    looksUp: true,
    showsMail: true,
    isDone: ({ files }) => files.length === originals.length,
    watch() {
      const before = readdirSync(folder);
      return (ending) => judgeFolder(folder, before, originals, ending);
    },
  };
}

/** Every new file must be whole, and the answer must name just those. */
export function judgeFolder(
  folder: string,
  before: string[],
  originals: Buffer[],
  ending: Ending,
): Violation[] {
  const { claim, files } = ending;
  const names = readdirSync(folder);
  const saved = new Map(
    names
      .filter((name) => !isUnfinished(name) && !before.includes(name))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
  const isWhole = (bytes: Buffer): boolean => originals.some((each) => each.equals(bytes));
  const isThere = ({ filename, sha256 }: Ending["files"][number]): boolean => {
    const bytes = saved.get(filename);
    return bytes !== undefined && createHash("sha256").update(bytes).digest("hex") === sha256;
  };
  return broken(
    [
      ["file half saved", ![...saved.values()].every(isWhole)],
      ["file half saved", claim === "success" && names.some(isUnfinished)],
      ["success that was not", !files.every(isThere)],
      ["not_applied that was applied", claim === "not_applied" && saved.size > 0],
      ["wrong count", isCertain(ending) && saved.size !== files.length],
    ],
    `${ending.text} beside ${names.join(", ")}`,
  );
}

function isUnfinished(name: string): boolean {
  return name.startsWith(".");
}
