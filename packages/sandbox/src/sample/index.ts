import { attachmentMail } from "./attachments.ts";
import { CHAIN, chainMail } from "./chain.ts";
import { conversationMail } from "./conversations.ts";
import type { SampleEntry } from "./entry.ts";
import { INVOICE, invoiceMail } from "./invoice.ts";
import { languageMail } from "./languages.ts";
import { NEWSLETTER, newsletterMail } from "./newsletter.ts";
import { noticeMail } from "./notices.ts";
import { regularMail } from "./regulars.ts";
import { unansweredMail } from "./unanswered.ts";

export { newsletterIssue, replyChain } from "./generated.ts";
export { OWNER } from "./owner.ts";
export { type PdfRow, rowsPdf } from "./pdf.ts";

/** Three conversations whose content is known, each with a query that finds only it. */
export const SAMPLE = { chain: CHAIN, newsletter: NEWSLETTER, invoice: INVOICE };

/** The sample mailbox as it stands at `now`, oldest first. */
export async function sampleMail(now: Date): Promise<SampleEntry[]> {
  const mail = await Promise.all([
    ...chainMail(now),
    newsletterMail(now),
    invoiceMail(now),
    ...conversationMail(now),
    ...unansweredMail(now),
    ...noticeMail(now),
    ...regularMail(now),
    ...languageMail(now),
    ...attachmentMail(now),
  ]);
  return mail.sort((a, b) => a.date.getTime() - b.date.getTime());
}
