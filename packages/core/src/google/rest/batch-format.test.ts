import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeBatch } from "./batch-format.ts";

const headers = new Headers({ "content-type": 'multipart/mixed; boundary="b_1"' });
const parts = fc.array(
  fc.record({
    status: fc.integer({ min: 200, max: 599 }),
    text: fc.json().map((json) => json.trim()),
  }),
);

function reply(answers, lineEnd) {
  const lines = [...answers.entries()]
    .reverse()
    .flatMap(([index, { status, text }]) => [
      "--b_1",
      "Content-Type: application/http",
      `content-id: <response-${index}>`,
      "",
      `HTTP/1.1 ${status} Any`,
      "Retry-After: 7",
      "",
      text,
    ]);
  return [...lines, "--b_1--", ""].join(lineEnd);
}

test("every part is matched to its request, in any order and with either line end", () => {
  fc.assert(
    fc.property(parts, fc.constantFrom("\r\n", "\n"), (answers, lineEnd) => {
      const decoded = decodeBatch({ status: 200, headers, text: reply(answers, lineEnd) });
      expect(answers.map((_, index) => decoded.get(index))).toMatchObject(answers);
      for (const part of decoded.values()) expect(part.headers.get("retry-after")).toBe("7");
    }),
  );
});

test("a reply cut anywhere gives whole parts or none", () => {
  fc.assert(
    fc.property(parts, fc.nat(), (answers, cut) => {
      const whole = reply(answers, "\r\n");
      const decoded = decodeBatch({
        status: 200,
        headers,
        text: whole.slice(0, cut % whole.length),
      });
      for (const [index, part] of decoded) expect(part).toMatchObject(answers[index]);
    }),
  );
});
