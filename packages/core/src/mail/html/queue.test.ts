import { expect, test } from "vitest";
import { queued } from "./queue.ts";

test("large pages are read one at a time, past a failure, while small ones go by", async () => {
  const large = "a".repeat(400_000);
  const order = [];
  let fail;
  const first = queued(
    large,
    () =>
      new Promise((_, reject) => {
        fail = reject;
      }),
  );
  const second = queued(large, async () => order.push("large"));
  await queued("a", async () => order.push("small"));
  fail(new Error("Over"));
  await expect(first).rejects.toThrow("Over");
  await second;
  expect(order).toEqual(["small", "large"]);
});
