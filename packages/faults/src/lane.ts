import { startRig } from "@triptych-mcp/harness/rig";
import { ERRANDS } from "./errands/all.ts";
import { stockUp, tidyUp } from "./errands/scene.ts";
import { Host, type Setting, setUpOf } from "./host.ts";
import { Random } from "./random.ts";
import type { Tally } from "./tally.ts";

/** One sandbox and its servers, taking a call at a time so that each request has one known cause. */
export interface Lane extends Setting {
  number: number;
  seed: number;
  /** The names of the errands to run, if not all. */
  only?: string[];
  isEnough(): boolean;
}

/** Then the lane starts afresh, since sent mail, the journal and what was printed only grow. */
const ERRANDS_PER_SANDBOX = 2500;

/** Runs every errand once, and then draws them until the campaign has had enough. */
export async function runLane(lane: Lane, tally: Tally): Promise<void> {
  const errands = ERRANDS.filter(
    ({ name, needsRest }) =>
      (lane.upstream === "rest" || !needsRest) && (lane.only?.includes(name) ?? true),
  );
  let index = 0;
  const goesOn = (): boolean => index < errands.length || (index > 0 && !lane.isEnough());

  while (goesOn()) {
    const rig = await startRig({ mail: "none", movableClock: true });
    try {
      const { mailbox } = rig.sandbox;
      const stock = await stockUp(mailbox);
      const host = new Host(rig, lane, tally);
      const { folder } = host;
      for (const end = index + ERRANDS_PER_SANDBOX; index < end && goesOn(); index += 1) {
        const tag = `errand-${lane.number}x${index}`;
        const random = new Random(`${lane.seed}/${tag}`);
        const { name, run } = errands[index] ?? random.byWeight(errands);
        const where = `${name} over ${setUpOf(lane)}, ${tag}`;
        tidyUp(mailbox, stock, folder);
        await run({
          ...{ ...stock, mailbox, folder, random, tag },
          isHosted: lane.upstream === "hosted",
          play: (job, hazard) => host.play(job, hazard, random, where),
          report: (violations) => tally.addViolations(where, violations),
          countUnfinished: () => void tally.unfinishedFiles++,
        });
      }
      host.judgeWhatIsLeft();
    } finally {
      await rig.close();
    }
  }
}
