import { availableParallelism, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { type Campaign, runCampaign } from "./campaign.ts";
import { report } from "./report.ts";

const USAGE = "Usage: npm run faults -- [--count N] [--seed N] [--timeout SECONDS] [--lanes N]";

function readFlags(): Campaign {
  const { values } = parseArgs({
    options: {
      count: { type: "string", default: "10200" },
      seed: { type: "string", default: "1" },
      timeout: { type: "string", default: "5" },
      lanes: { type: "string", default: "3" },
    },
  });
  const whole = (flag: keyof typeof values, least: number, most: number): number => {
    const value = /^\d+$/.test(values[flag]) ? Number(values[flag]) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`);
  };
  return {
    count: whole("count", 1, 100_000),
    seed: whole("seed", 0, 2 ** 32),
    timeoutSeconds: whole("timeout", 1, 10),
    lanesEach: whole("lanes", 1, 8),
  };
}

let campaign: Campaign;
try {
  campaign = readFlags();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}

console.error(`Faulting ${campaign.count} calls with seed ${campaign.seed}...`);
const tally = await runCampaign(campaign);
console.log(report(tally));
const load = `load average ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`;
console.log(`It took ${Math.round(process.uptime())} s, ending at ${load}.`);
if (tally.violations.some(({ rule }) => rule === "past its time-out")) {
  console.log("An overloaded machine makes calls late too. To tell, run again with --lanes 1.");
}
if (tally.faulted < campaign.count) console.log("Too few calls met their fault.");
const passed = tally.violations.length === 0 && tally.faulted >= campaign.count;
console.log(passed ? "Passed." : "FAILED.");
process.exitCode = passed ? 0 : 1;
