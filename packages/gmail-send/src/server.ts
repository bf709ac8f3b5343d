import { gmailScope } from "@triptych-mcp/core/credentials";
import type { ServerDefinition } from "@triptych-mcp/core/server";
import { version } from "../package.json";
import { FLAGS, type Services, setUp } from "./settings.ts";
import { sendEmail } from "./tools/send-email.ts";

export const server: ServerDefinition<Services, typeof FLAGS> = {
  name: "gmail-send",
  version,
  summary: "sends mail through Gmail, never twice, and can do nothing else.",
  instructions:
    "Sends mail from one Gmail mailbox, at once and for good. It cannot read: to reply, forward or send a draft, get the arguments from gmail-read. " +
    "When the person should review first, save a draft with gmail-write instead. " +
    'If a failure says outcome "unknown", never resend or reword: ask the person to check Sent.',
  effect: "EXTERNAL_MESSAGE",
  risk: "HIGH",
  idempotency: "NON_IDEMPOTENT",
  profiles: {
    full: { scopes: [gmailScope("send")], tools: [sendEmail] },
    plain: { scopes: [gmailScope("send")], tools: [sendEmail] },
  },
  upstreams: {
    rest: async () => (await import("./rest/operations.ts")).operations,
    hosted: async () => (await import("./hosted/operations.ts")).operations,
  },
  flags: FLAGS,
  setUp,
};
