import { expect, test } from "vitest";
import { runCampaign, SET_UPS } from "./campaign.ts";
import { Tally } from "./tally.ts";

test("every errand, in every set-up, finds no violation", { timeout: 600_000 }, async () => {
  const tally = new Tally(2000);
  await runCampaign({ count: 150, minutes: 8, seed: 1, timeoutSeconds: 2, lanesEach: 1 }, tally);

  // A loaded machine makes calls late, so only `npm run faults` holds them to the clock.
  expect(tally.violations.filter(({ rule }) => rule !== "past its time-out")).toEqual([]);
  expect(tally.faulted).toBeGreaterThanOrEqual(150);
  expect(tally.sent).toBeGreaterThan(0);
  expect(tally.byTool.rows.size).toBeGreaterThan(15);
  expect(tally.byTool.rows.get("modify_labels").size).toBe(SET_UPS.length);
});
