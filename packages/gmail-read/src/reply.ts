import { invalidInput } from "@triptych-mcp/core/base";
import { headerValue, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import {
  replyRecipients,
  replySubject,
  replyThreading,
  type Threading,
} from "@triptych-mcp/core/mail/replies";
import type { Candidate } from "./model.ts";

interface Reply extends Threading {
  to: string[];
  cc: string[];
  bcc: string[];
  subject: string;
  threadId: string;
}

/** The arguments of a send that answers the right one of these messages. */
export function replyTo(candidates: Candidate[], ownAddresses: string[], replyAll: boolean): Reply {
  const parent = chooseParent(candidates);
  const { to, cc } = replyRecipients(parent, ownAddresses, replyAll);
  return {
    to: to.map(({ address }) => address),
    cc: cc.map(({ address }) => address),
    bcc: [],
    subject: [...replySubject(parent.headers)].slice(0, MAX_SUBJECT_CHARS).join(""),
    threadId: parent.threadId,
    ...replyThreading(parent.headers),
  };
}

/** The newest message, passing over drafts and, while there is a choice, trash and robots. */
function chooseParent(candidates: Candidate[]): Candidate {
  const real = candidates.filter(({ isDraft }) => !isDraft);
  const kept = real.filter(({ isDiscarded }) => !isDiscarded);
  const parent = kept.findLast((each) => !isAutomaticAnswer(each)) ?? kept.at(-1) ?? real.at(-1);
  if (parent) return parent;
  throw invalidInput("That is a draft, which cannot be replied to. Edit it with update_draft.");
}

/** An out-of-office answer (RFC 3834) or a bounce. */
function isAutomaticAnswer({ headers }: Candidate): boolean {
  const header = (name: string): string => headerValue(headers, name) ?? "";
  return (
    /^auto-replied/i.test(header("Auto-Submitted")) ||
    /^multipart\/report/i.test(header("Content-Type")) ||
    /\bmailer-daemon@/i.test(header("From"))
  );
}
