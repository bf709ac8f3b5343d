import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { FULL_SCOPES, type ServerName } from "@triptych-mcp/harness/commands";
import { approveAll, type Person } from "@triptych-mcp/harness/connection";
import type { Rig, UpstreamName } from "@triptych-mcp/harness/rig";
import type { Sandbox } from "@triptych-mcp/sandbox";
import type { Ending } from "./ending.ts";
import { tagOf } from "./errands/scene.ts";
import type { Hazard, Offer } from "./hazards.ts";
import type { Job } from "./job.ts";
import { judgeSent, judgeText } from "./judge.ts";
import { GOOGLE_TEXT } from "./markers.ts";
import type { Random } from "./random.ts";
import { broken } from "./rules.ts";
import { type Revision, Server } from "./server.ts";
import type { Stage } from "./stage.ts";
import { NO_FAULT, type Tally } from "./tally.ts";
import { runTrial } from "./trial.ts";

export interface Setting {
  upstream: UpstreamName;
  revision: Revision;
  timeoutSeconds: number;
}

/** Google's libraries can log requests and tokens when these are set. */
const VERBOSE_LIBRARIES = { GOOGLE_SDK_NODE_LOGGING: "*", DEBUG: "*" };

export function setUpOf({ upstream, revision }: Omit<Setting, "timeoutSeconds">): string {
  return `${upstream}, ${revision}`;
}

/** The three servers of one mailbox, as a client keeps and calls them. */
export class Host {
  readonly folder: string;
  readonly #rig: Rig;
  readonly #setting: Setting;
  readonly #tally: Tally;
  readonly #servers: Record<ServerName, Server[]>;
  #stage: Stage | undefined;

  constructor(rig: Rig, setting: Setting, tally: Tally) {
    this.#rig = rig;
    this.#setting = setting;
    this.#tally = tally;
    this.folder = join(rig.home, "files");
    mkdirSync(this.folder);
    const files = ["--files-dir", this.folder];
    const sending = [...files, "--journal", join(rig.home, "journal")];
    const writer =
      setting.upstream === "rest"
        ? this.#server(
            "gmail-write",
            ["--save-dir", this.folder, "--with", "filters"],
            ["gmail.settings.basic"],
          )
        : this.#server("gmail-write", []);
    this.#servers = {
      "gmail-read": [this.#server("gmail-read", files)],
      "gmail-write": [writer],
      "gmail-send": [this.#server("gmail-send", sending), this.#server("gmail-send", sending)],
    };
  }

  async play(
    job: Job,
    hazard: Hazard | undefined,
    random: Random,
    where: string,
  ): Promise<Ending[]> {
    const { sandbox, clock } = this.#rig;
    const { upstream, timeoutSeconds } = this.#setting;
    const isHosted = upstream === "hosted";
    const asks = isHosted && varyHosted(sandbox, random);
    const offered: [Offer, unknown][] = [
      ["change", job.dispatches],
      ["send", job.server === "gmail-send"],
      ["look-up", job.looksUp],
      ["hosted", isHosted],
      ["prompt", asks && job.prompts],
    ];
    const { attempts, violations } = await runTrial({
      ...{ sandbox, job, hazard, random },
      folder: this.folder,
      servers: this.#servers[job.server ?? "gmail-write"],
      offers: offered.flatMap(([offer, isMade]) => (isMade ? offer : [])),
      timeoutMs: timeoutSeconds * 1000,
      wait: (seconds) => clock.advance(seconds * 1000),
      onStage: (stage) => {
        this.#stage = stage;
      },
    });
    this.#tally.addJob(job, setUpOf(this.#setting), attempts);
    const story = attempts.map((each) => `${each.hazard?.name ?? NO_FAULT}: ${each.ending.claim}`);
    this.#tally.addViolations(`${job.tool} in ${where} (${story.join("; ")})`, violations);
    return attempts.map(({ ending }) => ending);
  }

  /** All that was sent, and all that the servers printed. */
  judgeWhatIsLeft(): void {
    const sent = this.#rig.sandbox.mailbox.sent();
    const printed = Object.values(this.#servers).flatMap((each) =>
      each.map((one) => one.printed()),
    );
    this.#tally.sent += sent.length;
    this.#tally.addViolations(setUpOf(this.#setting), [
      ...judgeSent(sent.map(({ parsed }) => tagOf(parsed.text))),
      ...printed.flatMap(({ stderr, strayLines }) => [
        ...judgeText(stderr, "stderr"),
        ...strayLines.flatMap((line) => broken([["stray line on stdout", true]], line)),
      ]),
    ]);
  }

  #server(name: ServerName, flags: string[], moreScopes: string[] = []): Server {
    const { upstream, revision, timeoutSeconds } = this.#setting;
    const person: Person = (form) => (this.#stage?.person ?? approveAll)(form);
    const start = (): ReturnType<Rig["start"]> =>
      this.#rig.start(name, {
        upstream,
        credential: "refresh",
        scopes: [...FULL_SCOPES[name], ...moreScopes],
        flags: ["--timeout", String(timeoutSeconds), "--log", ...flags],
        env: VERBOSE_LIBRARIES,
      });
    return new Server({ start, revision, person });
  }
}

/** Picks among the forms that Google's MCP server takes, and says whether it will ask approval. */
function varyHosted({ hosted }: Sandbox, random: Random): boolean {
  const asks = random.oneIn(3);
  hosted.forgetApprovals();
  hosted.settings.askFor = {
    send: asks,
    trash: asks,
    spam: asks,
    archive: asks,
    outsideMail: asks,
  };
  hosted.settings.replyAs = random.pick(["json", "sse"] as const);
  hosted.settings.approvalShape = random.pick(["standard", "nested"] as const);
  hosted.settings.errorReasons = random.oneIn(2);
  hosted.settings.errorText = GOOGLE_TEXT;
  return asks;
}
