// A preload that answers SIGUSR2 with the processor time of the whole process, workers included.
// `ps` gives it only in whole seconds on Linux.
if (require("node:worker_threads").isMainThread) {
  process.on("SIGUSR2", () => {
    const { user, system } = process.cpuUsage();
    const answer = { jsonrpc: "2.0", id: "processor", result: (user + system) / 1000 };
    process.stdout.write(`${JSON.stringify(answer)}\n`);
  });
}
