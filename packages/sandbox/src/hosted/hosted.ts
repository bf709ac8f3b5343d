import type { StoredMessage } from "../mailbox/message.ts";
import { Approvals } from "./approvals.ts";
import { defaultSettings } from "./settings.ts";

type OmissionReason =
  | "SPAM"
  | "CONFIDENTIAL"
  | "ENCRYPTED"
  | "SUSPICIOUS_SENDER"
  | "SUSPICIOUS_CONTENT"
  | "PROMPT_INJECTION_SUSPECTED"
  | "DATA_PROTECTION_POLICY";

/** What Google's hosted MCP server knows besides the mailbox. */
export class Hosted {
  readonly settings = defaultSettings();
  readonly approvals = new Approvals(this.settings);
  #withheld = new Map<string, { reason: OmissionReason; counted: boolean }>();

  /**
   * Keeps a message from the hosted server's clients. The REST API still serves it.
   * Unless it is `counted`, a search drops it without a trace, as it does spam.
   */
  withhold(messageId: string, reason: OmissionReason, { counted = true } = {}): void {
    this.#withheld.set(messageId, { reason, counted });
  }

  /** Forgets every "always" choice and every prompt. */
  forgetApprovals(): void {
    this.approvals.forget();
  }

  reasonToWithhold({ id, labelIds }: StoredMessage): OmissionReason | undefined {
    return this.#withheld.get(id)?.reason ?? (labelIds.includes("SPAM") ? "SPAM" : undefined);
  }

  isSearchable({ id, labelIds }: StoredMessage): boolean {
    return this.#withheld.get(id)?.counted ?? !labelIds.includes("SPAM");
  }
}
