import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";
import { WorkerQueue } from "./worker-queue.ts";

// A worker that misbehaves as its job's bytes tell it to, and answers with its thread's id.
const SCRIPT = `data:text/javascript,${encodeURIComponent(`
  import { parentPort, threadId } from "node:worker_threads";
  parentPort.on("message", ({ bytes }) => {
    const order = Buffer.from(bytes).toString();
    const hoard = [];
    while (order === "spin");
    while (order === "buffers" && hoard.length < 1000) hoard.push(Buffer.alloc(1e6, 1));
    while (order === "heap") hoard.push(new Array(1e5).fill(0.5));
    if (order === "throw") throw new Error("secret");
    if (order === "exit") process.exit(1);
    console.log("noise");
    console.error("noise");
    parentPort.postMessage({ kind: "text", text: order, warnings: [], threadId });
  });`)}`;

const never = new AbortController().signal;
const job = (order) => ({ format: "plain", bytes: Buffer.from(order), charset: undefined });
const newQueue = (budget) => new WorkerQueue(new URL(SCRIPT), { ...LIMITS, ...budget });

test("files share one worker, each gets its own answer, and the caller keeps its bytes", async () => {
  const queue = newQueue();
  const jobs = ["a", "b", "c"].map(job);
  const answers = await Promise.all(jobs.map((each) => queue.read(each, never)));
  expect(answers.map(({ text }) => text)).toEqual(jobs.map(({ bytes }) => bytes.toString()));
  expect(new Set(answers.map(({ threadId }) => threadId)).size).toBe(1);
});

test.each([
  ["spin", "tooSlow", { seconds: 2 }],
  ["buffers", "outOfMemory", { growthBytes: 100e6 }],
  ["heap", "outOfMemory", { growthBytes: Number.POSITIVE_INFINITY }],
  ["throw", "readerFailed", {}],
  ["exit", "readerFailed", {}],
])("%s ends as %s, and the next file is read", async (order, reason, budget) => {
  const queue = newQueue(budget);
  const [bad, next] = await Promise.all(
    [order, "next"].map((each) => queue.read(job(each), never)),
  );
  expect(bad).toEqual({ kind: "unreadable", reason: REASONS[reason] });
  expect(next.text).toBe("next");
});

test("a signal ends a running and a waiting read with its reason", async () => {
  const queue = newQueue({ seconds: 600 });
  const controller = new AbortController();
  const reads = [1, 2].map(() =>
    queue.read(job("spin"), controller.signal).catch((error) => error),
  );
  const next = queue.read(job("next"), never);
  controller.abort("enough");
  expect(await Promise.all(reads)).toEqual(["enough", "enough"]);
  expect((await next).text).toBe("next");
});

test("the queue is bounded", async () => {
  const queue = newQueue();
  const answers = await Promise.all(
    Array.from({ length: LIMITS.waitingFiles + 2 }, () =>
      queue.read(job("a"), new AbortController().signal),
    ),
  );
  expect(answers.filter(({ kind }) => kind !== "text")).toEqual([
    { kind: "unreadable", reason: REASONS.busy },
  ]);
});

test("the worker prints nothing and lets the process end", () => {
  const program = `
    import { WorkerQueue } from ${JSON.stringify(new URL("worker-queue.ts", import.meta.url))};
    const queue = new WorkerQueue(new URL(${JSON.stringify(SCRIPT)}));
    const { text } = await queue.read({ bytes: Buffer.from("done") }, new AbortController().signal);
    console.log(text);`;
  const options = { input: program, encoding: "utf8", timeout: 20_000 };
  const child = spawnSync(process.execPath, ["--import=tsx", "--input-type=module"], options);
  expect(child).toMatchObject({ status: 0, stdout: "done\n", stderr: "" });
});
