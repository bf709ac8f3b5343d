import * as v from "valibot";
import { invalidInput } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import { Filled, readSmallFile } from "./credential-file.ts";
import { CLIENT_ID_VARIABLE, CLIENT_SECRET_VARIABLE } from "./names.ts";
import type { OAuthClient } from "./oauth.ts";

const Client = v.object({ client_id: Filled, client_secret: Filled });
const DOWNLOAD = "Download the JSON of a Desktop app client from Google's Cloud console.";

export function readClientFile(path: string): OAuthClient {
  const json = parseJson(readSmallFile(path, DOWNLOAD));
  const desktop = v.safeParse(v.object({ installed: Client }), json);
  if (desktop.success) return desktop.output.installed;
  throw invalidInput(`${path} ${whatItIsInstead(json)}. ${DOWNLOAD}`);
}

function whatItIsInstead(json: unknown): string {
  if (json === undefined) return "is not JSON in UTF-8";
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
