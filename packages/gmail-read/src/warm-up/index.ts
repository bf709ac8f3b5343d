let hasStarted = false;

/**
 * Gets the code that reads bodies ready while a process has nothing to do: after its first search,
 * or while Gmail answers its first read. It starts a turn later, when the result or the request has
 * left. Should it fail, the real read says why.
 */
export function warmUpMeanwhile(): void {
  if (hasStarted) return;
  hasStarted = true;
  setImmediate(() => {
    import("./rehearsal.ts").then(({ rehearseReading }) => rehearseReading()).catch(() => {});
  });
}
