import type { ServerDefinition } from "../server/server-definition.ts";

/** Each set of scopes that a server can ask for, by what follows `--profile`: `full --with filters`. */
export function scopeChoices({ profiles }: ServerDefinition): Map<string, string[]> {
  const choices = new Map<string, string[]>();
  for (const [profile, { scopes, optIns = {} }] of Object.entries(profiles)) {
    choices.set(profile, scopes);
    for (const [name, added] of Object.entries(optIns)) {
      choices.set(`${profile} --with ${name}`, [...scopes, ...added.scopes]);
    }
  }
  return choices;
}
