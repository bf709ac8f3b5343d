import { createHash } from "node:crypto";
import { invalidInput, parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";

export const Offset = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const CHECKSUM_LENGTH = 6;

/** `scope` names what is being paged, and no other scope accepts the token. */
export interface TokenKind<Position> {
  write(scope: unknown, position: Position): string;
  read(scope: unknown, token: string): Position;
}

/**
 * A kind of opaque token, which holds all that is needed to resume from a position. To stay short
 * it stores the fields' values in their declared order, so a new field goes last.
 */
export function tokenKind<Fields extends v.ObjectEntries>(
  fields: Fields,
  argument = "pageToken",
): TokenKind<v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const names = Object.keys(fields);
  return {
    write(scope, position) {
      const named = new Map(Object.entries(position));
      const values = names.map((name) => named.get(name));
      const given = values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
      const payload = Buffer.from(JSON.stringify(given)).toString("base64url");
      return checksum(scope, payload) + payload;
    },
    read(scope, token) {
      const payload = token.slice(CHECKSUM_LENGTH);
      const values = parseJson(Buffer.from(payload, "base64url").toString());
      if (Array.isArray(values) && token.startsWith(checksum(scope, payload))) {
        const named = names.map((name, index) => [name, values[index] ?? undefined]);
        const parsed = v.safeParse(v.object(fields), Object.fromEntries(named));
        if (parsed.success) return parsed.output;
      }
      throw invalidInput(
        `${argument} is damaged or belongs to another call. Pass it unchanged with the same id or query, or leave it out to start again.`,
      );
    },
  };
}

function checksum(scope: unknown, payload: string): string {
  const hash = createHash("sha256").update(JSON.stringify([scope, payload]));
  return hash.digest("base64url").slice(0, CHECKSUM_LENGTH);
}
