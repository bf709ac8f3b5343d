import type { Invocation } from "@triptych-mcp/core/cli";
import { runSelftest, SPECIMEN_NAME } from "@triptych-mcp/core/cli/selftest";
import type { WRITE_TEST_FLAGS } from "./flags.ts";

const OFFER = `This makes a label and two drafts named "${SPECIMEN_NAME}", changes them, and removes what it can of them. It touches no other mail.`;

export async function run(invocation: Invocation<typeof WRITE_TEST_FLAGS>): Promise<void> {
  const { upstream, write } = invocation.options;
  const { READS, CHANGES } =
    upstream === "hosted" ? await import("./hosted/checks.ts") : await import("./rest/checks.ts");
  await runSelftest(invocation, {
    most: write ? { requests: 50, units: 1000 } : { requests: 10, units: 100 },
    reads: READS,
    changes: { flag: "--write", offer: write ? OFFER : undefined, checks: CHANGES },
  });
}
