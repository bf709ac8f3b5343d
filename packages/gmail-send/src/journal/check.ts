import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, invalidInput, type LocalCheck } from "@triptych-mcp/core/base";
import { diskJournal } from "./disk.ts";
import { stateOf } from "./journal.ts";

export function journalCheck(folder: string | undefined): LocalCheck {
  async function run(): Promise<string> {
    if (!folder)
      return "None: the record of sends ends with each process. Pass --journal DIR to keep it.";
    const { entries } = diskJournal(folder).read();
    try {
      accessSync(nearestExisting(folder), constants.W_OK);
    } catch (error) {
      throw invalidInput(
        `The journal cannot be written (${errorCode(error)}). Make ${folder} writable.`,
      );
    }
    const unknown = entries.filter((entry) => stateOf(entry) === "unknown").length;
    return `${folder} is sound. Sends with an unknown outcome: ${unknown}${unknown ? "; see journal list" : ""}.`;
  }
  // A server that starts can tell the model, and so the person, what is wrong with its journal.
  return { name: "journal", atStartUp: false, run };
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
