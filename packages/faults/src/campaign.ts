import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { runLane } from "./lane.ts";
import { REVISIONS } from "./server.ts";
import type { Tally } from "./tally.ts";

export const SET_UPS = UPSTREAMS.flatMap((upstream) =>
  REVISIONS.map((revision) => ({ upstream, revision })),
);

export interface Campaign {
  /** The least number of calls that must meet a fault. */
  count: number;
  /** When to stop, even if fewer have. */
  minutes: number;
  seed: number;
  timeoutSeconds: number;
  /** How many lanes run at once for each set-up. */
  lanesEach: number;
  only?: string[];
}

export async function runCampaign(campaign: Campaign, tally: Tally): Promise<void> {
  const { count, minutes, lanesEach, ...common } = campaign;
  const endsAt = performance.now() + minutes * 60_000;
  const isEnough = (): boolean => tally.faulted >= count || performance.now() > endsAt;
  const lanes = SET_UPS.flatMap((setUp) => Array.from({ length: lanesEach }, () => setUp));
  await Promise.all(
    lanes.map((setUp, number) =>
      // The other lanes go on, and what this one has seen still counts.
      runLane({ ...common, ...setUp, number, isEnough }, tally).catch((error: unknown) => {
        const detail = error instanceof Error ? String(error.stack) : String(error);
        tally.addViolations(`lane ${number}`, [{ rule: "crash", detail }]);
      }),
    ),
  );
}
