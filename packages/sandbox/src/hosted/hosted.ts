import type { StoredMessage } from "../mailbox/message.ts";
import { Approvals } from "./approvals.ts";

type HostedSettings = {
  replyAs: "json" | "sse";
  /** `nested` is the reported form that hides a prompt inside `structuredContent`. */
  approvalShape: "standard" | "nested";
  askFor: { send: boolean; trash: boolean; outsideMail: boolean };
  /** Names of the tools that an administrator has blocked. */
  adminBlocks: string[];
  /** Whether the OAuth client is marked as an AI agent. If not, every call gets a 401. */
  agentClient: boolean;
  apiEnabled: boolean;
  /** Whether a denial or block carries its reason in `_meta`. Google's do only sometimes. */
  errorReasons: boolean;
  /** Appended to every error text, so that a test can look for it elsewhere. */
  errorText?: string;
  /** Adds a field that no client knows to every object of a result. */
  extraFields: boolean;
};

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
  readonly settings: HostedSettings = {
    replyAs: "json",
    approvalShape: "standard",
    askFor: { send: true, trash: true, outsideMail: true },
    adminBlocks: [],
    agentClient: true,
    apiEnabled: true,
    errorReasons: true,
    extraFields: false,
  };
  readonly approvals = new Approvals();
  #withheld = new Map<string, OmissionReason>();

  /** Keeps a message from the hosted server's clients. The REST API still serves it. */
  withhold(messageId: string, reason: OmissionReason): void {
    this.#withheld.set(messageId, reason);
  }

  /** Forgets every "always" choice and every prompt. */
  forgetApprovals(): void {
    this.approvals.forget();
  }

  reasonToWithhold({ id, labelIds }: StoredMessage): OmissionReason | undefined {
    return this.#withheld.get(id) ?? (labelIds.includes("SPAM") ? "SPAM" : undefined);
  }
}
