import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { base64Lines } from "./base64-lines.ts";

test.each([0, 1, 56, 57, 58, 56_999, 57_000, 57_001, 114_002])(
  "%i bytes give whole lines of 76 characters, and a last one",
  (size) => {
    const bytes = randomBytes(size + 1).subarray(1);
    const lines = bytes.toString("base64").match(/.{1,76}/g) ?? [];
    expect(base64Lines(bytes).toString()).toBe(`${lines.join("\r\n")}\r\n`);
  },
);
