import type { Rig } from "@triptych-mcp/harness/rig";
import { flagsPage } from "./flags-page.ts";
import { toolsPage } from "./tools-page.ts";

export const DOCS = new URL("../../../docs/", import.meta.url);

export const PAGES: Record<string, (rig: Rig) => Promise<string>> = {
  "tools.md": toolsPage,
  "flags.md": flagsPage,
};
