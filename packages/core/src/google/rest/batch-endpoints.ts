// Apart from the code that sends batches, because a server declares these before it lists its tools.
import { type Endpoint, GMAIL_HOST } from "../endpoint.ts";

export const BATCH_OF_READS: Endpoint = {
  name: "batch",
  host: GMAIL_HOST,
  method: "POST",
  path: "/batch/gmail/v1",
  changes: false,
  quotaUnits: 0,
};
export const BATCH_OF_CHANGES: Endpoint = { ...BATCH_OF_READS, changes: true };
