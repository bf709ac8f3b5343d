import { readFileSync } from "node:fs";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { DOCS, PAGES } from "./pages.ts";

test.each(Object.entries(PAGES))("docs/%s is current", async (name, generate) => {
  const committed = readFileSync(new URL(name, DOCS), "utf8");
  expect(committed, "Run `npm run docs`").toBe(await generate(await testRig()));
});
