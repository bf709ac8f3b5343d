import type { Invocation } from "@triptych-mcp/core/cli";
import { runSelftest } from "@triptych-mcp/core/cli/selftest";
import type { FLAGS } from "../settings.ts";
import type { SEND_TEST_FLAGS } from "./flags.ts";
import { sendSpecimen } from "./specimen.ts";

export async function run(
  invocation: Invocation<typeof SEND_TEST_FLAGS & typeof FLAGS>,
): Promise<void> {
  const { upstream, to = "", defaultFrom } = invocation.options;
  const hosted = upstream === "hosted" ? await import("./hosted/checks.ts") : undefined;
  const what = hosted ? "two test messages" : "one test message";
  await runSelftest(invocation, {
    most: { requests: 10, units: to ? 800 : 0 },
    reads: hosted?.READS ?? {},
    changes: {
      flag: "--to",
      offer: to ? `This sends ${what} to ${to}, for good.` : undefined,
      checks: hosted?.sendChecks(to) ?? {
        "A send works with gmail.send alone": (trial) =>
          sendSpecimen(trial, { to: [to] }, defaultFrom?.name !== undefined),
      },
    },
  });
}
