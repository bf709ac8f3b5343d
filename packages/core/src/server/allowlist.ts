import { Failure } from "../base/failure.ts";
import { covers, gmailScope } from "../credentials/scopes.ts";
import type { Endpoint } from "../google/endpoint.ts";
import type { Roster } from "./roster.ts";

/** All that these tools may ask of Google. It loads the upstream, so serving does not wait for it. */
export async function allowlistOf(roster: Roster, tools = roster.tools): Promise<Endpoint[]> {
  const upstream = await roster.loadOperations();
  const names = tools.flatMap(({ operations }) => operations);
  const endpoints = [...new Set(names.flatMap((name) => upstream[name]?.endpoints ?? []))];
  const beyond = endpoints.find(
    ({ scopes }) =>
      scopes.length > 0 && !scopes.some((scope) => covers(roster.scopes, gmailScope(scope))),
  );
  if (!beyond) return endpoints;
  const message = `This profile's scopes do not admit ${beyond.name}. Report this as a bug.`;
  throw new Failure("policy_refused", message);
}
