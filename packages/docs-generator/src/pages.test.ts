import { expect, test } from "vitest";
import { committed, generate, PAGES, withoutAccidents } from "./pages.ts";

test.each(PAGES)("docs/$name is current", async (page) => {
  const [before, now] = [committed(page), await generate(page)].map(withoutAccidents);
  expect(before, "Run `npm run docs`").toBe(now);
});
