import type { Plan } from "@triptych-mcp/core/cli/selftest";
import { MAILBOX_CHECKS } from "./mailbox-checks.ts";
import { MESSAGE_CHECKS } from "./message-checks.ts";
import { SEARCH_CHECKS } from "./search-checks.ts";
import { SENT_CHECKS } from "./sent-checks.ts";

export const PLAN: Plan = {
  // Half of a minute's quota, so that a server that is running goes on working.
  most: { requests: 100, units: 3000 },
  reads: { ...MAILBOX_CHECKS, ...MESSAGE_CHECKS, ...SEARCH_CHECKS, ...SENT_CHECKS },
};
