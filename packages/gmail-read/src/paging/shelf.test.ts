import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Shelf } from "./shelf.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Makes a page, and says whether it had to load. */
async function loads(shelf, key, { isFirst = false, value = "text" } = {}) {
  const load = vi.fn(async () => ({ value }));
  const loan = shelf.borrow(key, isFirst);
  await loan.keep("rest", load);
  loan.giveBack();
  return load.mock.calls.length === 1;
}

test("the rest waits five minutes from its fetch, and a first page is always fresh", async () => {
  const shelf = new Shelf();
  expect(await loads(shelf, "a")).toBe(true);
  expect(await loads(shelf, "a", { isFirst: true })).toBe(true);
  vi.advanceTimersByTime(299_000);
  expect(await loads(shelf, "a")).toBe(false);
  vi.advanceTimersByTime(2000);
  expect(vi.getTimerCount()).toBe(0);
  expect(await loads(shelf, "a")).toBe(true);
});

test("past 64 MB the longest unused goes, and a larger result does not wait at all", async () => {
  const shelf = new Shelf();
  const value = "x".repeat(25_000_000);
  for (const key of ["a", "b", "a", "c"]) await loads(shelf, key, { value });
  await loads(shelf, "wide", { value: "€".repeat(33_000_000) });
  const again = [];
  for (const key of ["a", "c", "b", "wide"]) again.push(await loads(shelf, key));
  expect(again).toEqual([false, false, true, true]);
});

test("another credential finds nothing, not even from a call that was still running", async () => {
  const shelf = new Shelf();
  shelf.serve("first");
  await loads(shelf, "done");
  const running = shelf.borrow("running", true);
  await running.keep("rest", async () => "text");
  shelf.serve("second");
  running.giveBack();
  expect([await loads(shelf, "done"), await loads(shelf, "running")]).toEqual([true, true]);
});
