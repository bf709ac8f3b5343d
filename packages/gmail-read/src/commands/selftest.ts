import type { Invocation, SELFTEST_FLAGS } from "@triptych-mcp/core/cli";
import { runSelftest } from "@triptych-mcp/core/cli/selftest";

export async function run(invocation: Invocation<typeof SELFTEST_FLAGS>): Promise<void> {
  const { PLAN } =
    invocation.options.upstream === "hosted"
      ? await import("./hosted/plan.ts")
      : await import("./rest/plan.ts");
  await runSelftest(invocation, PLAN);
}
