export const RULES = [
  "duplicate send",
  "change dispatched twice",
  "not_applied that was applied",
  "success that was not",
  "wrong count",
  "other mail changed",
  "change not undone",
  "file half saved",
  "unsent message held back",
  "wait too short",
  "redirect followed",
  "leak",
  "stray line on stdout",
  "crash",
  "hang",
  "past its time-out",
] as const;

export interface Violation {
  rule: (typeof RULES)[number];
  detail: string;
}

/** The violations among some rules, each given with whether it is broken. */
export function broken(
  checks: [Violation["rule"], boolean | undefined][],
  detail: string,
): Violation[] {
  return checks.flatMap(([rule, isBroken]) => (isBroken ? { rule, detail } : []));
}
