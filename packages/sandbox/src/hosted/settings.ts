/** What Google asks the person about. */
export type Topic = "send" | "trash" | "spam" | "archive" | "filter" | "outsideMail";

/** How the hosted server behaves. Each value is read at use, so it can be changed while running. */
export type HostedSettings = {
  replyAs: "json" | "sse";
  /** `usual` drops empty fields, `all` fills in every field, and `none` leaves only ids and lists. */
  optionalFields: "usual" | "all" | "none";
  /** Adds a field that no client knows to every object of a result. */
  extraFields: boolean;
  /** Every topic asks unless it is false here. */
  askFor: Partial<Record<Topic, boolean>>;
  /**
   * `nested` is the reported form that hides a prompt inside `structuredContent`. With `refused`,
   * Google treats every client as one that cannot ask, and says so in an `isError` result.
   */
  approvalShape: "standard" | "nested" | "refused";
  /** How a client that has not declared elicitation learns that a call needs approval. */
  cannotAskAs: "protocolError" | "toolError";
  /** How many prompts in a row one call brings up. */
  promptsPerCall: number;
  /** How long a prompt can be answered. Google does not say. */
  promptLifetimeMs: number;
  /** Counts down with each call, failed or not. The free tier starts a day with 5,000. */
  requestsLeftToday: number;
  /** Names of the tools that an administrator has blocked. */
  adminBlocks: string[];
  /** Whether the OAuth client is marked as an AI agent. If not, every call gets a 401. */
  agentClient: boolean;
  apiEnabled: boolean;
  /** Whether a denial or block carries its reason in `_meta`. Google's do only sometimes. */
  errorReasons: boolean;
  /** Appended to every error text, so that a test can look for it elsewhere. */
  errorText?: string;
  /** The assumptions that this server breaks. `breaches.ts` says what each name does. */
  broken: Assumption[];
};

/** What a client takes for granted about Google's server, though only a live run can settle it. */
export const ASSUMPTIONS = [
  "token",
  "toolList",
  "envelope",
  "readPrompts",
  "alwaysWithoutElicitation",
  "denial",
  "rowMessages",
  "messageCount",
  "fields",
  "raw",
  "bodyDecoding",
  "searchOperators",
  "notFound",
  "restAttachments",
  "replyDraft",
  "draftContent",
  "draftUpdate",
  "labelPrompts",
  "labelEditing",
  "sendScope",
  "sendPrompt",
  "sentContent",
] as const;

export type Assumption = (typeof ASSUMPTIONS)[number];

export function defaultSettings(): HostedSettings {
  return {
    replyAs: "json",
    optionalFields: "usual",
    extraFields: false,
    askFor: {},
    approvalShape: "standard",
    cannotAskAs: "protocolError",
    promptsPerCall: 1,
    promptLifetimeMs: Infinity,
    requestsLeftToday: Infinity,
    adminBlocks: [],
    agentClient: true,
    apiEnabled: true,
    errorReasons: true,
    broken: [],
  };
}
