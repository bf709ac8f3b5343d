import { expect, test } from "vitest";
import { judgeCall, judgeRetries, judgeSent } from "./judge.ts";
import { GOOGLE_TEXT } from "./markers.ts";

const TIMEOUT_MS = 1000;
const applied = { name: "threads.modify", url: "/threads/a1", body: Buffer.of(), applied: true };
const job = { dispatches: 1, isDone: () => true, items: new Map([["a1", () => true]]) };
const attempt = (ending, more = {}) => ({
  ending: { text: "", ms: 10, ...ending },
  requests: [],
  signalled: false,
  ...more,
});
const rules = (violations) => violations.map(({ rule }) => rule);

test.each([
  ["change dispatched twice", { claim: "success" }, [applied, applied]],
  ["not_applied that was applied", { claim: "not_applied" }, [applied]],
  [
    "not_applied that was applied",
    { claim: "partial", account: { changed: 0, notAppliedIds: ["a1"] } },
    [applied],
  ],
  ["success that was not", { claim: "success" }, []],
  ["success that was not", { claim: "partial", account: { changed: 1, notAppliedIds: [] } }, []],
  ["redirect followed", { claim: "unknown" }, [{ ...applied, name: "unknown", applied: false }]],
  ["leak", { claim: "unknown", text: GOOGLE_TEXT }, []],
  ["crash", { claim: "died" }, []],
  ["hang", { claim: "hung" }, []],
  ["past its time-out", { claim: "unknown", ms: TIMEOUT_MS + 1 }, []],
])("a call is found out: %s", (rule, ending, requests) => {
  expect(rules(judgeCall(job, attempt(ending, { requests }), TIMEOUT_MS))).toEqual([rule]);
});

test("a sender that plays safe with everything does not pass", () => {
  const unsent = { hazard: { name: "plain 4xx", provesUnsent: true } };
  const refused = attempt({ claim: "not_applied" }, unsent);
  const judge = (...attempts) => rules(judgeRetries(attempts, TIMEOUT_MS));
  const heldBack = ["unsent message held back"];

  expect(judge(refused, attempt({ claim: "success" }))).toEqual([]);
  expect(judge(refused, attempt({ claim: "not_applied" }))).toEqual(heldBack);
  expect(judge(attempt({ claim: "not_applied", category: "duplicate_send" }))).toEqual(heldBack);
  expect(judge(attempt({ claim: "unknown" }, unsent))).toEqual(heldBack);
});

test("a subject that was sent twice is a duplicate", () => {
  expect(judgeSent(["a", "b", "a"])).toEqual([{ rule: "duplicate send", detail: "a" }]);
});
