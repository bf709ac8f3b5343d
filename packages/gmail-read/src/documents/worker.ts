import { parentPort } from "node:worker_threads";
import type { Job } from "./content.ts";
import { extractText } from "./extract-text.ts";

// Nobody reads these streams, so whatever a library logged would pile up.
process.stdout.write = () => true;
process.stderr.write = () => true;

globalThis.fetch = () => Promise.reject(new Error("Documents are read offline"));

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await extractText(job)));
