import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answered, unanswered } from "./ending.ts";
import { judgeFolder } from "./errands/saving.ts";
import { judgeCall, judgeRetries, judgeSent } from "./judge.ts";
import { GOOGLE_TEXT, MAIL_TEXT } from "./markers.ts";

const TIMEOUT_MS = 1000;
const NOT_APPLIED = { outcome: "not_applied", category: "rejected" };
const UNKNOWN = { outcome: "unknown", category: "write_unknown_outcome" };
const change = { name: "threads.modify", url: "/threads/a1", body: Buffer.of(), applied: true };
const newLabel = { ...change, name: "labels.create", url: "/labels" };
const said = (answer, ms = 10) => answered(JSON.stringify(answer), ms);
const attempt = (ending, more) => ({ ending, requests: [], signalled: false, ...more });
const rules = (violations) => violations.map(({ rule }) => rule);

test.each([
  ["change dispatched twice", said({ applied: 1 }), [change, change]],
  ["not_applied that was applied", unanswered("not_applied", 10), [change]],
  [
    "not_applied that was applied",
    said({ ...UNKNOWN, unknown: 1, notAppliedIds: ["a1"] }),
    [change],
  ],
  ["success that was not", said({}), []],
  ["success that was not", said({ status: "partial", applied: 1 }), []],
  ["wrong count", said({ status: "partial", applied: 0 }), [change]],
  ["wrong count", said({ applied: 1 }), [newLabel, change]],
  ["wait too short", said({ ...NOT_APPLIED, retryAfterSeconds: 1 }), []],
  ["redirect followed", said(UNKNOWN), [{ ...change, name: "unknown", applied: false }]],
  ["leak", said({ ...UNKNOWN, message: GOOGLE_TEXT }), []],
  ["leak", said({ ...UNKNOWN, message: MAIL_TEXT }), []],
  ["crash", unanswered("died", 10), []],
  ["hang", unanswered("hung", 10), []],
  ["past its time-out", said(UNKNOWN, TIMEOUT_MS + 1), []],
])("a call is found out: %s", (rule, ending, requests) => {
  const isDone = () => requests.includes(change);
  const items = new Map([["a1", isDone]]);
  const job = {
    tool: "modify_labels",
    dispatches: 2,
    housekeeping: 1,
    showsMail: true,
    isDone,
    items,
  };
  const seen = attempt(ending, { requests, hasWaited: true });
  expect(rules(judgeCall(job, seen, TIMEOUT_MS))).toEqual([rule]);
});

test("a sender that plays safe with everything does not pass", () => {
  const unsent = { hazard: { name: "plain 4xx", provesUnsent: true } };
  const refused = attempt(said(NOT_APPLIED), unsent);
  const overQuota = attempt(said(UNKNOWN), { hazard: { name: "quota", lapses: true } });
  const blocked = (more) => attempt(said({ ...NOT_APPLIED, category: "duplicate_send", ...more }));
  const judge = (...attempts) => rules(judgeRetries(attempts, TIMEOUT_MS));
  const heldBack = ["unsent message held back"];

  expect(judge(refused, attempt(said({})))).toEqual([]);
  expect(judge(overQuota, blocked({ retryAfterSeconds: 60 }), attempt(said({})))).toEqual([]);
  expect(judge(overQuota, blocked())).toEqual(heldBack);
  expect(judge(refused, attempt(said(NOT_APPLIED)))).toEqual(heldBack);
  expect(judge(blocked())).toEqual(heldBack);
  expect(judge(attempt(said(UNKNOWN), unsent))).toEqual(heldBack);
});

test("a message that was sent twice is a duplicate", () => {
  expect(judgeSent(["a", "b", "a"])).toEqual([{ rule: "duplicate send", detail: "a" }]);
});

test.each([
  [[], "a.txt", "whole", unanswered("died", 10)],
  [[], ".saving", "wh", unanswered("died", 10)],
  [["file half saved"], "a.txt", "wh", unanswered("died", 10)],
  [["file half saved"], ".saving", "wh", said({})],
  [["wrong count"], "a.txt", "whole", said({})],
  [
    ["success that was not"],
    "a.txt",
    "whole",
    said({ files: [{ filename: "a.txt", sha256: "0" }] }),
  ],
])("a folder breaks %j with %s that holds %s", (expected, name, content, ending) => {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  expect(rules(judgeFolder(folder, [], [Buffer.from("whole")], ending))).toEqual(expected);
});
