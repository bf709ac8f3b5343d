import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { errorCode, invalidInput } from "@triptych-mcp/core/base";
import { say } from "@triptych-mcp/core/cli";
import * as v from "valibot";
import type { ServerName } from "./checkout.ts";
import type { Settings } from "./flags.ts";
import { type Step, stepOf } from "./plan.ts";
import { type AskReader, withReader } from "./reader.ts";

// What finished mail needs: the sender's names and aliases, and a folder for the files passed on.

const Text = v.optional(v.string());
const SendAs = v.object({ address: v.string(), name: Text, isDefault: v.boolean() });
type SendAs = v.InferOutput<typeof SendAs>;
const Profile = v.object({ address: v.string(), sendAs: v.array(SendAs) });
const Sent = v.object({ threads: v.array(v.object({ sender: Text, senderName: Text })) });

/** Refuses, before any consent, a flag that would have no effect. */
export function checkSending(steps: Step[], settings: Settings): void {
  const { name, email, filesDir } = settings;
  if (name && !(canName(steps, settings) && (email || stepOf(steps, "gmail-read")))) {
    throw invalidInput(
      "--name needs gmail-send's full profile over REST, and the reader or --email for the address.",
    );
  }
  if (filesDir && !hasFullSender(steps, settings) && !writesDrafts(steps, settings)) {
    throw invalidInput("--files-dir needs gmail-send's full profile, or a writer of drafts.");
  }
}

/** The steps with the flags that give mail its sender's name and its files. */
export async function withSending(steps: Step[], settings: Settings): Promise<Step[]> {
  const drafts = writesDrafts(steps, settings);
  const saves = drafts && settings.upstream !== "hosted";
  const sends = hasFullSender(steps, settings);
  const folder = settings.filesDir || (saves && sends) ? makeFolder(settings) : undefined;
  if (folder) {
    const isSavedTo = saves && (settings.saveDir ?? folder) === folder;
    const use = isSavedTo ? "saved to, and attached from," : "attached from";
    say(`\nFiles are ${use} ${folder}. Keep nothing else there.`);
  }
  const folderAs = (flag: string, isUsed: boolean): string[] =>
    folder && isUsed ? [flag, folder] : [];
  const added: Record<ServerName, string[]> = {
    "gmail-read": folderAs("--files-dir", true),
    "gmail-write": [
      ...folderAs("--files-dir", drafts),
      ...folderAs("--save-dir", saves && !settings.saveDir),
    ],
    "gmail-send": [
      ...(canName(steps, settings) ? senderFlags(await senders(steps, settings), settings) : []),
      ...folderAs("--files-dir", sends),
    ],
  };
  return steps.map((step) => ({
    ...step,
    serverFlags: [...step.serverFlags, ...added[step.server]],
  }));
}

function writesDrafts(steps: Step[], { writeProfile }: Settings): boolean {
  return stepOf(steps, "gmail-write") !== undefined && writeProfile !== "labels";
}

function hasFullSender(steps: Step[], { sendProfile }: Settings): boolean {
  return stepOf(steps, "gmail-send") !== undefined && sendProfile !== "plain";
}

function canName(steps: Step[], settings: Settings): boolean {
  return hasFullSender(steps, settings) && settings.upstream !== "hosted";
}

/** One for each account, so that a file of one mailbox cannot leave through another. */
function makeFolder({ filesDir, saveDir, account }: Settings): string {
  const folder = filesDir ?? saveDir ?? join(homedir(), "triptych-files", account);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw invalidInput(`${folder} cannot be made (${errorCode(error)}). Give another --files-dir.`);
  }
  return folder;
}

async function senders(steps: Step[], { name, email, defaultFrom }: Settings): Promise<SendAs[]> {
  const reader = stepOf(steps, "gmail-read");
  const found = reader && (await withReader(reader.serverFlags, (ask) => namedSendAs(ask, name)));
  const sendAs = found ?? (name && email ? [{ address: email, name, isDefault: true }] : []);
  if (reader && !found) {
    say(
      "\nWarning: the mailbox's aliases could not be read. Run gmail-read's doctor, then this again.",
    );
  } else if (!defaultFrom && sendAs.some((each) => !each.name)) {
    say(
      '\nGmail has no name for this mailbox, so mail will show none. Add --name "Your Name" to set one.',
    );
  }
  return sendAs;
}

/** Gmail's list often has no name for the account's own address, though its mail shows one. */
async function namedSendAs(
  ask: AskReader,
  given: string | undefined,
): Promise<SendAs[] | undefined> {
  const profile = await ask("get_profile", {}, Profile);
  if (!profile) return undefined;
  const isOwn = (address = ""): boolean => address.toLowerCase() === profile.address.toLowerCase();
  let name = given ?? profile.sendAs.find(({ address }) => isOwn(address))?.name;
  if (!name) {
    const sent = await ask("search_threads", { query: `in:sent from:${profile.address}` }, Sent);
    name = commonest(
      sent?.threads.flatMap((row) => (isOwn(row.sender) && row.senderName) || []) ?? [],
    );
  }
  return profile.sendAs.map((each) => ({ ...each, name: each.name ?? name }));
}

/** A web form's mail is filed as sent too, under its visitor's name. */
function commonest(names: string[]): string | undefined {
  const count = (name: string): number => names.filter((each) => each === name).length;
  return names.toSorted((a, b) => count(b) - count(a))[0];
}

/** A `--default-from` or `--from` that was given takes the place of what the mailbox says. */
function senderFlags(sendAs: SendAs[], { defaultFrom, from }: Settings): string[] {
  return sendAs.flatMap(({ address, name = "", isDefault }) => {
    const shown = name.replace(/[<>\p{Cc}]/gu, "").trim();
    const sender = shown ? `${shown} <${address}>` : address;
    return [
      ...(isDefault && !defaultFrom ? ["--default-from", sender] : []),
      ...(sendAs.length > 1 && from.length === 0 ? ["--from", sender] : []),
    ];
  });
}
