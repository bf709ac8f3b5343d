// Ten thousand ids fit in no result, and the server keeps nothing. So a change by query records
// what it did in the mailbox itself, with a hidden label on the messages that one step of undo is for.

import { randomBytes } from "node:crypto";
import { Failure, orFailure, UNDO_MARKER } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "./model.ts";

/** Thirty whole days, as in Trash, whatever the hour at which a marker was made. */
const LIFETIME_MS = 31 * 24 * 3_600_000;

/** It has no id until `createMarker`. */
export function newMarker(): Label {
  const day = new Date().toISOString().slice(0, 10);
  return { id: "", name: `undo-${day}-${randomBytes(4).toString("hex")}`, type: "user" };
}

export function isExpiredMarker({ name }: Label): boolean {
  return Date.parse(UNDO_MARKER.exec(name)?.[1] ?? "") + LIFETIME_MS < Date.now();
}

export async function createMarker(
  mailbox: Pick<Mailbox, "createLabel">,
  marker: Label,
): Promise<void> {
  marker.id = await mailbox.createLabel({
    name: marker.name,
    labelListVisibility: "labelHide",
    messageListVisibility: "hide",
  });
}

/**
 * Gives the failure of a deletion whose outcome is unknown. A refusal does no harm: the marker stays
 * hidden, and goes with those that have expired.
 */
export async function deleteMarkers(
  mailbox: Pick<Mailbox, "deleteLabel">,
  markers: Label[],
): Promise<Failure | undefined> {
  for (const { id } of markers) {
    const result = await orFailure(mailbox.deleteLabel(id));
    if (result instanceof Failure && result.outcome === "unknown") return result;
  }
  return undefined;
}
