import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { runLane } from "./lane.ts";
import { Tally } from "./tally.ts";

export interface Campaign {
  /** The least number of calls that must meet a fault. */
  count: number;
  seed: number;
  timeoutSeconds: number;
  /** How many lanes run at once for each of the two servers over each of the two upstreams. */
  lanesEach: number;
}

export async function runCampaign(campaign: Campaign): Promise<Tally> {
  const { count, seed, timeoutSeconds, lanesEach } = campaign;
  const lanes = (["gmail-send", "gmail-write"] as const).flatMap((server) =>
    UPSTREAMS.flatMap((upstream) =>
      Array.from({ length: lanesEach }, () => ({ server, upstream })),
    ),
  );
  const faultedCalls = Math.ceil(count / lanes.length);
  const tally = new Tally(timeoutSeconds * 1000);
  // Every lane is waited for, so that each stops its servers even when another has failed.
  const ends = await Promise.allSettled(
    lanes.map((lane, number) =>
      runLane({ ...lane, number, seed, faultedCalls, timeoutSeconds }, tally),
    ),
  );
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return tally;
}
