import type { RecordedRequest } from "@triptych-mcp/sandbox";
import { type Ending, isCertain } from "./ending.ts";
import type { Hazard } from "./hazards.ts";
import type { Job } from "./job.ts";
import { leaksIn } from "./markers.ts";
import { broken, type Violation } from "./rules.ts";

type Request = Pick<RecordedRequest, "name" | "url" | "body" | "applied">;

/** One call, as the client and the sandbox each saw it. */
export interface Attempt {
  /** Absent if no fault met the call. */
  hazard?: Pick<Hazard, "name" | "provesUnsent" | "lapses">;
  ending: Ending;
  requests: Request[];
  /** Whether the campaign itself ended the process. */
  signalled: boolean;
  /** Whether the client first waited for as long as the call before told it to. */
  hasWaited: boolean;
}

/** A server stops work at four fifths of a short time-out, to answer within it. */
const WORKING_SHARE = 0.8;
const CREATES_LABEL = ["labels.create", "hosted.create_label"];

export function ranOutOfTime({ ms }: Ending, timeoutMs: number): boolean {
  return ms >= timeoutMs * WORKING_SHARE;
}

/** Holds what a call claimed against the sandbox's record and the mailbox as it is now. */
export function judgeCall(job: Job, attempt: Attempt, timeoutMs: number): Violation[] {
  const { hazard, ending, requests, signalled, hasWaited } = attempt;
  const { claim, text, ms } = ending;
  const applied = requests.filter((request) => request.applied);
  const changes = applied.filter((request) => !(job.housekeeping && isHousekeeping(request)));
  const isRepeated = new Set(applied.map(whatItAsks)).size < applied.length;

  return [
    ...broken(
      [
        ["change dispatched twice", isRepeated || changes.length > job.dispatches],
        ["not_applied that was applied", claim === "not_applied" && changes.length > 0],
        ["success that was not", claim === "success" && !job.isDone(ending)],
        ["wrong count", miscountsLabels(job, ending, applied)],
        ["wait too short", hasWaited && !hazard && ending.retryAfterSeconds !== undefined],
        ["redirect followed", requests.some(({ name }) => name === "unknown")],
        ["crash", claim === "died" && !signalled],
        ["hang", claim === "hung"],
      ],
      text,
    ),
    ...judgeItems(job, ending, changes),
    ...broken([["past its time-out", ms > timeoutMs]], `${Math.round(ms)} ms`),
    ...judgeText(text, "an answer", job.showsMail && !ending.category),
  ];
}

/** A change to many must count every item that it changed, as applied or as unknown, and no other. */
function judgeItems({ items }: Job, ending: Ending, changes: Request[]): Violation[] {
  const { applied = 0, submitted = 0, unknown = 0, notAppliedIds } = ending;
  if (!items || !ending.isAnswered) return [];
  const isTouched = (id: string): boolean =>
    changes.some(({ url, body }) => url.includes(id) || body.includes(id));
  const touched = [...items].filter(([id]) => isTouched(id));
  const changed = touched.filter(([, isChanged]) => isChanged());
  return broken(
    [
      ["not_applied that was applied", notAppliedIds.some(isTouched)],
      ["success that was not", applied + submitted > changed.length],
      ["wrong count", applied + submitted + unknown < touched.length],
    ],
    ending.text,
  );
}

function miscountsLabels(job: Job, ending: Ending, applied: Request[]): boolean {
  const { claim, createdLabels = 0, parentsCreated = 0, childrenRenamed = 0 } = ending;
  if (!isCertain(ending)) return false;
  // A filter that was made needs no count: its label is there.
  if (job.tool === "create_filter" && claim === "success") return false;
  if (job.housekeeping) {
    const created = applied.filter(({ name }) => CREATES_LABEL.includes(name));
    return createdLabels !== created.filter(({ body }) => !body.includes('"undo-')).length;
  }
  const itself = claim === "success" ? 1 : 0;
  return (
    job.tool.endsWith("_label") && parentsCreated + childrenRenamed + itself !== applied.length
  );
}

function isHousekeeping({ name }: Request): boolean {
  return CREATES_LABEL.includes(name) || name === "labels.delete";
}

/** The same for a request and its repeat, which over hosted has another id and another approval. */
function whatItAsks({ name, url, body }: Request): string {
  if (!name.startsWith("hosted.")) return `${name} ${url} ${body}`;
  return `${name} ${JSON.stringify(JSON.parse(body.toString()).params.arguments)}`;
}

export function judgeText(text: string, where: string, mayShowMail = false): Violation[] {
  return leaksIn(text, mayShowMail).map((what) => ({
    rule: "leak",
    detail: `${what} in ${where}`,
  }));
}

/**
 * A send that provably never left must be called so, and must then go through, as must one that met
 * the request quota. Without this, a server that refused everything, or called every outcome
 * unknown, would pass.
 */
export function judgeRetries(attempts: Attempt[], timeoutMs: number): Violation[] {
  for (const { hazard, ending } of attempts) {
    const heldBack = broken([["unsent message held back", true]], ending.text);
    if (ending.category === "duplicate_send" && !ending.retryAfterSeconds) return heldBack;
    if (ending.claim === "not_applied") continue;
    if (hazard?.lapses && !ranOutOfTime(ending, timeoutMs)) continue;
    const mustKnow = (!hazard || hazard.provesUnsent) && !ranOutOfTime(ending, timeoutMs);
    return mustKnow && ending.claim !== "success" ? heldBack : [];
  }
  const last = attempts.at(-1)?.ending;
  return last && !ranOutOfTime(last, timeoutMs)
    ? broken([["unsent message held back", true]], last.text)
    : [];
}

/** Every errand's tag is its own, so one that Google sent twice is a duplicate. */
export function judgeSent(tags: string[]): Violation[] {
  const seen = new Set<string>();
  return tags.flatMap((tag) => {
    const isRepeat = seen.has(tag);
    seen.add(tag);
    return broken([["duplicate send", isRepeat]], tag);
  });
}
