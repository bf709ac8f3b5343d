import {
  type Call,
  Failure,
  lateStartCheck,
  orFailure,
  Slots,
  unknownOutcome,
  unlessAborted,
} from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import type { Attempt, Email, Guarded, Summary } from "../email.ts";
import type { Entry } from "../journal/entry.ts";
import type { Journal } from "../journal/journal.ts";
import { checkAllowList } from "./allow-list.ts";
import { confirmWithPerson } from "./confirm.ts";
import { fingerprinter, type PrintFor } from "./fingerprint.ts";
import type { PendingEmail } from "./pending-email.ts";
import { type RecordRules, SendRecord } from "./record.ts";
import { stillInFlight } from "./repeats.ts";
import { sentSearch } from "./sent-search.ts";

const POLL_MS = 50;
const SENDS_AT_ONCE = 16;

interface Policy extends RecordRules {
  allowed?: string[];
  confirm: boolean;
  /** The name of `--account`, for the question. */
  account?: string;
}

/** Everything that stands between a valid message and its one dispatch. */
export class Guards {
  readonly #record: SendRecord;
  readonly #policy: Policy;
  readonly #turns = new Slots(SENDS_AT_ONCE);
  /** A message with files takes several times their size in memory, so those go one by one. */
  readonly #turnsWithFiles = new Slots(1);

  constructor(journal: Journal, policy: Policy) {
    this.#record = new SendRecord(journal, policy);
    this.#policy = policy;
  }

  /** Makes the checks that come before any dispatch, and returns the only way to make one. */
  async admit(pending: PendingEmail, call: Call, grant: string): Promise<Guarded> {
    const { allowed, confirm, account } = this.#policy;
    if (allowed) checkAllowList(pending.fields, allowed);
    if (confirm) {
      const summary = await this.#inTurn(pending, call, async (_, loaded) => loaded);
      // The person is not asked about a message that would be refused anyway.
      this.#record.check(fingerprinter(summary, grant));
      await confirmWithPerson(summary, account, call);
    }
    return (session, dispatch) => this.#dispatchOnce(pending, session, dispatch);
  }

  async #dispatchOnce<T extends Attempt>(
    pending: PendingEmail,
    session: Session,
    dispatch: (email: Email) => Promise<T>,
  ): Promise<T> {
    const { account, call, grant } = session;
    const refuseIfLate = lateStartCheck(call);
    for (;;) {
      const { printFor, attempt } = await this.#inTurn(pending, call, async (email, summary) => {
        const printFor = fingerprinter(summary, grant);
        if (this.#record.check(printFor)) return { printFor };
        // A keychain or a vault may wait for a person, and a crash meanwhile must block nothing.
        await unlessAborted(account.tokens.get(), call.signal);
        refuseIfLate();
        const entry = this.#record.enter(printFor, call);
        return {
          printFor,
          attempt: entry && (await this.#recording(entry, session, dispatch(email))),
        };
      });
      if (attempt) return attempt;
      await this.#waitForLookalikes(printFor, call);
    }
  }

  /** Files are read only now, and let go with the turn, so a send that waits holds none. */
  #inTurn<T>(
    pending: PendingEmail,
    call: Call,
    work: (email: Email, summary: Summary) => Promise<T>,
  ): Promise<T> {
    const turns = pending.hasFiles ? this.#turnsWithFiles : this.#turns;
    return turns.run(1, call.signal, async () => work(...(await pending.load())));
  }

  async #recording<T extends Attempt>(
    entry: Entry,
    { account }: Session,
    dispatch: Promise<T>,
  ): Promise<T> {
    try {
      const attempt = await dispatch;
      if (attempt.ran) this.#record.sent(entry, account.clockOffsetMs);
      else this.#record.neverLeft(entry);
      return attempt;
    } catch (error) {
      const failure = error instanceof Failure ? error : unknownOutcome("send_unknown_outcome");
      if (failure.outcome === "not_applied") {
        this.#record.neverLeft(entry);
        throw failure;
      }
      const check = sentSearch(this.#record.inDoubt(entry, failure.details, account.clockOffsetMs));
      const message = `${failure.message} If it went, gmail-read's search_threads shows it for the query in check.`;
      throw new Failure(failure.category, message, { ...failure.details, report: { check } });
    }
  }

  /** A send in flight may yet end unknown, and this one would then be its retry. */
  async #waitForLookalikes(printFor: PrintFor, call: Call): Promise<void> {
    const first = this.#record.check(printFor);
    for (let ahead = first; ahead; ahead = this.#record.check(printFor)) {
      const ended = await orFailure(call.wait(POLL_MS));
      // One send that outlasts the whole call is stuck. Behind many, this was only a long queue.
      if (ended)
        throw ahead.ref === first?.ref && call.remainingMs() < POLL_MS ? stillInFlight() : ended;
    }
  }
}
