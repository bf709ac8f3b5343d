import { callTool, NAMED, SPECIMEN_TEXT, type Trial, tell } from "@triptych-mcp/core/cli/selftest";
import * as v from "valibot";

/** Sends through the tool, so that every guard and the journal have their say. */
export async function send(trial: Trial, fields: object): Promise<void> {
  await callTool(trial, "send_email", { cc: [], bcc: [], ...fields }, v.unknown());
}

/** The message that the reader's self-test looks for afterwards. */
export async function sendSpecimen(
  trial: Trial,
  recipients: { to: string[]; bcc?: string[] },
  isNamed: boolean,
): Promise<string | undefined> {
  const { profile, allowBroaderScope } = trial.roster.options;
  await send(trial, {
    ...recipients,
    subject: isNamed ? `${trial.title} ${NAMED}` : trial.title,
    body: SPECIMEN_TEXT,
    ...(profile !== "plain" && { bodyFormat: "text" }),
  });
  tell("Sent. Run gmail-read's selftest next, to see whether it arrived unchanged.");
  return allowBroaderScope || !trial.account.tokens.refreshes
    ? "It went, but this token may have other scopes too."
    : undefined;
}
