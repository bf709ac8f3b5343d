import { createHash } from "node:crypto";
import { invalidInput, parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";

export const Offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/**
 * A position in a result, as an opaque token. Nothing is cached between pages, so the token holds
 * all that is needed to resume. `scope` names what is being paged, and no other scope accepts it.
 */
export function encodeToken(scope: unknown, position: unknown[]): string {
  const payload = Buffer.from(JSON.stringify(position)).toString("base64url");
  return checksum(scope, payload) + payload;
}

export function decodeToken<T>(
  scope: unknown,
  token: string,
  position: v.GenericSchema<unknown, T>,
  argument = "pageToken",
): T {
  const payload = token.slice(CHECKSUM_LENGTH);
  const parsed = v.safeParse(position, parseJson(Buffer.from(payload, "base64url").toString()));
  if (parsed.success && token.startsWith(checksum(scope, payload))) return parsed.output;
  throw invalidInput(
    `${argument} is damaged or belongs to another call. Pass it unchanged with the same id or query, or leave it out to start again.`,
  );
}

const CHECKSUM_LENGTH = 6;

function checksum(scope: unknown, payload: string): string {
  const hash = createHash("sha256").update(JSON.stringify([scope, payload]));
  return hash.digest("base64url").slice(0, CHECKSUM_LENGTH);
}
