// Preloaded into a server whose clock a test moves. The file holds two doubles: the milliseconds
// to add to the wall clock, and those to add to the monotonic one. Timers keep real time.
const { openSync, readSync } = require("node:fs");

const path = process.env.TRIPTYCH_CLOCK_FILE;
if (path) moveClocks(openSync(path, "r"));

function moveClocks(file) {
  const offsets = new Float64Array(2);
  function offset(index) {
    readSync(file, offsets, 0, offsets.byteLength, 0);
    return offsets[index];
  }

  const realWall = Date.now;
  const realMonotonic = performance.now.bind(performance);
  Date.now = () => realWall() + offset(0);
  performance.now = () => realMonotonic() + offset(1);
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args, newTarget) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [Date.now()], newTarget),
  });
}
