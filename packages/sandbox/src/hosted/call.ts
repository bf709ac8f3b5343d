import type { Mailbox } from "../mailbox/mailbox.ts";
import type { StoredMessage } from "../mailbox/message.ts";
import { GoogleError } from "../net/google-error.ts";
import { FULL_ACCESS, fullScope } from "../oauth/scopes.ts";
import type { Question } from "./approvals.ts";
import type { Params } from "./envelope.ts";
import { ProtocolError, ToolError } from "./errors.ts";
import type { Hosted } from "./hosted.ts";
import type { Topic } from "./settings.ts";

type Caller = { params: Params; scopes: string[]; atSelfEndpoint: boolean };

/** One tool call: the mailbox, as far as this token and this person allow. */
export class Call {
  readonly mailbox: Mailbox;
  readonly hosted: Hosted;
  readonly params: Params;
  readonly canAsk: boolean;
  /** A search that may not ask does not fail: it leaves the mail out. */
  readonly searchMayAsk: boolean;
  #scopes: string[];
  #alterations: ((question: Question) => Question)[] = [];

  constructor(mailbox: Mailbox, hosted: Hosted, { params, scopes, atSelfEndpoint }: Caller) {
    this.mailbox = mailbox;
    this.hosted = hosted;
    this.params = params;
    this.canAsk = params._meta.canAsk && hosted.settings.approvalShape !== "refused";
    this.searchMayAsk = this.canAsk && !atSelfEndpoint;
    this.#scopes = scopes;
  }

  /** `gmail.modify` serves nearly every tool; `narrower` names the others, without `gmail.`. */
  requireScope(narrower: string[]): void {
    if (!this.#scopes.includes(FULL_ACCESS)) this.requireOneOf(["modify", ...narrower]);
  }

  requireOneOf(names: string[]): void {
    if (names.some((name) => this.#scopes.includes(fullScope(`gmail.${name}`)))) return;
    const message = "Request had insufficient authentication scopes.";
    throw new GoogleError(403, message, "insufficientPermissions");
  }

  alterQuestions(alteration: (question: Question) => Question): void {
    this.#alterations.push(alteration);
  }

  /** Throws if the call carries a denial. */
  needsApproval(topic: Topic, question: Question): boolean {
    const { settings, approvals } = this.hosted;
    const now = this.mailbox.clock.now();
    return (
      !approvals.isApproved(this.params, now) &&
      settings.askFor[topic] !== false &&
      !approvals.isAlwaysAllowed(this.#altered(question), now)
    );
  }

  /** Returns only if the call may go on. */
  requireApproval(topic: Topic, question: Question): void {
    if (!this.needsApproval(topic, question)) return;
    const { settings, approvals } = this.hosted;
    if (this.canAsk)
      throw approvals.prompt(this.params, this.#altered(question), this.mailbox.clock.now());
    if (settings.cannotAskAs === "toolError" || settings.approvalShape === "refused") {
      throw new ToolError(
        "This action requires user confirmation, which this client does not support.",
      );
    }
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

  /** The messages of a thread that Google does not withhold. */
  openMessages(threadId: string): StoredMessage[] {
    return this.thread(threadId).filter((message) => !this.hosted.reasonToWithhold(message));
  }

  #altered(question: Question): Question {
    return this.#alterations.reduce((each, alter) => alter(each), question);
  }
}
