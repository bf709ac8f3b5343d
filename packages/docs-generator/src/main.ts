// `npm run docs`: rewrites the generated pages from what the built servers say of themselves.
import { writeFileSync } from "node:fs";
import { startRig } from "@triptych-mcp/harness/rig";
import { DOCS, PAGES } from "./pages.ts";

const rig = await startRig({ mail: "none" });
try {
  for (const [name, generate] of Object.entries(PAGES)) {
    writeFileSync(new URL(name, DOCS), await generate(rig));
    console.log(`Wrote docs/${name}`);
  }
} finally {
  await rig.close();
}
