import type { Invocation } from "@triptych-mcp/core/cli";
import { need } from "@triptych-mcp/core/cli/selftest";
import { runGrant } from "@triptych-mcp/core/cli/selftest/hosted";
import { gettingMessage, gettingThread, outsideMessage, searchIds, searching } from "./samples.ts";

const PAGE = { pageSize: 20 };

/** Google asks only about mail from outside, so each tool is pointed at some. */
export function run(invocation: Invocation): Promise<void> {
  return runGrant(invocation, {
    most: { requests: 30, units: 5500 },
    async bringUp(trial, offer) {
      await offer(searching("SUMMARY", { pageSize: 50 }));
      for (const { id } of (await searchIds(trial, PAGE)).threads) {
        const { asked, answer } = await offer(gettingThread(id));
        const outside = answer.kind === "done" ? outsideMessage(answer.content) : undefined;
        if (!asked && !outside) continue;
        await offer(gettingMessage(outside?.id ?? id, "MINIMAL"));
        return;
      }
      need(false, "The newest threads have no mail from outside. Run grant again when one has.");
    },
  });
}
