import { availableParallelism, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { type Campaign, runCampaign } from "./campaign.ts";
import { ERRANDS } from "./errands/all.ts";
import { describe, report } from "./report.ts";
import { Tally } from "./tally.ts";

const USAGE =
  "Usage: npm run faults -- [--count N] [--minutes N] [--seed N] [--timeout SECONDS] [--lanes N] [--only ERRAND,...]";
const PROGRESS_MS = 60_000;

function readFlags(): Campaign {
  const { values } = parseArgs({
    options: {
      count: { type: "string", default: "10000" },
      minutes: { type: "string", default: "600" },
      seed: { type: "string", default: "1" },
      timeout: { type: "string", default: "5" },
      lanes: { type: "string", default: "3" },
      only: { type: "string" },
    },
  });
  const whole = (
    flag: Exclude<keyof typeof values, "only">,
    least: number,
    most: number,
  ): number => {
    const value = /^\d+$/.test(values[flag]) ? Number(values[flag]) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new Error(`--${flag} takes a whole number from ${least} to ${most}.`);
  };
  const only = values.only?.split(",");
  const names = ERRANDS.map(({ name }) => name);
  if (only?.some((name) => !names.includes(name))) {
    throw new Error(`--only takes some of ${names.join(", ")}.`);
  }
  return {
    only,
    count: whole("count", 1, 1_000_000),
    minutes: whole("minutes", 1, 6000),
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
const tally = new Tally(campaign.timeoutSeconds * 1000);
setInterval(() => {
  const latest = tally.violations.slice(-1).map((each) => ` The latest is ${describe(each)}`);
  console.error(`${tally.faulted} so far, with ${tally.violations.length} violations.${latest}`);
}, PROGRESS_MS).unref();
await runCampaign(campaign, tally);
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
