import { serverBundle } from "../../scripts/bundle.mjs";

export default serverBundle("gmail-read", { "document-worker": "src/documents/worker.ts" });
