import { createHash, randomBytes } from "node:crypto";
import type { Params } from "./envelope.ts";
import { ToolError } from "./errors.ts";
import type { HostedSettings } from "./settings.ts";

const ALWAYS_MS = 90 * 24 * 3_600_000;

const CHOICE_NAMES: Record<string, string> = {
  ALLOW_ONCE: "Allow once",
  ALLOW_TOOL_ALWAYS: "Always allow this tool",
  ALLOW_RESOURCE_ALWAYS: "Always allow for this conversation",
  ALLOW_AUDIENCE_ALWAYS: "Always allow for these recipients",
  ALLOW_OWNER_ALWAYS: "Always allow for these senders",
  DENY_ONCE: "Deny",
};

export type Question = {
  /** Markdown that completes "The client wants to". */
  action: string;
  /** Further paragraphs. */
  details?: string[];
  /** The "always" choices on offer, each with what it would cover from then on. */
  always?: Partial<Record<`ALLOW_${"TOOL" | "RESOURCE" | "AUDIENCE" | "OWNER"}_ALWAYS`, string>>;
};

/** Thrown to end a call, before it has done anything, with a prompt for the person. */
export class InputRequired extends Error {
  readonly requestState = randomBytes(48).toString("base64url");
  readonly choices: string[];

  constructor(clientName: string, { action, details = [], always = {} }: Question) {
    super([`**${clientName}** wants to ${action}`, ...details].join("\n\n"));
    this.choices = ["ALLOW_ONCE", ...Object.keys(always), "DENY_ONCE"];
  }

  standardShape(): object {
    const choice = {
      type: "string",
      title: "Approval",
      enum: this.choices,
      enumNames: this.choices.map((value) => CHOICE_NAMES[value]),
    };
    const requestedSchema = {
      type: "object",
      properties: { approval_choice: choice },
      required: ["approval_choice"],
    };
    const params = { mode: "form", message: this.message, requestedSchema };
    return {
      resultType: "input_required",
      requestState: this.requestState,
      inputRequests: { approval_choice: { method: "elicitation/create", params } },
    };
  }

  nestedShape(): object {
    const requestedSchema = { approval_choice: { enumSchema: { enumList: this.choices } } };
    const elicitRequest = { message: this.message, requestedSchema };
    const inputRequests = { approval_choice: { elicitRequest } };
    return { inputRequiredResult: { requestState: this.requestState, inputRequests } };
  }
}

type Issued = { call: string; grants: Map<string, string>; round: number; at: number };

/** The prompts that were issued and the "always" choices that were made. */
export class Approvals {
  readonly #settings: HostedSettings;
  #prompts = new Map<string, Issued>();
  #grantedUntil = new Map<string, number>();

  constructor(settings: HostedSettings) {
    this.#settings = settings;
  }

  forget(): void {
    this.#prompts.clear();
    this.#grantedUntil.clear();
  }

  isAlwaysAllowed(question: Question, now: number): boolean {
    const grants = [...grantsOf(question).values()];
    return grants.some((grant) => now < (this.#grantedUntil.get(grant) ?? 0));
  }

  prompt(params: Params, question: Question, now: number): InputRequired {
    const prompt = new InputRequired(params._meta.clientName, question);
    const call = fingerprint(params);
    const last = this.#prompts.get(params.requestState ?? "");
    const round = last?.call === call ? last.round + 1 : 1;
    const issued = { call, grants: grantsOf(question), round, at: now };
    this.#prompts.set(prompt.requestState, issued);
    return prompt;
  }

  /**
   * Whether the call carries the person's consent to exactly this call. A denial throws.
   * Google does not say what a replayed state does, so here it does the worst: it runs again.
   */
  isApproved(params: Params, now: number): boolean {
    const answer = params.inputResponses?.approval_choice;
    if (!answer) return false;
    const prompt = this.#prompts.get(params.requestState ?? "");
    if (!prompt || now - prompt.at >= this.#settings.promptLifetimeMs) {
      throw new ToolError("Invalid requestState. Retry without inputResponses.");
    }
    if (prompt.call !== fingerprint(params)) return false;

    const choice = answer.action === "accept" ? answer.content?.approval_choice : "DENY_ONCE";
    if (choice === "ALLOW_ONCE") return prompt.round >= this.#settings.promptsPerCall;
    if (choice === "DENY_ONCE") {
      throw new ToolError("The user declined this action.", { reason: "UserDeniedAction" });
    }
    const grant = prompt.grants.get(choice ?? "");
    if (!grant) throw new ToolError("That choice was not offered. Retry without inputResponses.");
    this.#grantedUntil.set(grant, now + ALWAYS_MS);
    return true;
  }
}

function grantsOf({ always = {} }: Question): Map<string, string> {
  return new Map(Object.entries(always).map(([choice, covers]) => [choice, `${choice} ${covers}`]));
}

function fingerprint(params: Params): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const call = JSON.stringify([params.name, params.arguments], sortKeys);
  return createHash("sha256").update(call).digest("hex");
}
