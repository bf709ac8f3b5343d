import type { Mailbox } from "../mailbox/mailbox.ts";
import type { StoredMessage } from "../mailbox/message.ts";
import { GoogleError } from "../net/google-error.ts";
import { FULL_ACCESS, fullScope } from "../oauth/scopes.ts";
import type { Question } from "./approvals.ts";
import type { Params } from "./envelope.ts";
import { ProtocolError, ToolError } from "./errors.ts";
import type { Hosted } from "./hosted.ts";

type Topic = keyof Hosted["settings"]["askFor"];

/** One tool call: the mailbox, as far as this token and this person allow. */
export class Call {
  readonly mailbox: Mailbox;
  readonly hosted: Hosted;
  readonly params: Params;
  #scopes: string[];
  #approved: boolean;

  constructor(mailbox: Mailbox, hosted: Hosted, params: Params, scopes: string[]) {
    this.mailbox = mailbox;
    this.hosted = hosted;
    this.params = params;
    this.#scopes = scopes;
    this.#approved = hosted.approvals.isApproved(params);
  }

  /** `gmail.modify` serves every tool; `narrower` names the others that will do, without `gmail.`. */
  requireScope(narrower: string[]): void {
    const accepted = ["modify", ...narrower].map((name) => fullScope(`gmail.${name}`));
    if (this.#scopes.some((scope) => scope === FULL_ACCESS || accepted.includes(scope))) return;
    const message = "Request had insufficient authentication scopes.";
    throw new GoogleError(403, message, "insufficientPermissions");
  }

  needsApproval(topic: Topic, question: Question): boolean {
    const { settings, approvals } = this.hosted;
    return settings.askFor[topic] && !this.#approved && !approvals.isAlwaysAllowed(question);
  }

  /** Returns only if the call may go on. */
  requireApproval(topic: Topic, question: Question): void {
    if (!this.needsApproval(topic, question)) return;
    if (this.params._meta.canAsk) throw this.hosted.approvals.prompt(this.params, question);
    throw new ProtocolError("missingCapability", "This call needs the elicitation capability.", {
      requiredCapabilities: { elicitation: { form: {} } },
    });
  }

  /** Refuses a message that Google withholds. */
  message(id: string): StoredMessage {
    const message = this.mailbox.message(id);
    const reason = this.hosted.reasonToWithhold(message);
    if (reason) throw new ToolError(`This message is not available to agents (${reason}).`);
    return message;
  }

  /** Oldest first, without drafts. */
  thread(id: string): StoredMessage[] {
    return this.mailbox.store.thread(id).filter(({ draftId }) => draftId === undefined);
  }
}
