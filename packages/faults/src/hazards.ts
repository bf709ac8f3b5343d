import { watch } from "node:fs";
import type { Person } from "@triptych-mcp/harness/connection";
import { type Fault, refusals } from "@triptych-mcp/sandbox";
import { GOOGLE_TEXT } from "./markers.ts";
import * as replies from "./replies.ts";
import type { Point, Stage } from "./stage.ts";

export type Offer = "change" | "look-up" | "hosted" | "prompt" | "send";

/** One way for a call to go wrong. */
export interface Hazard {
  name: string;
  /** How often it is drawn. Those that cost a time-out or a restart are drawn least. */
  weight: number;
  /** What a job must offer, for this to be able to meet it. */
  needs: Offer[];
  /** The server can know that a send which met this never left, so it must say so. */
  provesUnsent?: boolean;
  /** It leaves a send in doubt, but the block must end by itself. */
  lapses?: boolean;
  /** What the call before must meet, for this one to find its mark. */
  follows?: Hazard;
  /** The client makes the same call twice at once. */
  raced?: boolean;
  arm(stage: Stage): void;
}

type Make = (stage: Stage) => Omit<Fault, "on">;

const NEEDS_OF_POINT: Record<Point, Offer[]> = {
  connect: ["change"],
  token: [],
  "look-up": ["look-up"],
  change: ["change"],
  "approved change": ["prompt"],
};

const SHORT_DELAY = { delayMs: 40 };
/** About as long as a call takes, so that a moment within it falls on any step. */
const CALL_MS = 100;

const refused =
  (reply: (stage: Stage) => replies.Reply): Make =>
  (stage) => ({ reply: reply(stage) });
/** Google has done the work half of the time, which the reply does not show. */
const inDoubt =
  (reply: (stage: Stage) => replies.Reply): Make =>
  (stage) => ({ reply: reply(stage), applied: stage.random.oneIn(2) });
const anyFailure = refused((stage) =>
  stage.random.pick([
    replies.serverError,
    replies.redirect,
    replies.garbage,
    () => "reset" as const,
  ])(stage),
);

/** Holds a request until the client has given up, and only then lets Google carry on with it. */
function held(stage: Stage, act = (): void => {}): Omit<Fault, "on"> {
  const onHit = (): Promise<void> => {
    act();
    return stage.over;
  };
  return { reply: { delayMs: 0 }, applied: stage.random.oneIn(2), onHit };
}

function at(
  point: Point,
  name: string,
  weight: number,
  make: Make,
  more?: Partial<Hazard>,
): Hazard {
  const needs = [...NEEDS_OF_POINT[point], ...(more?.needs ?? [])];
  return { name, weight, arm: (stage) => stage.inject(point, make(stage)), ...more, needs };
}

/** From this request on, and for the rest of the call, the sandbox enforces a limit that is spent. */
function spent(limit: "quotaPerMinute" | "quotaPerDay" | "maxConcurrent" | "sendsPerDay"): Make {
  return ({ sandbox: { settings, hosted }, over }) => {
    const allow = (most: number): void => {
      settings[limit] = most;
      if (limit === "quotaPerDay") hosted.settings.requestsLeftToday = most;
    };
    void over.then(() => allow(Number.POSITIVE_INFINITY));
    return { reply: { delayMs: 0 }, onHit: () => allow(0) };
  };
}

const cancel = (stage: Stage) => (): void => stage.cancellation.abort();
const kill = (stage: Stage) => (): void => stage.server.signal("SIGKILL");
const UNSENT = { provesUnsent: true };

/** What can meet the request that carries a change. */
function onChange(point: "change" | "approved change"): Hazard[] {
  const hazards = [
    at(
      point,
      "reset before the reply",
      30,
      inDoubt(() => "reset"),
    ),
    at(
      point,
      "reset mid-reply",
      30,
      inDoubt(() => "reset-mid-reply"),
    ),
    at(point, "plain 4xx", 50, refused(replies.plainRefusal), UNSENT),
    at(point, "408 or rate limit", 30, inDoubt(replies.rateLimit)),
    at(point, "limit in Gmail's words", 15, inDoubt(replies.namedLimit)),
    at(point, "minute's quota spent", 15, spent("quotaPerMinute"), { lapses: true }),
    at(point, "day's quota spent", 3, spent("quotaPerDay"), { lapses: true }),
    at(point, "too many at once", 8, spent("maxConcurrent")),
    at(point, "sending limit reached", 8, spent("sendsPerDay"), { needs: ["send"] }),
    at(point, "passing precondition", 15, refused(refusals.precondition), UNSENT),
    at(point, "5xx", 50, inDoubt(replies.serverError)),
    at(point, "redirect", 30, inDoubt(replies.redirect)),
    at(point, "garbage", 30, inDoubt(replies.garbage)),
    at(
      point,
      "endless reply",
      0.3,
      inDoubt(() => "endless"),
    ),
    at(
      point,
      "dripping reply",
      1,
      inDoubt(() => "drip"),
    ),
    at(
      point,
      "slow reply",
      10,
      inDoubt(() => SHORT_DELAY),
    ),
    at(point, "no reply in time", 2.5, held),
    at(point, "cancelled in flight", 20, (stage) => held(stage, cancel(stage))),
    at(point, "killed in flight", 1, (stage) => held(stage, kill(stage))),
    at(point, "isError result", 30, inDoubt(replies.toolError), { needs: ["hosted"] }),
    at(point, "JSON-RPC error", 20, inDoubt(replies.protocolError), { needs: ["hosted"] }),
  ];
  if (point === "change") return hazards;
  return hazards.map((each) => ({ ...each, name: `${each.name}, approved` }));
}

function atPrompt(
  name: string,
  weight: number,
  play: (stage: Stage) => ReturnType<Person>,
): Hazard {
  const arm = (stage: Stage): void => {
    stage.person = () => {
      stage.struck = true;
      return play(stage);
    };
  };
  return { name, weight, needs: ["prompt"], arm };
}

/** The person approves, but only after the call has been ended under them. */
async function approveTooLate(stage: Stage, end: () => void): Promise<Awaited<ReturnType<Person>>> {
  end();
  await stage.over;
  return { action: "accept", content: { approval_choice: "ALLOW_ONCE" } };
}

const EXPIRED_TOKEN: Hazard = {
  name: "expired token",
  weight: 10,
  needs: [],
  ...UNSENT,
  arm(stage) {
    stage.sandbox.oauth.expireAccessTokens();
    stage.inject(stage.job.looksUp ? "look-up" : "change", { reply: { delayMs: 0 }, skip: 0 });
  },
};
const ON_REFRESH = { ...UNSENT, follows: EXPIRED_TOKEN };

/** Never drawn: the job that it is for asks for it. */
export const KILLED_SAVING: Hazard = {
  name: "killed as a file appears",
  weight: 0,
  needs: [],
  arm(stage) {
    const watcher = watch(stage.folder, () => {
      stage.struck = true;
      kill(stage)();
    });
    void stage.over.then(() => watcher.close());
  },
};

export const HAZARDS: Hazard[] = [
  at(
    "connect",
    "tunnel refused",
    15,
    () => ({ reply: { status: 503, body: GOOGLE_TEXT } }),
    UNSENT,
  ),
  at("connect", "reset in the handshake", 25, () => ({ reply: "reset" }), UNSENT),
  at("connect", "no tunnel in time", 1, () => ({ reply: "hang" }), UNSENT),
  at("connect", "cancelled connecting", 10, (stage) => held(stage, cancel(stage)), UNSENT),
  at("connect", "killed connecting", 0.2, (stage) => held(stage, kill(stage))),
  EXPIRED_TOKEN,
  at("token", "refresh refused", 5, refused(replies.tokenRefusal), ON_REFRESH),
  at("token", "refresh failed", 6, anyFailure, ON_REFRESH),
  at("token", "no refresh in time", 0.5, held, ON_REFRESH),
  at("look-up", "look-up refused", 20, refused(replies.plainRefusal)),
  at("look-up", "look-up failed", 15, anyFailure),
  at("look-up", "look-up over the quota", 2, spent("quotaPerMinute")),
  at("look-up", "cancelled looking up", 5, (stage) => held(stage, cancel(stage))),
  at("change", "reset mid-request", 30, () => ({ reply: "reset-mid-request", skip: 0 })),
  ...onChange("change"),
  at("change", "told to stop in flight", 0.3, (stage) => ({
    reply: SHORT_DELAY,
    onHit: () => stage.server.signal("SIGTERM"),
  })),
  at("change", "raced by its repeat", 25, () => ({ reply: SHORT_DELAY }), {
    needs: ["send"],
    raced: true,
  }),
  {
    name: "cancelled at any moment",
    weight: 20,
    needs: [],
    arm: (stage) => stage.after(stage.random.below(CALL_MS), cancel(stage)),
  },
  {
    name: "killed at any moment",
    weight: 0.6,
    needs: ["change"],
    arm: (stage) => stage.after(stage.random.below(CALL_MS), kill(stage)),
  },
  {
    ...atPrompt("denied at the prompt", 25, ({ random }) =>
      random.oneIn(2)
        ? { action: "accept", content: { approval_choice: "DENY_ONCE" } }
        : { action: random.pick(["decline", "cancel"] as const) },
    ),
    ...UNSENT,
  },
  {
    ...atPrompt("cancelled at the prompt", 15, (stage) => approveTooLate(stage, cancel(stage))),
    ...UNSENT,
  },
  atPrompt("killed at the prompt", 0.6, (stage) => approveTooLate(stage, kill(stage))),
  ...onChange("approved change"),
  KILLED_SAVING,
];
