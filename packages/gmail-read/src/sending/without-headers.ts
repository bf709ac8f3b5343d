// Google's MCP server writes a message's headers itself, so its sender takes none of ours.
import type { Envelope } from "./envelope.ts";
import type { Outgoing } from "./outgoing.ts";

const FROM_DEFAULT =
  "The owner used another of their addresses here, but Google's MCP server sends only from the default one.";

export function threadedByIdAlone<Fields extends Envelope>(envelope: Fields): Fields {
  return { ...envelope, inReplyTo: undefined, references: undefined };
}

/** A draft whose From is lost must be kept, so it is no longer offered for discarding. */
export function withoutHeaders(message: Outgoing): Outgoing {
  const plain = { ...message, envelope: threadedByIdAlone(message.envelope), alias: undefined };
  if (message.alias?.isDefault !== false) return plain;
  return { ...plain, discardId: undefined, warnings: [...message.warnings, FROM_DEFAULT] };
}
