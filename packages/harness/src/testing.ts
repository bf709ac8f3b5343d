import { onTestFinished } from "vitest";
import type { Connection, Json } from "./connection.ts";
import { type Rig, type RigOptions, startRig } from "./rig.ts";

/** A rig of the current test's own, with an empty mailbox unless another is asked for. */
export async function testRig(options: RigOptions = {}): Promise<Rig> {
  const rig = await startRig({ mail: "none", ...options });
  onTestFinished(rig.close);
  return rig;
}

/** Valid arguments for send_email. */
export function email(overrides: Json = {}): Json {
  return {
    to: ["ana@example.com"],
    cc: [],
    bcc: [],
    subject: "Lunch",
    body: "Noon?",
    ...overrides,
  };
}

/** Follows `nextPageToken` to the end. */
export async function allPages(server: Connection, tool: string, args: Json): Promise<Json[]> {
  const pages = [await server.call(tool, args)];
  for (
    let pageToken = pages[0]?.nextPageToken;
    pageToken;
    pageToken = pages.at(-1)?.nextPageToken
  ) {
    pages.push(await server.call(tool, { ...args, pageToken }));
  }
  return pages;
}
