import { need, type Plan } from "@triptych-mcp/core/cli/selftest";
import { ENVELOPE_CHECK, toolListCheck } from "@triptych-mcp/core/cli/selftest/hosted";
import { MESSAGE_CHECKS } from "./message-checks.ts";
import { ALWAYS_CHECK, PROMPT_CHECKS } from "./prompt-checks.ts";
import { SEARCH_CHECKS } from "./search-checks.ts";
import { SENT_CHECKS } from "./sent-checks.ts";

const FORMATS = ["MINIMAL", "FULL_CONTENT"];

export const PLAN: Plan = {
  // A search costs 700 units, and counts twice if it asks. With no prompts a run fits a minute's 15,000.
  most: { requests: 90, units: 17_000 },
  reads: {
    ...toolListCheck({
      search_threads: ["THREAD_VIEW_SUMMARY", "THREAD_VIEW_IDS_ONLY"],
      list_drafts: ["DRAFT_VIEW_FULL"],
      get_thread: FORMATS,
      get_message: [...FORMATS, "RAW"],
      get_draft: [...FORMATS, "RAW"],
    }),
    // These come first, since an "always" that the person chooses later would hide the prompts.
    ...PROMPT_CHECKS,
    ...SEARCH_CHECKS,
    ...MESSAGE_CHECKS,
    ...SENT_CHECKS,
    ...ALWAYS_CHECK,
    ...ENVELOPE_CHECK,
    "A prompt is not charged as a second request": async () =>
      need<string>(false, "Compare this run's requests with Google's quota dashboard."),
  },
};
