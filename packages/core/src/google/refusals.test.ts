import { expect, test } from "vitest";
import { refusalOf } from "./refusals.ts";

const refused = (status, message, headers = {}) =>
  refusalOf({
    status,
    headers: new Headers(headers),
    text: JSON.stringify({ error: { message } }),
  });

test("the request quota is known by its words, with or without a reason", () => {
  const words = "Quota exceeded for quota metric 'Queries' and limit 'Queries per minute per user'";
  expect(refused(403, words)).toMatchObject({
    category: "rate_limited",
    details: { limit: "minuteQuota", retryAfterSeconds: 60 },
  });
  expect(refused(403, "Forbidden").category).toBe("forbidden");
});

test("an outage passes on the wait that Google named", () => {
  expect(refused(503, "", { "retry-after": "120" }).toJSON()).toMatchObject({
    category: "unavailable",
    retryable: true,
    retryAfterSeconds: 120,
  });
});
