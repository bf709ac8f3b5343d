import { Failure, joinNotes, orFailure } from "@triptych-mcp/core/base";
import { inChunks } from "@triptych-mcp/core/google/rest";
import type { SendAs } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { type Drafting, HAS_DRAFT, prepareDraft } from "./create.ts";
import type { ReadyDraft, SavedDraft, Surroundings } from "./model.ts";
import type { NewDraft } from "./schemas.ts";

const PREPARED_AT_ONCE = 5;

type Fits = (result: object) => boolean;

interface Report {
  status: "drafts_saved" | "partial";
  drafts: (Partial<SavedDraft> & {
    status: "draft_saved" | "not_saved" | "unknown";
    warning?: string;
  })[];
  failure?: { category: string; message: string };
}

/** Saves drafts in order, once all have passed their checks, and stops at the first that fails. */
export async function saveDrafts(
  mailbox: Drafting & Pick<Mailbox, "saveDraft">,
  inputs: NewDraft[],
  surroundings: Surroundings & { fits: Fits },
): Promise<Report> {
  const drafts: Report["drafts"] = [];
  const answered = new Set<string | undefined>();
  for (const { mail, placement, warnings } of await prepareAll(mailbox, inputs, surroundings)) {
    const saved = await orFailure(mailbox.saveDraft(mail, placement));
    if (saved instanceof Failure) return stoppedBy(saved, drafts, inputs.length, surroundings.fits);
    const isSecond = placement.threadId && answered.has(placement.threadId);
    answered.add(placement.threadId);
    const warning = joinNotes([...new Set([...warnings, ...(isSecond ? [HAS_DRAFT] : [])])]);
    drafts.push({ status: "draft_saved", ...saved, warning });
    surroundings.call.progress(drafts.length, inputs.length);
  }
  return fitted({ status: "drafts_saved", drafts }, surroundings.fits);
}

/** Every draft keeps its status and id. Over the budget, what can be done without goes, step by step. */
function fitted(report: Report, fits: Fits): Report {
  if (fits(report)) return report;
  const brief = report.drafts.map(({ status, id, threadId, warning }, index, all) => {
    const first = all.findIndex((other) => other.warning === warning);
    const isRepeat = warning && first < index;
    return { status, id, threadId, warning: isRepeat ? `As for drafts[${first}].` : warning };
  });
  if (fits({ ...report, drafts: brief })) return { ...report, drafts: brief };
  return { ...report, drafts: brief.map(({ threadId: _, ...rest }) => rest) };
}

async function prepareAll(
  mailbox: Drafting,
  inputs: NewDraft[],
  surroundings: Surroundings,
): Promise<ReadyDraft[]> {
  const { listSendAs } = mailbox;
  let aliases: Promise<SendAs[]> | undefined;
  const shared = { ...mailbox, listSendAs: listSendAs && (() => (aliases ??= listSendAs())) };
  const ready: ReadyDraft[] = [];
  // Reading a parent may bring up a prompt, and after a denial nothing more may be asked.
  for (const chunk of inChunks(inputs, surroundings.isHosted ? 1 : PREPARED_AT_ONCE)) {
    const work = chunk.map((input) => orFailure(prepareDraft(shared, input, surroundings)));
    for (const draft of await Promise.all(work)) {
      if (draft instanceof Failure) {
        const message = `No draft was saved. drafts[${ready.length}]: ${draft.message}`;
        throw new Failure(draft.category, message, draft.details);
      }
      ready.push(draft);
    }
  }
  return ready;
}

/** An unknown outcome fails the call, so that a host blocks its replay. The failure has the list. */
function stoppedBy(failure: Failure, saved: Report["drafts"], count: number, fits: Fits): Report {
  const { category, message, details, outcome } = failure;
  const drafts: Report["drafts"] = [
    ...saved,
    { status: outcome === "unknown" ? "unknown" : "not_saved" },
    ...Array.from({ length: count - saved.length - 1 }, () => ({ status: "not_saved" }) as const),
  ];
  const next = "Repeat only the drafts that are not_saved.";
  const report = fitted(
    { status: "partial", drafts, failure: { category, message: `${message} ${next}` } },
    fits,
  );
  if (outcome !== "unknown" && saved.length > 0) return report;
  throw new Failure(category, message, { ...details, report: { drafts: report.drafts } });
}
