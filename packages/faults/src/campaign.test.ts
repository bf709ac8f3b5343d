import { expect, test } from "vitest";
import { runCampaign } from "./campaign.ts";

test("a short campaign finds no violation", { timeout: 600_000 }, async () => {
  const tally = await runCampaign({ count: 200, seed: 1, timeoutSeconds: 2, lanesEach: 1 });

  // A loaded machine makes calls late, so only `npm run faults` holds them to the clock.
  expect(tally.violations.filter(({ rule }) => rule !== "past its time-out")).toEqual([]);
  expect(tally.faulted).toBeGreaterThanOrEqual(200);
  expect(tally.sentOnRetry).toBeGreaterThan(0);
  expect(tally.byTool.rows.size).toBeGreaterThan(8);
});
