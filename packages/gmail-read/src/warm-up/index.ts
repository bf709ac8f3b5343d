let hasStarted = false;

/**
 * Gets the code that reads bodies ready while Gmail answers a process's first search or read. It
 * starts a turn later, when that request has left. Should it fail, the real read says why.
 */
export function warmUpMeanwhile(): void {
  if (hasStarted) return;
  hasStarted = true;
  setImmediate(() => {
    import("./rehearsal.ts").then(({ rehearseReading }) => rehearseReading()).catch(() => {});
  });
}
