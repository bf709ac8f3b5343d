import { parentPort } from "node:worker_threads";
import type { Job } from "./content.ts";
import { extractText } from "./extract-text.ts";

// Nobody reads these streams, so whatever a library logged would pile up.
process.stdout.write = () => true;
process.stderr.write = () => true;

globalThis.fetch = () => Promise.reject(new Error("Documents are read offline"));

// Without it PDF.js inflates into one buffer, which goes back to the system with the thread.
// The stream's many small chunks stay with the allocator, so each bomb would leave its mark.
Reflect.deleteProperty(globalThis, "DecompressionStream");

// PDF.js leaves promises rejected behind it in a damaged file, while the read itself goes on.
process.on("unhandledRejection", () => {});

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await extractText(job)));
