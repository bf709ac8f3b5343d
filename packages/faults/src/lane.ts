import { join } from "node:path";
import { approveAll } from "@triptych-mcp/harness/connection";
import { type Rig, startRig, type UpstreamName } from "@triptych-mcp/harness/rig";
import type { Sandbox } from "@triptych-mcp/sandbox";
import type { Hazard } from "./hazards.ts";
import { fillInbox, sendJob, tagOf, writeJob } from "./jobs.ts";
import { judgeSent, judgeText } from "./judge.ts";
import { GOOGLE_TEXT } from "./markers.ts";
import { Random } from "./random.ts";
import { Server } from "./server.ts";
import type { Stage } from "./stage.ts";
import { NO_FAULT, type Tally } from "./tally.ts";
import { runTrial } from "./trial.ts";

/** One sandbox and one server, taking a job at a time so that each request has one known cause. */
export interface Lane {
  number: number;
  server: "gmail-send" | "gmail-write";
  upstream: UpstreamName;
  seed: number;
  faultedCalls: number;
  timeoutSeconds: number;
}

/** Google's libraries can log requests and tokens when these are set. */
const VERBOSE_LIBRARIES = { GOOGLE_SDK_NODE_LOGGING: "*", DEBUG: "*" };
/** A lane whose faults stop meeting their calls must end all the same. */
const MAX_JOBS_PER_FAULT = 3;

export async function runLane(lane: Lane, tally: Tally): Promise<void> {
  const rig = await startRig({ mail: "none" });
  try {
    await runJobs(rig, lane, tally);
  } finally {
    await rig.close();
  }
}

async function runJobs(rig: Rig, lane: Lane, tally: Tally): Promise<void> {
  const { sandbox } = rig;
  const { mailbox } = sandbox;
  const { upstream, timeoutSeconds } = lane;
  const sends = lane.server === "gmail-send";
  const journal = sends ? ["--journal", join(rig.home, "journal")] : [];
  let stage: Stage | undefined;
  const start = (): Server =>
    new Server(() =>
      rig.connect(lane.server, {
        upstream,
        credential: "refresh",
        flags: ["--timeout", String(timeoutSeconds), "--log", ...journal],
        env: VERBOSE_LIBRARIES,
        person: (form) => (stage?.person ?? approveAll)(form),
      }),
    );
  const servers = sends ? [start(), start()] : [start()];
  const inbox = sends ? [] : await fillInbox(mailbox);
  const name = `${lane.server} over ${upstream}, lane ${lane.number}`;

  let faulted = 0;
  const mostJobs = lane.faultedCalls * MAX_JOBS_PER_FAULT;
  for (let index = 0; faulted < lane.faultedCalls && index < mostJobs; index += 1) {
    const tag = `job-${lane.number}x${index}`;
    const random = new Random(`${lane.seed}/${tag}`);
    const setting = { mailbox, inbox, upstream, random, tag };
    const job = sends ? sendJob(setting) : await writeJob(setting);
    const offers: Hazard["needs"][] = [];
    if (sends) offers.push("send");
    if (job.looksUp) offers.push("look-up");
    if (upstream === "hosted") {
      offers.push("hosted");
      if (varyHosted(sandbox, random) && /^(send|trash)_/.test(job.tool)) offers.push("prompt");
    }
    const { attempts, violations } = await runTrial({
      sandbox,
      servers,
      job,
      random,
      offers,
      timeoutMs: timeoutSeconds * 1000,
      onStage: (next) => {
        stage = next;
      },
    });
    faulted += attempts.filter(({ hazard }) => hazard).length;
    tally.addJob(job.tool, upstream, attempts);
    const story = attempts.map(
      ({ hazard, ending }) => `${hazard?.name ?? NO_FAULT}: ${ending.claim}`,
    );
    tally.addViolations(`${job.tool} over ${upstream}, ${tag} (${story.join("; ")})`, violations);
  }

  tally.sent += mailbox.sent().length;
  tally.addViolations(name, judgeSent(mailbox.sent().map(({ parsed }) => tagOf(parsed.text))));
  for (const { stderr, strayLines } of servers.map((server) => server.printed())) {
    tally.addViolations(name, [
      ...judgeText(stderr, "stderr"),
      ...strayLines.map((detail) => ({ rule: "stray line on stdout" as const, detail })),
    ]);
  }
}

/** Picks among the forms that Google's MCP server takes, and says whether it will ask approval. */
function varyHosted({ hosted }: Sandbox, random: Random): boolean {
  const asks = !random.oneIn(4);
  hosted.forgetApprovals();
  hosted.settings.askFor = { send: asks, trash: asks, archive: false, outsideMail: false };
  hosted.settings.replyAs = random.pick(["json", "sse"] as const);
  hosted.settings.approvalShape = random.pick(["standard", "nested"] as const);
  hosted.settings.errorReasons = random.oneIn(2);
  hosted.settings.errorText = GOOGLE_TEXT;
  return asks;
}
