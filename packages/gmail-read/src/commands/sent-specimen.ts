import { SPECIMEN_NAME } from "@triptych-mcp/core/cli/selftest";

// The sender cannot read, so it is the reader that looks at what the sender's self-test sent.

export const SENT_SPECIMENS = `in:sent subject:"${SPECIMEN_NAME}" newer_than:7d`;

export const NONE_SENT = "It needs a message from gmail-send's selftest --to, of the last week.";
