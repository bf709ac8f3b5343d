const NEXT_CALL_MS = 50;

let hasStarted = false;

/**
 * Gets the code that reads bodies ready while Gmail answers a process's first request for one. It
 * starts a turn later, when that request has left. Should it fail, the real read says why.
 */
export function warmUpMeanwhile(): void {
  if (hasStarted) return;
  hasStarted = true;
  setImmediate(() => {
    import("./rehearsal.ts").then(({ rehearseReading }) => rehearseReading()).catch(() => {});
  });
}

/** The same while a model thinks about a search. A call that follows at once goes out first. */
export function warmUpSoon(): void {
  if (!hasStarted) setTimeout(warmUpMeanwhile, NEXT_CALL_MS).unref();
}
