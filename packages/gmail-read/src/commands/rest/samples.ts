import { Failure } from "@triptych-mcp/core/base";
import { need, restCall, type Trial } from "@triptych-mcp/core/cli/selftest";
import { type ApiRequest, GoogleId, listOrEmpty } from "@triptych-mcp/core/google";
import { BATCH_SIZE, GmailMessage, readBatch } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { GmailThread } from "../../rest/requests.ts";

// These ask for no field mask, so that Gmail's refusal of one fails only the check that is about it.

type Listed = { id: string; threadId: string };

const MessageList = v.object({
  messages: listOrEmpty(v.object({ id: GoogleId, threadId: GoogleId })),
});

export async function list(trial: Trial, query: ApiRequest<unknown>["query"]): Promise<Listed[]> {
  return (await restCall(trial, "messages.list", { query }, MessageList)).messages;
}

/** The newest message that matches. */
export async function findOne(
  trial: Trial,
  query: ApiRequest<unknown>["query"],
  what: string,
): Promise<Listed> {
  const [found] = await list(trial, { ...query, maxResults: 1 });
  return need(found, `The mailbox has no ${what}.`);
}

export function getMessage(trial: Trial, id: string, format: string): Promise<GmailMessage> {
  return restCall(trial, "messages.get", { ids: { id }, query: { format } }, GmailMessage);
}

export async function getThread(trial: Trial, id: string): Promise<GmailMessage[]> {
  const request = { ids: { id }, query: { format: "metadata" } };
  return (await restCall(trial, "threads.get", request, GmailThread)).messages;
}

/** The headers of the newest messages, read in one batch. */
export async function newestMessages(trial: Trial): Promise<GmailMessage[]> {
  const listed = await list(trial, { maxResults: BATCH_SIZE });
  need(listed[0], "The mailbox has no mail.");
  trial.endpoint("batch");
  const requests = listed.map(({ id }) => ({
    endpoint: trial.endpoint("messages.get"),
    ids: { id },
    query: { format: "metadata" },
    reply: GmailMessage,
  }));
  const outcomes = await trial.call((session) => readBatch(session, requests));
  return outcomes.flatMap((outcome) => {
    if (!(outcome instanceof Failure)) return outcome;
    // A draft that is being typed changes its id all the time.
    if (outcome.category === "not_found") return [];
    throw outcome;
  });
}
