import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { invalidInput } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { Filled, readSmallFile } from "./credential-file.ts";
import { CLIENT_ID_VARIABLE, CLIENT_SECRET_VARIABLE } from "./names.ts";
import type { OAuthClient } from "./oauth.ts";

const Client = v.object({ client_id: Filled, client_secret: Filled });
const MAX_NAMED = 10;
const DOWNLOAD = "Download the JSON of a Desktop app client from Google's Cloud console.";

export function readClientFile(given: string): OAuthClient {
  const path = expanded(given);
  const json = parseJson(readSmallFile(path, DOWNLOAD));
  const desktop = v.safeParse(v.object({ installed: Client }), json);
  if (desktop.success) return desktop.output.installed;
  throw invalidInput(`${path} ${whatItIsInstead(json)}. ${DOWNLOAD}`);
}

/** PowerShell and cmd.exe hand `client_secret_*.json` to a program as it was typed. */
function expanded(path: string): string {
  const folder = dirname(path);
  const literals = basename(path).split("*");
  if (literals.length === 1 || existsSync(path)) return path;
  const pattern = new RegExp(`^${literals.map((text) => text.replace(/\W/g, "\\$&")).join(".*")}$`);
  const matches = namesIn(folder).filter((name) => pattern.test(name));
  if (matches.length <= 1) return join(folder, matches[0] ?? basename(path));
  const names = matches.sort().slice(0, MAX_NAMED).join(", ");
  throw invalidInput(
    `${matches.length} files match ${path}: ${names}. Give --client-file one of them.`,
  );
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // Reading the file itself then says what is wrong with the folder.
    return [];
  }
}

function whatItIsInstead(json: unknown): string {
  if (json === undefined) return "is not JSON";
  if (v.is(v.object({ web: v.object({}) }), json)) {
    return "is a Web application client, which cannot redirect to a free loopback port";
  }
  if (v.is(v.object({ type: v.literal("service_account") }), json)) {
    return "is a service account key, and a service account has no mailbox to consent for";
  }
  return "has no installed.client_id and installed.client_secret";
}

export function clientFromVariables(): OAuthClient | undefined {
  const { [CLIENT_ID_VARIABLE]: client_id, [CLIENT_SECRET_VARIABLE]: client_secret } = process.env;
  if (!client_id && !client_secret) return undefined;
  const client = v.safeParse(Client, { client_id, client_secret });
  if (client.success) return client.output;
  throw invalidInput(`Set both ${CLIENT_ID_VARIABLE} and ${CLIENT_SECRET_VARIABLE}, or neither.`);
}
