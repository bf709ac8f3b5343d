import { need, restCall, type Trial } from "@triptych-mcp/core/cli/selftest";
import { change, GoogleId, Identified } from "@triptych-mcp/core/google";
import { GmailDraft, mailRequest } from "@triptych-mcp/core/google/rest";
import type { MailPart } from "@triptych-mcp/core/mail";
import { composeMail, type OutgoingMail } from "@triptych-mcp/core/mail/compose";
import * as v from "valibot";

const Saved = v.object({ id: GoogleId, message: v.object({ id: GoogleId, threadId: GoogleId }) });
export type Saved = v.InferOutput<typeof Saved>;

/** Saves a draft as the tools do, in place of the draft `id` if that is given. */
export async function saveDraft(
  trial: Trial,
  mail: OutgoingMail,
  { id, threadId }: { id?: string; threadId?: string } = {},
): Promise<Saved> {
  const json = trial.endpoint(id ? "drafts.update" : "drafts.create");
  const upload = trial.endpoints.find(({ path, name }) => name === json.name && path !== json.path);
  const endpoints = { json, upload: need(upload, "The server declares no upload.") };
  const request = mailRequest(endpoints, composeMail(mail), (raw) => ({
    message: { raw, threadId },
  }));
  const saved = await trial.call((session) =>
    change(session, { ...request, ids: { id: id ?? "" }, reply: Saved }),
  );
  if (saved.message.threadId !== threadId) {
    const ids = { id: saved.message.threadId };
    trial.made("a draft", () => restCall(trial, "threads.trash", { ids }, Identified));
  }
  return saved;
}

export async function readDraft(trial: Trial, { id }: Saved): Promise<MailPart> {
  const request = { ids: { id }, query: { format: "full" } };
  return (await restCall(trial, "drafts.get", request, GmailDraft)).message.payload;
}
