import { invalidInput } from "@triptych-mcp/core/base";
import type { Invocation } from "@triptych-mcp/core/cli";
import { need } from "@triptych-mcp/core/cli/selftest";
import { runGrant } from "@triptych-mcp/core/cli/selftest/hosted";
import { archivings, firstDraft } from "./own-drafts.ts";

/** The writer cannot search, and must not archive the person's mail, so it archives a draft. */
export function run(invocation: Invocation): Promise<void> {
  return runGrant(invocation, {
    most: { requests: 20, units: 300 },
    async bringUp(trial, offer) {
      if (!trial.declares("unlabel_thread")) {
        throw invalidInput("With these flags the server cannot archive, so it needs no grant.");
      }
      const offered = `This makes a draft named "${trial.title}", archives it and moves it to Trash. It touches no other mail.`;
      need(await trial.askToChange(offered), "The answer was not yes.");
      const draft = await firstDraft(trial);
      for (const call of archivings(draft)) await offer(call);
    },
  });
}
