import { COMPOSE_KEYS, hostedEndpoint } from "@triptych-mcp/core/google/hosted";

/** Google's tool can also send a stored draft. That argument is absent, so mail leaves by value. */
export const SEND_MESSAGE = hostedEndpoint("send_message", "changes", 100, [
  ...COMPOSE_KEYS,
  "replyThreadId",
]);
