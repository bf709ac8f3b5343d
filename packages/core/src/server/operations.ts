import type { Call } from "../base/call.ts";
import type { Account } from "../google/account.ts";
import type { Endpoint } from "../google/endpoint.ts";
import type { Session } from "../google/session.ts";

/** One thing that an upstream can do with the mailbox. It can reach only its own endpoints. */
export interface Operation<Arguments extends unknown[] = never[], Result = unknown> {
  endpoints: Endpoint[];
  run(session: Session, ...args: Arguments): Result;
}

/** An upstream: one way to reach the mailbox. */
export type Operations = Partial<Record<string, Operation>> & {
  /** A harmless read that proves a credential. It gives the address, if it learns it. */
  probe?: Operation<[], Promise<string | undefined>>;
};

/** Operations as a tool calls them, with the session filled in. */
export type MailboxOf<Upstream> = {
  [Name in keyof Upstream]: Upstream[Name] extends Operation<infer Arguments, infer Result>
    ? (...args: Arguments) => Result
    : never;
};

/** Another upstream for the same mailbox. It may leave out any operation. */
export type OperationsFor<Mailbox> = {
  [Name in keyof Mailbox]?: Mailbox[Name] extends (...args: infer Arguments) => infer Result
    ? Operation<Arguments, Result>
    : never;
};

/** A mailbox that holds only the named operations, for one call. */
export function openMailbox(
  operations: Operations,
  names: string[],
  account: Account,
  call: Call,
): object {
  const grant = account.tokens.currentGrant();
  const entries = names.map((name) => {
    const operation = operations[name];
    const session = { account, call, grant, endpoints: operation?.endpoints ?? [] };
    return [name, operation && ((...args: never[]) => operation.run(session, ...args))];
  });
  return Object.fromEntries(entries);
}
