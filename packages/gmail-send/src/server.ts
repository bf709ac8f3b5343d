import { gmailScope } from "@triptych-mcp/core/credentials";
import type { ServerDefinition } from "@triptych-mcp/core/server";
import { version } from "../package.json";
import type { Mailbox, Services } from "./mailbox.ts";
import { rest } from "./rest/upstream.ts";
import { FLAGS, setUp } from "./settings.ts";
import { OPTIONAL_ARGUMENTS, sendEmail } from "./tools/send-email.ts";

export const server: ServerDefinition<Mailbox, Services> = {
  name: "gmail-send",
  version,
  summary: "sends mail through Gmail, never twice, and can do nothing else.",
  instructions:
    "Sends mail from one Gmail mailbox, at once and for good. It cannot read: to reply, get the arguments from gmail-read. " +
    "When the person should review first, save a draft with gmail-write instead. " +
    'If a failure says outcome "unknown", never resend or reword: ask the person to check Sent.',
  effect: "EXTERNAL_MESSAGE",
  risk: "HIGH",
  idempotency: "NON_IDEMPOTENT",
  profiles: {
    full: { scopes: [gmailScope("send")], tools: [sendEmail] },
    plain: { scopes: [gmailScope("send")], tools: [sendEmail], without: OPTIONAL_ARGUMENTS },
  },
  upstreams: {
    rest: async () => rest,
    hosted: async () => (await import("./hosted/upstream.ts")).hosted,
  },
  flags: FLAGS,
  commands: {
    journal: {
      operands: "list|release REF",
      description: "Show the recorded sends, or release one so that it may be sent again.",
      load: () => import("./commands/journal.ts"),
    },
  },
  setUp,
};
