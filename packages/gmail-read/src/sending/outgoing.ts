import type { TwinFormat } from "@triptych-mcp/core/mail/compose";
import type { SendAs } from "@triptych-mcp/core/mail/replies";
import type { Candidate, Source } from "../model.ts";
import type { Envelope } from "./envelope.ts";

/** A message of any kind, before its files are hashed and it is fitted to a result. */
export interface Outgoing {
  envelope: Envelope;
  body: string;
  format: TwinFormat | "plain";
  /** The subject, if the owner's side wrote it. */
  ownSubject?: string;
  /** The conversation that it belongs to or comes from. */
  thread?: Candidate[];
  alias?: SendAs;
  /** The message whose files go along. */
  filesOf?: Source;
  /** The message of a draft that the send replaces in full. */
  discardId?: string;
  warnings: string[];
}
