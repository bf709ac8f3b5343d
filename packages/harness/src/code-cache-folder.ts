import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives one run of the tests a folder for `code-cache.cjs`, and removes it afterwards. */
export default function setUp(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "triptych-code-"));
  process.env.TRIPTYCH_CODE_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
