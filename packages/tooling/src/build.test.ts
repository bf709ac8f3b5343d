import { join } from "node:path";
import { startScript } from "@triptych-mcp/harness/commands";
import { expect, test } from "vitest";
import { ROOT } from "./root.ts";

test.each(["18.20.5", "20.18.3", "21.7.3", "22.11.0"])(
  "the build names the Node that it needs on %s",
  async (version) => {
    const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(pretend)}`;
    expect(await startScript(join(ROOT, "scripts/build.mjs"), [], { NODE_OPTIONS }).exited).toEqual(
      {
        code: 1,
        stdout: "",
        stderr: `This is Node ${version}. Building needs 20.19 or a later 20, or 22.12 or later.\n`,
      },
    );
  },
);
