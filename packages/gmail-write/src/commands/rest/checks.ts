import { assume, type Checks, refusalStatus, restCall } from "@triptych-mcp/core/cli/selftest";
import * as v from "valibot";
import { DRAFT_CHECKS } from "./draft-checks.ts";
import { LABEL_CHECKS, listLabels } from "./label-checks.ts";

export const READS: Checks = {
  async "Labels have a type, and the system's are listed"(trial) {
    const labels = await listLabels(trial);
    assume(
      labels.some(({ id, type }) => id === "INBOX" && type === "system"),
      "INBOX is not listed as the system's.",
    );
  },

  async "A draft that is gone is a 404 or a 400"(trial) {
    const request = { ids: { id: "r1" }, query: { format: "minimal" } };
    const status = await refusalStatus(restCall(trial, "drafts.get", request, v.unknown()));
    assume(status === 404 || status === 400, `HTTP ${status ?? 200}.`);
    return `HTTP ${status}.`;
  },
};

export const CHANGES: Checks = { ...LABEL_CHECKS, ...DRAFT_CHECKS };
