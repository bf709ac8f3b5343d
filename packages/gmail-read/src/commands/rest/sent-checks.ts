import {
  assume,
  assumeArrivedWhole,
  type Checks,
  NAMED,
  need,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import { headerValue, type MailPart, parseAddresses } from "@triptych-mcp/core/mail";
import { NONE_SENT, SENT_SPECIMENS } from "../sent-specimen.ts";
import { getMessage, list } from "./samples.ts";

export const SENT_CHECKS: Checks = {
  "Sent mail keeps its links, its scripts and its long lines": async (trial) =>
    assumeArrivedWhole(await trial.once(sentSpecimen)),

  async "Sent mail keeps the sender's name"(trial) {
    const { headers } = await trial.once(sentSpecimen);
    const isNamed = headerValue(headers, "Subject")?.endsWith(NAMED);
    need(isNamed, "The test message was sent without a name in --default-from.");
    assume(parseAddresses(headerValue(headers, "From") ?? "")[0]?.name, "The name is gone.");
  },
};

/** A thread's id is its first message's, and the specimen begins its thread. */
async function sentSpecimen(trial: Trial): Promise<MailPart> {
  const [newest] = await list(trial, { q: SENT_SPECIMENS, maxResults: 1 });
  return (await getMessage(trial, need(newest, NONE_SENT).threadId, "full")).payload;
}
