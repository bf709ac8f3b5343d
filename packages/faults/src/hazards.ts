import type { Person } from "@triptych-mcp/harness/connection";
import type { Fault } from "@triptych-mcp/sandbox";
import { GOOGLE_TEXT } from "./markers.ts";
import * as replies from "./replies.ts";
import type { Point, Stage } from "./stage.ts";

/** One way for a call to go wrong. */
export interface Hazard {
  name: string;
  /** How often it is drawn. Those that cost a time-out or a restart are drawn least. */
  weight: number;
  needs?: "look-up" | "hosted" | "prompt" | "send";
  /** The server can know that a send which met this never left, so it must say so. */
  provesUnsent?: boolean;
  /** What the call before must meet, for this one to find its mark. */
  follows?: Hazard;
  /** The client makes the same call twice at once. */
  raced?: boolean;
  arm(stage: Stage): void;
}

type Make = (stage: Stage) => Omit<Fault, "on">;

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
  return { name, weight, arm: (stage) => stage.inject(point, make(stage)), ...more };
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
    at(point, "5xx", 50, inDoubt(replies.serverError)),
    at(point, "redirect", 30, inDoubt(replies.redirect)),
    at(point, "garbage", 30, inDoubt(replies.garbage)),
    at(
      point,
      "endless reply",
      4,
      inDoubt(() => "endless"),
    ),
    at(
      point,
      "dripping reply",
      5,
      inDoubt(() => "drip"),
    ),
    at(
      point,
      "slow reply",
      10,
      inDoubt(() => SHORT_DELAY),
    ),
    at(point, "no reply in time", 8, held),
    at(point, "cancelled in flight", 20, (stage) => held(stage, cancel(stage))),
    at(point, "killed in flight", 4, (stage) => held(stage, kill(stage))),
    at(point, "isError result", 30, inDoubt(replies.toolError), { needs: "hosted" }),
    at(point, "JSON-RPC error", 20, inDoubt(replies.protocolError), { needs: "hosted" }),
  ];
  if (point === "change") return hazards;
  return hazards.map((each) => ({ ...each, name: `${each.name}, approved`, needs: "prompt" }));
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
  return { name, weight, needs: "prompt", arm };
}

/** The person approves, but only after the call has been ended under them. */
async function approveTooLate(stage: Stage, end: () => void): Promise<Awaited<ReturnType<Person>>> {
  end();
  await stage.over;
  return { action: "accept", content: { approval_choice: "ALLOW_ONCE" } };
}

const EXPIRED_TOKEN: Hazard = {
  name: "expired token",
  weight: 15,
  ...UNSENT,
  arm(stage) {
    stage.sandbox.oauth.expireAccessTokens();
    stage.inject(stage.job.looksUp ? "look-up" : "change", { reply: { delayMs: 0 }, skip: 0 });
  },
};
const ON_REFRESH = { ...UNSENT, follows: EXPIRED_TOKEN };

export const HAZARDS: Hazard[] = [
  at(
    "connect",
    "tunnel refused",
    15,
    () => ({ reply: { status: 503, body: GOOGLE_TEXT } }),
    UNSENT,
  ),
  at("connect", "reset in the handshake", 25, () => ({ reply: "reset" }), UNSENT),
  at("connect", "no tunnel in time", 4, () => ({ reply: "hang" }), UNSENT),
  at("connect", "cancelled connecting", 10, (stage) => held(stage, cancel(stage)), UNSENT),
  at("connect", "killed connecting", 1, (stage) => held(stage, kill(stage))),
  EXPIRED_TOKEN,
  at("token", "refresh refused", 8, refused(replies.tokenRefusal), ON_REFRESH),
  at("token", "refresh failed", 12, anyFailure, ON_REFRESH),
  at("token", "no refresh in time", 2, held, ON_REFRESH),
  at("look-up", "look-up refused", 20, refused(replies.plainRefusal), { needs: "look-up" }),
  at("look-up", "look-up failed", 15, anyFailure, { needs: "look-up" }),
  at("change", "reset mid-request", 30, () => ({ reply: "reset-mid-request", skip: 0 })),
  ...onChange("change"),
  at("change", "told to stop in flight", 1, (stage) => ({
    reply: SHORT_DELAY,
    onHit: () => stage.server.signal("SIGTERM"),
  })),
  at("change", "raced by its repeat", 25, () => ({ reply: SHORT_DELAY }), {
    needs: "send",
    raced: true,
  }),
  {
    name: "cancelled at any moment",
    weight: 20,
    arm: (stage) => stage.after(stage.random.below(CALL_MS), cancel(stage)),
  },
  {
    name: "killed at any moment",
    weight: 3,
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
  atPrompt("killed at the prompt", 2, (stage) => approveTooLate(stage, kill(stage))),
  ...onChange("approved change"),
];
