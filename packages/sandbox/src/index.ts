export * from "./build-mail.ts";
export type { Label } from "./mailbox/labels.ts";
export type { DeliveryOptions, Mailbox } from "./mailbox/mailbox.ts";
export type { StoredMessage } from "./mailbox/message.ts";
export { createAuthority } from "./net/authority.ts";
export type { Fault } from "./net/faults.ts";
export { type RecordedRequest, roundTrips } from "./net/record.ts";
export * from "./sample/index.ts";
export { type Sandbox, type SandboxOptions, startSandbox } from "./sandbox.ts";
