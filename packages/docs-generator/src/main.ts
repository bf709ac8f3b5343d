// `npm run docs`: rewrites the generated pages from what the built servers say and do.
import { writeFileSync } from "node:fs";
import { committed, DOCS, generate, PAGES, withoutAccidents } from "./pages.ts";

for (const page of PAGES) {
  const text = await generate(page);
  if (withoutAccidents(text) === withoutAccidents(committed(page))) continue;
  writeFileSync(new URL(page.name, DOCS), text);
  console.log(`Wrote docs/${page.name}`);
}
