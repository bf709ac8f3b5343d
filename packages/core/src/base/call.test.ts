import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Call } from "./call.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function callAnsweredAfter(minutes) {
  const ask = () => new Promise((resolve) => setTimeout(resolve, minutes * 60_000, true));
  return new Call(45, { cancelled: new AbortController().signal, ask });
}

test("the clock stands still while the person thinks, and runs on afterwards", async () => {
  const call = callAnsweredAfter(9);
  const answer = call.ask({}, "");
  await vi.advanceTimersByTimeAsync(9 * 60_000 + 40_000);
  expect([await answer, call.signal.aborted]).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(call.signal.reason).toMatchObject({ category: "unavailable" });
});

test("with two questions open, the clock stands still until both are answered", async () => {
  const call = callAnsweredAfter(4);
  const first = call.ask({}, "");
  await vi.advanceTimersByTimeAsync(2 * 60_000);
  const both = Promise.all([first, call.ask({}, "")]);
  await vi.advanceTimersByTimeAsync(4 * 60_000 + 40_000);
  expect([await both, call.signal.aborted]).toEqual([[true, true], false]);
});

test("an answer after ten minutes comes too late", async () => {
  const outcome = callAnsweredAfter(10.1)
    .ask({}, "")
    .catch((failure) => failure);
  await vi.advanceTimersByTimeAsync(11 * 60_000);
  expect(await outcome).toMatchObject({ category: "declined" });
});
