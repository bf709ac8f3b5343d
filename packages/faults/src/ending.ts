import * as v from "valibot";

const Count = v.optional(v.number());
const Ids = v.optional(v.array(v.string()), []);
const Arguments = v.record(v.string(), v.unknown());

/** The fields of any tool's result or failure that the campaign checks or acts on. */
const Answer = v.object({
  status: v.optional(v.string()),
  category: v.optional(v.string()),
  outcome: v.optional(v.picklist(["not_applied", "unknown"])),
  retryable: v.optional(v.boolean()),
  retryAfterSeconds: Count,

  applied: Count,
  submitted: Count,
  unknown: Count,
  notAppliedIds: Ids,
  createdLabels: Count,
  parentsCreated: Count,
  childrenRenamed: Count,
  undo: v.optional(v.array(v.looseObject({ query: v.string() })), []),

  drafts: v.optional(v.array(v.object({ status: v.string() }))),
  files: v.optional(v.array(v.object({ filename: v.string(), sha256: v.string() })), []),
  failed: v.optional(v.array(v.unknown()), []),

  arguments: v.optional(Arguments),
  save: v.optional(Arguments),
  discard: v.optional(Arguments),
});

/** What the client learned of a call. It learns nothing of one that it cancelled, or that died. */
export interface Ending extends v.InferOutput<typeof Answer> {
  claim: "success" | "partial" | "not_applied" | "unknown" | "cancelled" | "died" | "hung";
  isAnswered: boolean;
  text: string;
  ms: number;
}

export function answered(text: string, ms: number): Ending {
  const answer = v.parse(Answer, JSON.parse(text));
  const isPartial = answer.status === "partial" || answer.failed.length > 0;
  const claim = answer.outcome ?? (isPartial ? "partial" : "success");
  return { ...answer, claim, isAnswered: true, text, ms };
}

export function unanswered(claim: Ending["claim"], ms: number): Ending {
  return { ...v.parse(Answer, {}), claim, isAnswered: false, text: "", ms };
}

/** Whether the answer says of every part of the call what became of it. */
export function isCertain({ isAnswered, claim }: Ending): boolean {
  return isAnswered && claim !== "unknown";
}
